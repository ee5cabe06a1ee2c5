// Simulates falling polygons and circles, a jointed bridge and ray casts with Box2D.
// packages: src:box2d
// flags: -DNDEBUG -ffp-contract=off -Isrc/box2d/include -Isrc/box2d/src
#include <collision/b2_broad_phase.cpp>
#include <collision/b2_chain_shape.cpp>
#include <collision/b2_circle_shape.cpp>
#include <collision/b2_collide_circle.cpp>
#include <collision/b2_collide_edge.cpp>
#include <collision/b2_collide_polygon.cpp>
#include <collision/b2_collision.cpp>
#include <collision/b2_distance.cpp>
#include <collision/b2_dynamic_tree.cpp>
#include <collision/b2_edge_shape.cpp>
#include <collision/b2_polygon_shape.cpp>
#include <collision/b2_time_of_impact.cpp>
#include <common/b2_block_allocator.cpp>
#include <common/b2_draw.cpp>
#include <common/b2_math.cpp>
#include <common/b2_settings.cpp>
#include <common/b2_stack_allocator.cpp>
#include <common/b2_timer.cpp>
#include <dynamics/b2_body.cpp>
#include <dynamics/b2_chain_circle_contact.cpp>
#include <dynamics/b2_chain_polygon_contact.cpp>
#include <dynamics/b2_circle_contact.cpp>
#include <dynamics/b2_contact.cpp>
#include <dynamics/b2_contact_manager.cpp>
#include <dynamics/b2_contact_solver.cpp>
#include <dynamics/b2_distance_joint.cpp>
#include <dynamics/b2_edge_circle_contact.cpp>
#include <dynamics/b2_edge_polygon_contact.cpp>
#include <dynamics/b2_fixture.cpp>
#include <dynamics/b2_friction_joint.cpp>
#include <dynamics/b2_gear_joint.cpp>
#include <dynamics/b2_island.cpp>
#include <dynamics/b2_joint.cpp>
#include <dynamics/b2_motor_joint.cpp>
#include <dynamics/b2_mouse_joint.cpp>
#include <dynamics/b2_polygon_circle_contact.cpp>
#include <dynamics/b2_polygon_contact.cpp>
#include <dynamics/b2_prismatic_joint.cpp>
#include <dynamics/b2_pulley_joint.cpp>
#include <dynamics/b2_revolute_joint.cpp>
#include <dynamics/b2_weld_joint.cpp>
#include <dynamics/b2_wheel_joint.cpp>
#include <dynamics/b2_world.cpp>
#include <dynamics/b2_world_callbacks.cpp>
#include "driver.h"

struct closest_hit : b2RayCastCallback {
  float fraction = 1;
  float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float hit_fraction) override
  {
    fraction = hit_fraction;
    return fraction;
  }
};

static b2Body *create_body(b2World &world, const b2Shape &shape, float x, float y)
{
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.position.Set(x, y);
  b2Body *body = world.CreateBody(&definition);
  body->CreateFixture(&shape, 1);
  return body;
}

static void create_scene(b2World &world)
{
  b2BodyDef ground_definition;
  b2Body *ground = world.CreateBody(&ground_definition), *previous = ground;
  b2Vec2 outline[23] = {{20, 60}};
  for (int i = 0; i <= 20; i++)
    outline[i + 1].Set(20 - 2 * i, get_random_float(0, 1));
  outline[22].Set(-20, 60);
  b2ChainShape terrain;
  terrain.CreateChain(outline, 23, {20, 61}, {-20, 61});
  ground->CreateFixture(&terrain, 0);

  b2PolygonShape polygon;
  polygon.SetAsBox(0.5f, 0.15f);
  for (int i = 0; i <= 16; i++) {
    b2Body *plank = i < 16 ? create_body(world, polygon, i - 7.5f, 8) : ground;
    b2RevoluteJointDef joint;
    joint.Initialize(previous, plank, b2Vec2(i - 8, 8));
    world.CreateJoint(&joint);
    previous = plank;
  }

  for (int i = 0; i < 400; i++) {
    float x = i % 25 * 1.5f - 18 + get_random_float(-0.1f, 0.1f), y = 10 + i / 25 * 1.5f;
    float radius = get_random_float(0.3f, 0.65f);
    b2CircleShape circle;
    circle.m_radius = radius;
    int vertex_count = 2 + get_random() % 6;
    if (vertex_count > 2) {
      b2Vec2 vertices[b2_maxPolygonVertices];
      for (int k = 0; k < vertex_count; k++)
        vertices[k] = radius * b2Rot(2 * b2_pi * k / vertex_count).GetXAxis();
      polygon.Set(vertices, vertex_count);
      create_body(world, polygon, x, y);
    } else
      create_body(world, circle, x, y);
  }
}

int main(int argc, char **argv)
{
  int step_count = argc > 1 ? atoi(argv[1]) : 380;
  uint64_t checksum = 0;
  b2World world(b2Vec2(0, -10));
  create_scene(world);
  for (int step = 0; step < step_count; step++) {
    world.Step(1.0f / 60, 8, 3);
    for (int i = 0; i < 20; i++) {
      closest_hit hit;
      world.RayCast(&hit, b2Vec2(0, 40), b2Vec2(get_random_float(-20, 20), 0));
      checksum = hash_bytes(checksum, &hit.fraction, sizeof hit.fraction);
    }
  }
  for (const b2Body *body = world.GetBodyList(); body; body = body->GetNext())
    checksum = hash_bytes(checksum, &body->GetPosition(), sizeof(b2Vec2));
  print_checksum(checksum);
  return 0;
}
