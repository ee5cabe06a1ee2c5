/* Reads of uninitialized storage are reported in a table of constants and in
   the frame of a nested function.
   { dg-options "-Wall" } */

int
sum_tail (unsigned length, unsigned count)
{
  int weights[16], sum = 0;
  weights[0] = 1;
  unsigned first = length & 7;
  if (first != 0)
    for (unsigned i = 0; i < (count < 8 - first ? count : 8 - first); i++)
      sum = weights[first + i]; /* { dg-warning "uninitialized" } */
  return sum;
}

void use_value (int);

void
run_cleanup (void)
{
  int value;
  void release_handle (int *)
  {
    use_value (value); /* { dg-warning "uninitialized" } */
  }
  [[gnu::cleanup (release_handle)]] int handle = 0;
}
