// Indexes, reorders, simplifies, clusters and compresses a generated terrain mesh with meshoptimizer.
// packages: src:meshoptimizer
// flags: -DNDEBUG -ffp-contract=off -Isrc/meshoptimizer/src
#include <clusterizer.cpp>
#include <indexcodec.cpp>
#include <indexgenerator.cpp>
#include <overdrawoptimizer.cpp>
#include <simplifier.cpp>
#include <vcacheoptimizer.cpp>
#include <vfetchoptimizer.cpp>
#include <vector>
#include "driver.h"

struct vertex { float x, y, z, u, v; };

// Returns three vertices for each triangle of a height field with size * size cells.
static std::vector<vertex> generate_terrain(int size)
{
  std::vector<vertex> grid, corners;
  for (int row = 0; row <= size; row++)
    for (int column = 0; column <= size; column++) {
      float height = row && column ? (grid.back().y + grid[grid.size() - size - 1].y) / 2 : 0;
      grid.push_back({column + get_random_float(-0.3f, 0.3f), height + get_random_float(-0.5f, 0.5f),
                      row + get_random_float(-0.3f, 0.3f), (float)column / size, (float)row / size});
    }
  const int offsets[2][6] = {{0, size + 1, 1, 1, size + 1, size + 2}, {0, size + 2, 1, 0, size + 1, size + 2}};
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      for (int offset : offsets[get_random() % 2])
        corners.push_back(grid[row * (size + 1) + column + offset]);
  return corners;
}

int main(int argc, char **argv)
{
  int iteration_count = argc > 1 ? atoi(argv[1]) : 10;
  uint64_t checksum = 0;
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    std::vector<vertex> corners = generate_terrain(100);
    size_t index_count = corners.size();
    std::vector<unsigned> indices(index_count), output(index_count);
    size_t vertex_count = meshopt_generateVertexRemap(indices.data(), nullptr, index_count, corners.data(),
                                                      index_count, sizeof(vertex));
    std::vector<vertex> vertices(vertex_count);
    const float *positions = &vertices[0].x;
    meshopt_remapVertexBuffer(vertices.data(), corners.data(), index_count, sizeof(vertex), indices.data());
    meshopt_optimizeVertexCache(indices.data(), indices.data(), index_count, vertex_count);
    meshopt_optimizeOverdraw(indices.data(), indices.data(), index_count, positions, vertex_count, sizeof(vertex), 1.05f);
    meshopt_optimizeVertexFetch(vertices.data(), indices.data(), index_count, vertices.data(), vertex_count, sizeof(vertex));

    size_t simplified_count = meshopt_simplify(output.data(), indices.data(), index_count, positions, vertex_count,
                                               sizeof(vertex), index_count / 4, 0.05f, 0, nullptr);
    checksum = hash_bytes(checksum, output.data(), simplified_count * sizeof(unsigned));

    std::vector<meshopt_Meshlet> meshlets(meshopt_buildMeshletsBound(index_count, 64, 124));
    std::vector<unsigned> meshlet_vertices(meshlets.size() * 64);
    std::vector<unsigned char> bytes(meshlets.size() * 124 * 3);
    size_t meshlet_count = meshopt_buildMeshlets(meshlets.data(), meshlet_vertices.data(), bytes.data(), indices.data(),
                                                 index_count, positions, vertex_count, sizeof(vertex), 64, 124, 0.5f);
    checksum = hash_bytes(checksum, meshlets.data(), meshlet_count * sizeof(meshopt_Meshlet));

    bytes.resize(meshopt_encodeIndexBufferBound(index_count, vertex_count));
    bytes.resize(meshopt_encodeIndexBuffer(bytes.data(), bytes.size(), indices.data(), index_count));
    if (meshopt_decodeIndexBuffer(output.data(), index_count, sizeof(unsigned), bytes.data(), bytes.size()))
      return 1;
    checksum = hash_bytes(checksum, bytes.data(), bytes.size());
  }
  print_checksum(checksum);
  return 0;
}
