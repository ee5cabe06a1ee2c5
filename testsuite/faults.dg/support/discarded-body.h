// Inline functions whose allocation can move to the stack only in the unit
// that defines mark_keys.

#include <memory>
#include <new>
#include <vector>

extern bool is_out_of_memory;
void mark_keys (char *is_seen, int count);

[[gnu::noinline]] inline int
test_key (int key, int count)
{
  std::vector<char> is_seen (16);
  mark_keys (is_seen.data (), count);
  return is_seen[key & 15];
}

[[gnu::noinline]] inline int
test_key_or_fail (int key, int count)
{
  char *is_seen = new (std::nothrow) char[16]();
  if (!is_seen)
    return -1;
  mark_keys (is_seen, count);
  int result = is_seen[key & 15] & 1;
  delete[] is_seen;
  return result;
}

// GCC makes a local clone of this one, without the last parameter.
[[gnu::noinline]] inline int
test_key_in_clone (int key, int count, int)
{
  std::vector<char> is_seen (16);
  mark_keys (is_seen.data (), count);
  return is_seen[key & 15];
}

[[gnu::noinline, gnu::noclone]] inline int
call_clone (int key, int count)
{
  return test_key_in_clone (key, count, 0) + 1;
}

struct rollback
{
  int *counter;
  ~rollback ()
  {
    if (counter)
      ++*counter;
  }
};

[[gnu::noinline, gnu::noclone]] inline int
test_key_or_roll_back (int key, int count, int *rollback_count)
{
  if (key < 0)
    throw key;
  rollback guard{ rollback_count };
  std::vector<char> is_seen (16);
  mark_keys (is_seen.data (), count);
  guard.counter = nullptr;
  return is_seen[key & 15];
}

struct job
{
  int values[8];
};

// Delete ITEM only if this throws std::bad_alloc.
[[gnu::noinline]] inline int
score_job (job *item, int count)
{
  if (count < 0)
    throw count;
  std::unique_ptr<job> guard (item);
  std::vector<char> is_seen (16);
  mark_keys (is_seen.data (), count);
  guard.release ();
  return is_seen[item->values[count & 7] & 15];
}

// A constructor is called through an alias.
struct key_tester
{
  int result;
  [[gnu::noinline, gnu::noclone]] key_tester (int key, int count)
  {
    std::vector<char> is_seen (16);
    mark_keys (is_seen.data (), count);
    result = is_seen[key & 15];
  }
};
