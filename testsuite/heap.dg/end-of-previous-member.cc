/* The address one past an integer member equals that of the inline character
   array after it.  A callee that receives it may write the integer.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <cstdio>
#include <cstdlib>

struct entry
{
  long length;
  char name[16];
  ~entry () {}
};

[[gnu::noinline]] void
fill_backward (long *end, int count)
{
  for (int i = 1; i <= count; i++)
    end[-i] = 7 * i;
}

[[gnu::noipa]] static void
check_length (int count)
{
  /* Any block that moves makes the pass resolve branches.  */
  char *text = (char *)malloc (16);
  snprintf (text, 16, "%d", count);
  puts (text);
  free (text);

  entry item;
  item.length = 0;
  fill_backward (&item.length + 1, count);
  if (item.length == 0)
    abort ();
}

int
main ()
{
  check_length (1);
}
