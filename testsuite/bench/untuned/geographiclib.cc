// Measures generated routes and their areas on the WGS84 ellipsoid, and converts coordinates, with GeographicLib.
// packages: libgeographiclib-dev src:geographiclib
// flags: -DNDEBUG -ffp-contract=off -Isrc/geographiclib/src
#include <Accumulator.cpp>
#include <Geocentric.cpp>
#include <Geodesic.cpp>
#include <GeodesicLine.cpp>
#include <LocalCartesian.cpp>
#include <MGRS.cpp>
#include <Math.cpp>
#include <PolarStereographic.cpp>
#include <TransverseMercator.cpp>
#include <UTMUPS.cpp>
#include <Utility.cpp>
// PolygonArea.cpp instantiates its template for Rhumb and GeodesicExact too.
#include <AlbersEqualArea.cpp>
#include <DST.cpp>
#include <Ellipsoid.cpp>
#include <EllipticFunction.cpp>
#include <GeodesicExact.cpp>
#include <GeodesicLineExact.cpp>
#include <PolygonArea.cpp>
#include <Rhumb.cpp>
#include "driver.h"

using namespace GeographicLib;

// Returns checksum updated with the UTM coordinates and the MGRS reference of a position in degrees.
static uint64_t convert_position(uint64_t checksum, double latitude, double longitude)
{
  int zone;
  bool is_north;
  double easting, northing;
  std::string reference;
  UTMUPS::Forward(latitude, longitude, zone, is_north, easting, northing);
  MGRS::Forward(zone, is_north, easting, northing, latitude, 4, reference);
  checksum = hash_bytes(checksum, reference.data(), reference.size());
  UTMUPS::Reverse(zone, is_north, easting, northing, latitude, longitude);
  return hash_integer(checksum, llround(1e5 * (latitude + longitude)));
}

int main(int argc, char **argv)
{
  int route_count = argc > 1 ? atoi(argv[1]) : 4200;
  uint64_t checksum = 0;
  const Geodesic &geodesic = Geodesic::WGS84();
  for (int route = 0; route < route_count; route++) {
    double latitude = get_random_float(-60, 70), longitude = get_random_float(-180, 180);
    // Most routes are regional, and the others are intercontinental.
    float maximum_step = route % 4 ? 0.5f : 30;
    LocalCartesian local_frame(latitude, longitude);
    PolygonArea polygon(geodesic);
    for (int count = 6 + get_random() % 20; count > 0; count--) {
      double next_latitude = latitude + get_random_float(-maximum_step, maximum_step);
      double next_longitude = longitude + get_random_float(-maximum_step, maximum_step);
      if (std::abs(next_latitude) > 88)
        next_latitude = latitude;
      double distance, azimuth, final_azimuth, east, north, up;
      geodesic.Inverse(latitude, longitude, next_latitude, next_longitude, distance, azimuth, final_azimuth);
      checksum = hash_integer(checksum, llround(distance));
      GeodesicLine line = geodesic.Line(latitude, longitude, azimuth);
      for (int i = 1; i <= 3; i++) {
        line.Position(distance * i / 3, latitude, longitude);
        local_frame.Forward(latitude, longitude, 1000, east, north, up);
        checksum = hash_integer(checksum, llround(east + north + up));
      }
      checksum = convert_position(checksum, latitude, longitude);
      polygon.AddPoint(latitude, longitude);
    }
    double perimeter, area;
    polygon.Compute(false, true, perimeter, area);
    checksum = hash_integer(checksum, llround(perimeter + area / 1e6));
  }
  print_checksum(checksum);
  return 0;
}
