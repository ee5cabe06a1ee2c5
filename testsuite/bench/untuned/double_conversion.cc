// Formats generated prices, coordinates and measurements and parses the text with double-conversion.
// packages: src:double-conversion
// flags: -DNDEBUG -ffp-contract=off -Isrc/double-conversion
#include <double-conversion/bignum.cc>
#include <double-conversion/bignum-dtoa.cc>
#include <double-conversion/cached-powers.cc>
#include <double-conversion/double-to-string.cc>
#include <double-conversion/fast-dtoa.cc>
#include <double-conversion/fixed-dtoa.cc>
#include <double-conversion/string-to-double.cc>
#include <double-conversion/strtod.cc>
#include <bit>
#include "driver.h"

using namespace double_conversion;

// Returns a price, a longitude, a count or a measurement with a binary exponent from -60 to 59.
static double generate_value()
{
  double fraction = (get_random() + 1.0) / 4294967311.0;
  switch (get_random() % 4) {
  case 0:
    return get_random() % 1000000 / 100.0;
  case 1:
    return 360 * fraction - 180;
  case 2:
    return get_random() % 100000;
  default:
    return std::ldexp(fraction, static_cast<int>(get_random() % 120) - 60);
  }
}

int main(int argc, char **argv)
{
  int value_count = argc > 1 ? atoi(argv[1]) : 1200000;
  const DoubleToStringConverter &formatter = DoubleToStringConverter::EcmaScriptConverter();
  const StringToDoubleConverter parser(StringToDoubleConverter::NO_FLAGS, 0, NAN, "Infinity", "NaN");
  uint64_t checksum = 0;
  for (int i = 0; i < value_count; i++) {
    char text[128];
    StringBuilder builder(text, sizeof text);
    double value = generate_value();
    int format = get_random() % 8;
    bool is_formatted = format < 5    ? formatter.ToShortest(value, &builder)
                        : format == 5 ? formatter.ToFixed(value, 2, &builder)
                        : format == 6 ? formatter.ToPrecision(value, 6, &builder)
                                      : formatter.ToExponential(value, 9, &builder);
    int length = builder.position(), parsed_length;
    double parsed_value = parser.StringToDouble(builder.Finalize(), length, &parsed_length);
    if (!is_formatted || parsed_length != length || (format < 5 && parsed_value != value))
      return 1;
    checksum = hash_integer(hash_integer(checksum, length), std::bit_cast<uint64_t>(parsed_value));
  }
  print_checksum(checksum);
  return 0;
}
