/* Splitting a local that receives the result of a call in tail position must
   not prevent the tail call.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

struct pair
{
  long sum, count;
};
long total;
struct pair advance_pair (struct pair state, long remaining);

[[gnu::noipa]] struct pair
forward_pair (struct pair state, long remaining)
{
  return advance_pair (state, remaining);
}

[[gnu::noipa]] struct pair
advance_pair (struct pair state, long remaining)
{
  struct pair next = state;
  if (!remaining)
    return state;
  next.sum += remaining;
  total += next.sum;
  next = forward_pair (next, remaining - 1);
  return next;
}

int
main (void)
{
  if (advance_pair ((struct pair){}, 10000000).sum != 50000005000000)
    __builtin_abort ();
}
