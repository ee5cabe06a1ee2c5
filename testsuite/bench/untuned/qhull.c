// Computes convex hulls and Delaunay triangulations of generated point clouds with Qhull.
// packages: src:qhull
// flags: -ffp-contract=off -Isrc/qhull/src/libqhull_r
#include <geom2_r.c>
#include <geom_r.c>
#include <global_r.c>
#include <io_r.c>
#include <libqhull_r.c>
#include <mem_r.c>
#include <merge_r.c>
#include <poly2_r.c>
#include <poly_r.c>
#include <qset_r.c>
#include <random_r.c>
#include <stat_r.c>
#include <user_r.c>
#include <usermem_r.c>
#include <userprintf_r.c>
#include "driver.h"

enum { MAXIMUM_DIMENSION = 3, MAXIMUM_POINT_COUNT = 10000 };

// Fills points with point_count points at a distance of minimum_radius to 1 from the origin.
static void generate_points(coordT *points, int point_count, int dimension, float minimum_radius)
{
  for (coordT *point = points; point < points + point_count * dimension; point += dimension) {
    double squared_norm = 0;
    for (int axis = 0; axis < dimension; axis++) {
      point[axis] = get_random_float(-1, 1);
      squared_norm += point[axis] * point[axis];
    }
    double scale = get_random_float(minimum_radius, 1) / sqrt(squared_norm);
    for (int axis = 0; axis < dimension; axis++)
      point[axis] *= scale;
  }
}

// Runs command on a new point cloud, and returns checksum updated with the vertex indices of the facets.
static uint64_t compute_facets(uint64_t checksum, char *command, int point_count, int dimension, float minimum_radius)
{
  static coordT points[MAXIMUM_POINT_COUNT * MAXIMUM_DIMENSION];
  generate_points(points, point_count, dimension, minimum_radius);
  qhT context, *qh = &context; // The iteration macros require the name qh.
  qh_zero(qh, stderr);
  if (qh_new_qhull(qh, dimension, point_count, points, False, command, NULL, stderr))
    exit(1);
  facetT *facet;
  vertexT *vertex, **vertexp;
  FORALLfacets {
    if (!facet->upperdelaunay)
      FOREACHvertex_(facet->vertices)
        checksum = hash_integer(checksum, qh_pointid(qh, vertex->point));
  }
  int leaked_block_count, leaked_byte_count;
  qh_freeqhull(qh, !qh_ALL);
  qh_memfreeshort(qh, &leaked_block_count, &leaked_byte_count);
  return checksum;
}

int main(int argc, char **argv)
{
  int iteration_count = argc > 1 ? atoi(argv[1]) : 8;
  uint64_t checksum = 0;
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    checksum = compute_facets(checksum, "qhull Qt", MAXIMUM_POINT_COUNT, 3, 0.98f);
    checksum = compute_facets(checksum, "qhull d Qbb Qc Qz Qt", 4000, 2, 0);
    checksum = compute_facets(checksum, "qhull d Qbb Qc Qz Qt", 1000, 3, 0);
  }
  print_checksum(checksum);
  return 0;
}
