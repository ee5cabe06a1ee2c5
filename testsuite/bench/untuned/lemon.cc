// Computes shortest paths, flows, a spanning tree and a matching in generated road networks with LEMON.
// packages: liblemon-dev
// flags: -std=gnu++17 -DNDEBUG -l:liblemon.a
// LEMON calls std::allocator::construct, which C++20 removed.  Only lemon::INVALID comes from liblemon.a.
#include <lemon/connectivity.h>
#include <lemon/dijkstra.h>
#include <lemon/kruskal.h>
#include <lemon/list_graph.h>
#include <lemon/matching.h>
#include <lemon/network_simplex.h>
#include <lemon/preflow.h>
#include <vector>
#include "driver.h"

using Graph = lemon::ListGraph;
using EdgeValues = Graph::EdgeMap<int>;

enum { SIDE = 60, NODE_COUNT = SIDE * SIDE };

// A grid with some missing streets, some diagonal streets and a few long highways.
struct Network {
  Graph graph;
  std::vector<Graph::Node> nodes;
  EdgeValues lengths{graph}, capacities{graph};

  Network()
  {
    for (int i = 0; i < NODE_COUNT; i++)
      nodes.push_back(graph.addNode());
    for (int i = 0; i < NODE_COUNT; i++) {
      int column = i % SIDE, row = i / SIDE;
      if (column + 1 < SIDE && get_random() % 10)
        add_road(i, i + 1, 50);
      if (row + 1 < SIDE && get_random() % 10)
        add_road(i, i + SIDE, 50);
      if (column + 1 < SIDE && row + 1 < SIDE && get_random() % 6 == 0)
        add_road(i, i + SIDE + 1, 70);
      if (row + 10 < SIDE && get_random() % 100 == 0)
        add_road(i, i + 10 * SIDE, 250);
    }
  }

  void add_road(int source_index, int target_index, int minimum_length)
  {
    Graph::Edge edge = graph.addEdge(nodes[source_index], nodes[target_index]);
    lengths[edge] = minimum_length + get_random() % minimum_length;
    capacities[edge] = 10 + get_random() % 40;
  }

  Graph::Node get_random_node() const { return nodes[get_random() % NODE_COUNT]; }
};

int main(int argc, char **argv)
{
  int network_count = argc > 1 ? atoi(argv[1]) : 20;
  uint64_t checksum = 0;
  for (int iteration = 0; iteration < network_count; iteration++) {
    Network network;
    const Graph &graph = network.graph;
    checksum = hash_integer(checksum, lemon::countConnectedComponents(graph));
    checksum = hash_integer(checksum, lemon::countBiEdgeConnectedComponents(graph));

    lemon::Dijkstra<Graph, EdgeValues> dijkstra(graph, network.lengths);
    for (int i = 0; i < 30; i++) {
      Graph::Node source = network.get_random_node(), target = network.get_random_node();
      if (dijkstra.run(source, target))
        checksum = hash_integer(checksum, dijkstra.dist(target) + dijkstra.path(target).length());
    }

    Graph::EdgeMap<bool> is_in_tree(graph);
    checksum = hash_integer(checksum, lemon::kruskal(graph, network.lengths, is_in_tree));

    Graph::Node source = network.nodes[get_random() % (NODE_COUNT / 2)];
    Graph::Node target = network.nodes[NODE_COUNT / 2 + get_random() % (NODE_COUNT / 2)];
    lemon::Preflow<Graph, EdgeValues> preflow(graph, network.capacities, source, target);
    preflow.run();
    checksum = hash_integer(checksum, preflow.flowValue());

    lemon::NetworkSimplex<Graph> simplex(graph);
    simplex.upperMap(network.capacities).costMap(network.lengths).stSupply(source, target, preflow.flowValue());
    if (simplex.run() != simplex.OPTIMAL)
      return 1;
    checksum = hash_integer(checksum, simplex.totalCost());

    lemon::MaxWeightedMatching<Graph, EdgeValues> matching(graph, network.capacities);
    matching.run();
    checksum = hash_integer(checksum, matching.matchingWeight());
  }
  print_checksum(checksum);
  return 0;
}
