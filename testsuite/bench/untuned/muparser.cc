// Parses generated formulas with muparser, and evaluates each for a table of values.
// packages: src:muparser
// flags: -DNDEBUG -DMUPARSER_STATIC -ffp-contract=off -Isrc/muparser/include -Isrc/muparser/src
#include <muParser.cpp>
#include <muParserBase.cpp>
#include <muParserBytecode.cpp>
#include <muParserCallback.cpp>
#include <muParserError.cpp>
#include <muParserTokenReader.cpp>
#include "driver.h"

static const char *const variable_names[] = {"x", "y", "rate", "amount"};

static std::string generate_formula(int depth)
{
  if (depth == 0 || get_random() % 8 == 0)
    return get_random() % 3 ? variable_names[get_random() % 4] : std::to_string(1 + get_random() % 20) + ".5";
  std::string left = generate_formula(depth - 1), right = generate_formula(depth - 1);
  switch (get_random() % 10) {
  case 0: return "min(" + left + ", " + right + ")";
  case 1: return "sqrt(abs(" + left + ")) * " + right;
  case 2: return "(x < y ? " + left + " : " + right + ")";
  case 3: return left + " / (1 + (" + right + ")^2)";
  case 4: case 5: return "(" + left + " - " + right + ")";
  case 6: case 7: return left + " * " + right;
  default: return left + " + " + right;
  }
}

int main(int argc, char **argv)
{
  int formula_count = argc > 1 ? atoi(argv[1]) : 3200;
  uint64_t checksum = 0;
  double variables[4] = {};
  mu::Parser parser;
  for (int i = 0; i < 4; i++)
    parser.DefineVar(variable_names[i], variables + i);
  for (int i = 0; i < formula_count; i++) {
    parser.SetExpr(generate_formula(2 + i % 4));
    for (int row = 0; row < 500; row++) {
      variables[row % 4] = get_random_float(-10, 10);
      checksum = hash_integer(checksum, (int64_t)std::clamp(parser.Eval() * 1000, -1e15, 1e15));
    }
  }
  print_checksum(checksum);
  return 0;
}
