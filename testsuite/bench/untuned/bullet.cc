// Finds the contacts between moving convex bodies with the broad phase and the GJK and EPA solvers of Bullet.
// packages: src:bullet
// flags: -DNDEBUG -ffp-contract=off -Isrc/bullet/src
#include <BulletCollision/BroadphaseCollision/btAxisSweep3.cpp>
#include <BulletCollision/BroadphaseCollision/btDbvt.cpp>
#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.cpp>
#include <BulletCollision/BroadphaseCollision/btOverlappingPairCache.cpp>
#include <BulletCollision/CollisionShapes/btBoxShape.cpp>
#include <BulletCollision/CollisionShapes/btCapsuleShape.cpp>
#include <BulletCollision/CollisionShapes/btCollisionShape.cpp>
#include <BulletCollision/CollisionShapes/btConvexHullShape.cpp>
#include <BulletCollision/CollisionShapes/btConvexInternalShape.cpp>
#include <BulletCollision/CollisionShapes/btConvexPolyhedron.cpp>
#include <BulletCollision/CollisionShapes/btConvexShape.cpp>
#include <BulletCollision/CollisionShapes/btCylinderShape.cpp>
#include <BulletCollision/CollisionShapes/btPolyhedralConvexShape.cpp>
#include <BulletCollision/CollisionShapes/btSphereShape.cpp>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.cpp>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.cpp>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.cpp>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.cpp>
#include <LinearMath/btAlignedAllocator.cpp>
#include <LinearMath/btConvexHullComputer.cpp>
#include <LinearMath/btGeometryUtil.cpp>
#include <LinearMath/btQuickprof.cpp>
#include <LinearMath/btVector3.cpp>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include "driver.h"

enum { BODY_COUNT = 500, ARENA_EXTENT = 10 };

struct Body {
  const btConvexShape *shape;
  btTransform transform;
  btVector3 velocity;
  btQuaternion rotation_step;
  btBroadphaseProxy *proxy;
};

// Returns a vector with components between -extent and extent.
static btVector3 get_random_vector(float extent)
{
  return { get_random_float(-extent, extent), get_random_float(-extent, extent), get_random_float(-extent, extent) };
}

// Advances body by one frame and reflects its velocity at the bounds of the arena.
static void move_body(Body &body)
{
  btVector3 &position = body.transform.getOrigin();
  position += body.velocity;
  for (int axis = 0; axis < 3; axis++)
    if (btFabs(position[axis]) > float{ARENA_EXTENT} && position[axis] * body.velocity[axis] > 0)
      body.velocity[axis] = -body.velocity[axis];
  body.transform.setRotation((body.rotation_step * body.transform.getRotation()).normalized());
}

// Separates first and second if they intersect, and returns checksum updated with the penetration depth.
static uint64_t resolve_contact(uint64_t checksum, Body &first, Body &second)
{
  btVoronoiSimplexSolver simplex_solver;
  btGjkEpaPenetrationDepthSolver depth_solver;
  btGjkPairDetector detector(first.shape, second.shape, &simplex_solver, &depth_solver);
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA = first.transform;
  input.m_transformB = second.transform;
  btPointCollector contact;
  detector.getClosestPoints(input, contact, nullptr);
  if (!contact.m_hasResult || contact.m_distance >= 0)
    return checksum;
  const btVector3 &normal = contact.m_normalOnBInWorld;
  btVector3 impulse = normal * btMin(0.0f, normal.dot(first.velocity - second.velocity));
  first.velocity -= impulse;
  second.velocity += impulse;
  first.transform.getOrigin() -= normal * (contact.m_distance / 2);
  second.transform.getOrigin() += normal * (contact.m_distance / 2);
  return hash_integer(checksum, static_cast<int>(-10000 * contact.m_distance));
}

int main(int argc, char **argv)
{
  btBoxShape box({ 0.8f, 0.5f, 0.6f });
  btSphereShape sphere(0.7f);
  btCapsuleShape capsule(0.4f, 1.2f);
  btCylinderShape cylinder({ 0.5f, 0.8f, 0.5f });
  btConvexHullShape hull;
  for (int i = 0; i < 24; i++)
    hull.addPoint(get_random_vector(0.7f));
  const btConvexShape *shapes[] = { &box, &sphere, &capsule, &cylinder, &hull };
  static Body bodies[BODY_COUNT];
  // btDbvtBroadphase compares node addresses, so its pair order would depend on the allocator.
  const btVector3 world_extent = btVector3(2, 2, 2) * float{ARENA_EXTENT};
  btAxisSweep3 broadphase(-world_extent, world_extent, BODY_COUNT, nullptr, /*disableRaycastAccelerator=*/true);
  btVector3 minimum, maximum;
  for (Body &body : bodies) {
    body.shape = shapes[get_random() % 5];
    body.transform = btTransform(btQuaternion::getIdentity(), get_random_vector(ARENA_EXTENT));
    body.velocity = get_random_vector(0.06f);
    btVector3 axis = get_random_vector(0.02f);
    body.rotation_step = btQuaternion(axis.x(), axis.y(), axis.z(), 1).normalized();
    body.shape->getAabb(body.transform, minimum, maximum);
    body.proxy = broadphase.createProxy(minimum, maximum, body.shape->getShapeType(), &body,
                                        btBroadphaseProxy::DefaultFilter, btBroadphaseProxy::AllFilter, nullptr);
  }
  uint64_t checksum = 0;
  for (int frame_count = argc > 1 ? atoi(argv[1]) : 1000; frame_count > 0; frame_count--) {
    for (Body &body : bodies) {
      move_body(body);
      body.shape->getAabb(body.transform, minimum, maximum);
      broadphase.setAabb(body.proxy, minimum, maximum, nullptr);
    }
    broadphase.calculateOverlappingPairs(nullptr);
    btBroadphasePairArray &pairs = broadphase.getOverlappingPairCache()->getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); i++)
      checksum = resolve_contact(checksum, *static_cast<Body *>(pairs[i].m_pProxy0->m_clientObject),
                                 *static_cast<Body *>(pairs[i].m_pProxy1->m_clientObject));
  }
  for (Body &body : bodies)
    broadphase.destroyProxy(body.proxy, nullptr);
  print_checksum(checksum);
  return 0;
}
