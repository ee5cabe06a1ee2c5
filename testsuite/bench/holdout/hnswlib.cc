// Indexes clustered embedding vectors and searches for approximate nearest neighbors with hnswlib.
// packages: src:hnswlib
// flags: -DNDEBUG -ffp-contract=off -pthread -Isrc/hnswlib
#include <hnswlib/hnswlib.h>
#include <array>
#include "../untuned/driver.h"

enum { DIMENSION_COUNT = 64, CLUSTER_COUNT = 50, NEIGHBOR_COUNT = 10 };
using Embedding = std::array<float, DIMENSION_COUNT>;

// Returns a vector whose components differ from those of center by at most radius.
static Embedding generate_embedding(Embedding center, float radius)
{
  for (float &component : center)
    component += get_random_float(-radius, radius);
  return center;
}

int main(int argc, char **argv)
{
  int vector_count = argc > 1 ? atoi(argv[1]) : 4500;
  static Embedding centers[CLUSTER_COUNT];
  for (Embedding &center : centers)
    center = generate_embedding({}, 1);
  hnswlib::L2Space space(DIMENSION_COUNT);
  hnswlib::HierarchicalNSW<float> index(&space, vector_count);
  for (int label = 0; label < vector_count; label++)
    index.addPoint(generate_embedding(centers[get_random() % CLUSTER_COUNT], 0.8f).data(), label);
  index.setEf(50);
  uint64_t checksum = 0;
  for (int query_count = 2 * vector_count; query_count > 0; query_count--) {
    Embedding query = generate_embedding(centers[get_random() % CLUSTER_COUNT], 0.8f);
    for (auto neighbors = index.searchKnn(query.data(), NEIGHBOR_COUNT); !neighbors.empty(); neighbors.pop())
      checksum = hash_integer(checksum, neighbors.top().second);
  }
  print_checksum(checksum);
  return 0;
}
