#!/bin/bash
# GCC deletes the allocations of these inline functions, alone or after the
# plugin has inlined their callees.  The linker keeps a copy that allocates.
# shellcheck source=../plugin.dg/support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

cat >shared.h <<'EOF'
#include <cstdlib>
#include <functional>
#include <new>
extern volatile bool is_out_of_memory, is_block_freed;

[[gnu::noinline]] inline int
add_in_closure (int x)
{
  long a = x, b = x + 1, c = x + 2;
  std::function<int (int)> add = [=] (int y) { return a + b + c + y; };
  return add (1) + add (2);
}

// Return -1 if there is no memory.
inline int
double_in_block (int x)
{
  int *scratch = new (std::nothrow) int (x * 2);
  if (!scratch)
    return -1;
  int value = *scratch;
  delete scratch;
  return value;
}

[[gnu::noinline]] inline void
update_or_free (int *block, int x)
{
  int value = double_in_block (x & 3);
  if (value >= 0)
    block[x & 3] += value;
  else
    {
      free (block);
      is_block_freed = true;
    }
}

[[gnu::noinline]] inline void
add_or_free (int *block, int x)
{
  try
    {
      long a = x, b = x + 1, c = x + 2;
      std::function<int (int)> add = [=] (int y) { return a + b + c + y; };
      block[x & 3] += add (1) + add (2);
    }
  catch (const std::bad_alloc &)
    {
      free (block);
      is_block_freed = true;
    }
}
EOF
cat >kept.cc <<'EOF'
#include "shared.h"
volatile bool is_out_of_memory, is_block_freed;
void *
operator new (std::size_t size)
{
  if (is_out_of_memory)
    throw std::bad_alloc ();
  return malloc (size);
}
void *
operator new (std::size_t size, const std::nothrow_t &) noexcept
{
  return is_out_of_memory ? nullptr : malloc (size);
}
void
use_functions (int *block, int x)
{
  update_or_free (block, add_in_closure (x));
  add_or_free (block, x);
}
EOF
cat >main.cc <<'EOF'
#include "shared.h"
volatile int input = 5, output;

// UPDATE frees the block, which aborts if that has moved to the stack.
template <auto update>
[[gnu::noipa]] static void
pass_block ()
{
  int *block = (int *)calloc (4, sizeof (int));
  is_block_freed = false;
  update (block, input);
  if (!is_block_freed)
    {
      output = block[1];
      free (block);
    }
  
}

int
main ()
{
  is_out_of_memory = true;
  pass_block<update_or_free> ();
  pass_block<add_or_free> ();
  try
    {
      output = add_in_closure (input);
    }
  catch (const std::bad_alloc &)
    {
      return 0;
    }
  abort ();
}
EOF

"$GXX" -O0 -c kept.cc
cxx -O2 -c main.cc
link_and_run "$GXX" kept.o main.o
