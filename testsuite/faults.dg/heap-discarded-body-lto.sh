#!/bin/bash
# LTO makes a local clone public if another partition calls it.  An inline
# function that calls this clone may still be replaced by one that allocates.
# shellcheck source=../plugin.dg/support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >keys.h <<'EOF'
#include <cstdlib>
#include <new>
#include <vector>
extern bool is_out_of_memory;
void mark_keys (char *is_seen, int count);
int try_call (int key, int count);
// IPA-CP clones this for DIVISOR == 16.
[[gnu::noinline]] inline int
test_key (int key, int count, unsigned divisor)
{
  std::vector<char> is_seen (16);
  mark_keys (is_seen.data (), count);
  int sum = 0;
  for (unsigned i = 0; i < divisor; i++)
    sum += is_seen[(key + i) % divisor & 15];
  return sum > 0;
}
[[gnu::noinline, gnu::noclone]] inline int
call_clone (int key, int count)
{
  return test_key (key, count, 16) + 1;
}
EOF
cat >a.cc <<'EOF'
#include "keys.h"
void
mark_keys (char *is_seen, int count)
{
  for (int i = 0; i < count; i++)
    is_seen[i * 3 & 15] = 1;
}
[[gnu::noipa]] int
try_call (int key, int count)
{
  try
    {
      return call_clone (key, count);
    }
  catch (const std::bad_alloc &)
    {
      return -1;
    }
}
EOF
cat >b.cc <<'EOF'
#include "keys.h"
int
call_from_other_partition (int key, int count)
{
  return test_key (key, count, 16) + 5;
}
EOF
cat >main.cc <<'EOF'
#include "keys.h"
bool is_out_of_memory;
[[gnu::noipa]] void *
operator new (std::size_t size)
{
  if (is_out_of_memory)
    throw std::bad_alloc ();
  return malloc (size);
}
[[gnu::noipa]] void
operator delete (void *block) noexcept
{
  free (block);
}
[[gnu::noipa]] void
operator delete (void *block, std::size_t) noexcept
{
  free (block);
}
int (*other_pointer) (int, int) = call_clone;
int
main (int argc, char **)
{
  is_out_of_memory = true;
  int result = try_call (argc + 2, argc + 3);
  if (result != -1 && result != 2)
    abort ();
}
EOF

"$GXX" -O2 -c main.cc
cxx -O3 -flto -c a.cc b.cc
cxx -O3 -flto -flto-partition=1to1 -r -flinker-output=nolto-rel a.o b.o -o partial.o
link_and_run "$GXX" main.o partial.o
