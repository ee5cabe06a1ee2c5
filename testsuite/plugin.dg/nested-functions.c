/* A nested function reaches its parent's locals, and jumps out to it.
   { dg-do run } */

struct pair
{
  int a, b;
};

__attribute__ ((noipa)) int
parent (int n)
{
  __label__ out;
  struct pair seen = { 0, 0 }, own = { n, 1 };
  __attribute__ ((noinline)) void child (int i)
  {
    seen.a += i;
    if (i == n)
      goto out;
    seen.b++;
  }
  for (int i = 0;; i++)
    {
      own.b *= 2;
      child (i);
    }
out:
  return seen.a * 10000 + seen.b * 1000 + own.a * 100 + own.b;
}

int
main (void)
{
  return parent (4) != 104432;
}
