/* Storage that changes its type, members with invalid bit patterns, and
   restrict pointers of inlined functions.  */
/* { dg-do run } */

#include <cstdlib>
#include <cstring>
#include <new>

struct counter
{
  int count;
};

/* In the last iteration a float may reuse the counter's storage.  A write-back
   would overwrite it.  */
[[gnu::noipa]] void
reuse_storage (counter *c, float **targets, char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    {
      float *target = targets[i];
      c->count = c->count * 3 + 1;
      bytes[i] = 1;
      c->count = c->count * 3 + 1;
      *target = 1.5f;
    }
}

struct mixed
{
  bool flag;
  union
  {
    unsigned bits;
    float number;
  };
  unsigned count;
};

[[gnu::noipa]] void
use_other_members (mixed *m, char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    {
      m->count = m->count * 3 + 1;
      if (bytes[i])
        m->number += m->flag;
      m->bits++;
      bytes[i] = 0;
      m->count++;
    }
}

struct totals
{
  int count;
  short sum;
};

/* Each call uses only one of its pointers.  */
static inline void
update_one (int *__restrict count, int *__restrict reset, bool resets)
{
  if (__builtin_expect (resets, 0))
    *reset = 0;
  else
    *count += 1;
}

[[gnu::noipa]] void
alternate_pointers (totals *c, int *reset, char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    {
      c->sum++;
      update_one (&c->count, reset, bytes[i]);
      bytes[i] = 1;
    }
}

int
main ()
{
  char bytes[20] = {};
  float unused, *targets[20];
  void *storage = std::calloc (1, sizeof (counter));
  for (float *&target : targets)
    target = &unused;
  targets[19] = static_cast<float *> (storage);
  reuse_storage (new (storage) counter{}, targets, bytes, 20);
  if (*targets[19] != 1.5f)
    std::abort ();

  mixed m;
  std::memset (&m, 0x7f, sizeof m);
  std::memset (bytes, 0, sizeof bytes);
  use_other_members (&m, bytes, 20);
  if (m.bits != 0x7f7f7f7f + 20)
    std::abort ();

  static totals c;
  bytes[7] = 1;
  alternate_pointers (&c, &c.count, bytes, 20);
  if (c.count != 12)
    std::abort ();
}

/* { dg-final { scan-tree-dump "promoted: 'count'\n  deferred: none" "sroaloops-details" } } */
/* { dg-final { scan-tree-dump-not "kept \[^\n\]*'(flag|bits|number)'" "sroaloops-details" } } */
/* { dg-final { scan-tree-dump-times "Transformation \\d+: loop-promotion" 3 "sroaloops-details" } } */
