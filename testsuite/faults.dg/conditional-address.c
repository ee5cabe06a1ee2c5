/* In each function an address depends on the condition of a select that uses
   the loaded value.  GCC's combiner must not load from the address that the
   other outcome gives, which is not mapped.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <sys/mman.h>
#include <unistd.h>

long output;

/* Scalar replacement makes a select of this.  */

static inline long
select_by_index (bool condition, long if_true, long if_false)
{
  long values[2] = { if_false, if_true };
  return values[condition];
}

[[gnu::noipa]] static long
load_across_branch (long *valid, long *invalid, bool index, long x, long y)
{
  long *pointers[2] = { valid, invalid };
  long value = *pointers[index];
  if (index)
    y = x;
  long values[2] = { x, value };
  return values[index] * y;
}

[[gnu::noipa]] static long
load_through_phi (long *valid, long *invalid, long key, long x, long y)
{
  long value = *(key == 1 ? invalid : valid);
  return select_by_index (key == 1, value, x) * y;
}

[[gnu::noipa]] static long
load_at_comparison (long *last, long key, long x, long y)
{
  return select_by_index (key == 1, last[key == 1], x) * y;
}

[[gnu::noipa]] static long
load_at_minimum (long *last, long index, long limit, long x, long y)
{
  long value = last[index < limit ? index : limit];
  return select_by_index (index > limit, value, x) * y;
}

[[gnu::noipa]] static long
load_through_shared_address (long *valid, long *invalid, bool index, long x,
                             long *volatile *copies)
{
  long *pointers[2] = { valid, invalid };
  long *pointer = pointers[index];
  long values[2] = { x, *pointer };
  output = values[index];
  copies[0] = pointer;
  copies[1] = pointer;
  copies[2] = pointer;
  copies[3] = pointer;
  return output;
}

int
main (void)
{
  long page_size = sysconf (_SC_PAGESIZE);
  char *pages = mmap (nullptr, 2 * page_size, PROT_READ,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED || mprotect (pages + page_size, page_size, PROT_NONE))
    __builtin_abort ();
  long *last = (long *)(pages + page_size) - 1, *copies[4];
  if (load_across_branch (last, last + 1, false, 2, 3) != 6
      || load_through_phi (last, last + 1, 0, 2, 3) != 6
      || load_at_comparison (last, 0, 2, 3) != 6
      || load_at_minimum (last, 0, 4, 2, 3) != 6
      || load_through_shared_address (last, last + 1, false, 2, copies) != 2)
    __builtin_abort ();
}
