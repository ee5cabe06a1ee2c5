/* Scalar replacement makes a select of each run-time index, also at a level
   that lowers no branch.  GCC's combiner must not load through the pointer
   that the index does not select.  */
/* { dg-do run } */
/* { dg-options "-O1" } */

[[gnu::noipa]] static long
load_or_default (long *first, long *second, long fallback, bool index)
{
  long *pointers[2] = { first, second };
  long results[2] = { *pointers[index], fallback };
  return results[index];
}

[[gnu::noipa]] static long
default_or_load (long *first, long *second, long fallback, unsigned index)
{
  long *pointers[2] = { first, second };
  long results[2] = { fallback, *pointers[index] };
  return results[index];
}

int
main (void)
{
  long value = 1;
  if (load_or_default (nullptr, &value, 2, true) != 2
      || default_or_load (&value, nullptr, 2, 0) != 2)
    __builtin_abort ();
}
