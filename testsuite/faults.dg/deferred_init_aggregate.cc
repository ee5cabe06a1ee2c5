/* The deferred initialization of C++26 does not keep an aggregate in memory.
   { dg-do run { target { lp64 && { ! s390*-*-* } } } }
   { dg-options "-O2 -std=c++26 -Werror" } */

#include <cstdint>
#include <cstdlib>

struct Token
{
  char kind;
  short length;
  int value;
  int line;
};

__attribute__ ((noipa)) int
hash_token (Token token)
{
  return token.kind + token.length + token.value + token.line;
}

__attribute__ ((noipa)) int
pass_token (int value)
{
  __attribute__ ((sroagsa_registers)) Token token;
  token.kind = 1;
  token.length = 2;
  token.value = value;
  token.line = 0;
  return hash_token (token) & 0xffff;
}

struct Lanes
{
  uint8_t bytes[4];
  char tag;
  int total;
  Lanes () : bytes{ 1, 2, 3, 4 } {}
  ~Lanes () {}
};

__attribute__ ((noipa)) int
update_lane (int index, int value)
{
  __attribute__ ((sroagsa_registers)) Lanes lanes;
  lanes.bytes[index & 3] = value;
  if (index > 7)
    lanes.total = hash_token ({});
  hash_token ({});
  return lanes.bytes[0] + lanes.bytes[value & 3]
         + (index > 7 ? lanes.total : 0);
}

int
main (int argc, char **argv)
{
  long iteration_count = argc > 1 ? atol (argv[1]) : 10;
  int state = 0;
  for (long i = 0; i < iteration_count; i++)
    state = pass_token (state);
  return state != (3 * iteration_count & 0xffff) || update_lane (0, 6) != 9;
}
