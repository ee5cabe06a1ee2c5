// The linker keeps this unit's copies of the inline functions, which allocate.
// Callers in the other unit must not assume that they cannot fail.
// { dg-do run }
// { dg-options "-O2" }
// { dg-additional-sources "support/discarded-body-main.cc" }

#include "support/discarded-body.h"
#include <cstdlib>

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

int
use_functions (int key, int count, job *item)
{
  return test_key (key, count) + test_key_or_fail (key, count)
         + call_clone (key, count) + test_key_or_roll_back (key, count, &key)
         + score_job (item, count) + key_tester (key, count).result;
}
