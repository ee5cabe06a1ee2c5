/* Neither a container's destructor nor the zeroization of another local keeps
   a hot call from being inlined.  */

#include "large-helper.h"
#include <string.h>
#include <vector>

void load_key (char *key);
void consume_values (const std::vector<unsigned> &values);

static HELPER (advance_state);

unsigned
run_rounds (unsigned round_count)
{
  char key[32];
  load_key (key);
  std::vector<unsigned> values (round_count);
  consume_values (values);
  state current = { 1, 2, 3, 4, 5, 6 };
  for (unsigned i = 0; i < round_count; i++)
    advance_state (&current, i), advance_state (&current, key[i % 32]);
  explicit_bzero (key, sizeof key);
  return current.a;
}

/* { dg-final { scan-ipa-dump-times "inlined 'advance_state' to free" 2 "sroainline-details" } } */
