#include "discarded-body.h"
#include <cstdlib>

void
mark_keys (char *is_seen, int count)
{
  for (int i = 0; i < count; i++)
    is_seen[i * 3 & 15] = 1;
}

// Return the result of CALL, or -1 if it throws std::bad_alloc.
template <typename function>
[[gnu::noipa]] static int
try_call (function call)
{
  try
    {
      return call ();
    }
  catch (const std::bad_alloc &)
    {
      return -1;
    }
}

[[gnu::noipa]] static int
translate_failure (int key, int count)
{
  int result = test_key_or_fail (key, count);
  return result < 0 ? 1000 : result;
}

[[gnu::noipa]] static void
check_rollback (int key, int count)
{
  int rollback_count = 0;
  try
    {
      test_key_or_roll_back (key, count, &rollback_count);
    }
  catch (const std::bad_alloc &)
    {
      if (rollback_count != 1)
        abort ();
    }
}

[[gnu::noinline]] static int
run_job (int count)
{
  job *item = new job{};
  is_out_of_memory = true;
  try
    {
      int score = score_job (item, count);
      delete item;
      return score;
    }
  catch (const std::bad_alloc &)
    {
      return -1;
    }
  catch (int)
    {
      delete item;
      return -2;
    }
}

int
main (int argc, char **)
{
  int key = argc + 2, count = argc + 3;
  if (run_job (count) != -1
      || try_call ([=] { return test_key (key, count); }) != -1
      || try_call ([=] { return call_clone (key, count); }) != -1
      || try_call ([=] { return key_tester (key, count).result; }) != -1
      || translate_failure (key, count) != 1000)
    abort ();
  check_rollback (key, count);
}
