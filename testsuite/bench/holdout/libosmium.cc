// Parses generated OpenStreetMap data, resolves node locations, measures roads and assembles buildings with libosmium.
// packages: libosmium2-dev
// flags: -DNDEBUG -ffp-contract=off -pthread
#include <osmium/area/assembler.hpp>
#include <osmium/geom/haversine.hpp>
#include <osmium/handler/node_locations_for_ways.hpp>
#include <osmium/index/map/flex_mem.hpp>
#include <osmium/opl.hpp>
#include <osmium/visitor.hpp>
#include "../untuned/driver.h"

enum { WAY_COUNT = 4000, BUFFER_SIZE = 1 << 20 };
using LocationIndex = osmium::index::map::FlexMem<osmium::unsigned_object_id_type, osmium::Location>;

// Returns the OPL fields that precede the tags of the object with the given type and id.
static std::string generate_metadata(char type, size_t id)
{
  std::string line = type + std::to_string(id);
  line += " v" + std::to_string(1 + get_random() % 5);
  line += " dV c" + std::to_string(get_random() % 100000000);
  line += " t" + osmium::Timestamp(1300000000 + get_random() % 400000000).to_iso();
  line += " i" + std::to_string(get_random() % 1000000);
  return line + " u" + get_random_word();
}

// Returns the OPL lines of WAY_COUNT roads and buildings, preceded by those of their nodes.
static std::vector<std::string> generate_map()
{
  std::vector<std::string> lines, ways;
  for (int id = 1; id <= WAY_COUNT; id++) {
    bool is_building = get_random() % 3;
    int node_count = is_building ? 4 + 2 * (get_random() % 5) : 2 + get_random() % 20;
    double longitude = get_random_float(13.2f, 13.6f), latitude = get_random_float(52.4f, 52.6f);
    std::string way = generate_metadata('w', id);
    way += is_building ? " Tbuilding=yes,addr:street=" : " Thighway=residential,name=";
    way.append(get_random_word()).append("%20%Street N");
    size_t first_node_id = lines.size() + 1;
    for (int i = 0; i < node_count; i++) {
      double angle = is_building ? 2 * M_PI * i / node_count : get_random_float(0, 0.05f);
      double radius = get_random_float(1e-4f, 2e-4f) + (is_building ? 0 : 3e-4 * i);
      char coordinates[64];
      snprintf(coordinates, sizeof coordinates, " T x%.7f y%.7f", longitude + radius * cos(angle),
               latitude + radius * sin(angle));
      lines.push_back(generate_metadata('n', first_node_id + i) + coordinates);
      way += (i ? ",n" : "n") + std::to_string(first_node_id + i);
    }
    ways.push_back(is_building ? way + ",n" + std::to_string(first_node_id) : way);
  }
  lines.append_range(ways);
  return lines;
}

struct ChecksumHandler : osmium::handler::Handler {
  uint64_t checksum = 0;
  osmium::area::Assembler::config_type config;
  osmium::memory::Buffer areas{ BUFFER_SIZE };

  void way(const osmium::Way &way)
  {
    if (way.tags().has_key("highway"))
      checksum = hash_integer(checksum, llround(osmium::geom::haversine::distance(way.nodes())));
    else if (!osmium::area::Assembler(config)(way, areas))
      exit(1);
  }

  void area(const osmium::Area &area)
  {
    for (const osmium::OuterRing &ring : area.outer_rings())
      for (const osmium::NodeRef &node : ring)
        checksum = hash_integer(checksum, node.x() ^ node.y());
  }
};

int main(int argc, char **argv)
{
  const std::vector<std::string> lines = generate_map();
  ChecksumHandler handler;
  for (int import_count = argc > 1 ? atoi(argv[1]) : 40; import_count > 0; import_count--) {
    osmium::memory::Buffer objects(BUFFER_SIZE);
    for (const std::string &line : lines)
      if (!osmium::opl_parse(line.c_str(), objects))
        return 1;
    LocationIndex index;
    osmium::handler::NodeLocationsForWays<LocationIndex> location_handler(index);
    osmium::apply(objects, location_handler, handler);
    osmium::apply(handler.areas, handler);
    handler.areas.clear();
  }
  print_checksum(handler.checksum);
  return 0;
}
