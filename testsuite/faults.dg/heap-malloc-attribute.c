/* GCC assumes that the result of check_block differs from its argument.  */
/* { dg-do run } */

#include <stdlib.h>
__attribute__((malloc, noinline)) static void *check_block (void *block)
{ if (!block) abort (); return block; }
int main (int argc, char **argv)
{
  int *values = check_block (malloc (40));
  for (int i = 0; i < 10; i++) values[i] = i * argc;
  int value = values[argc];
  free (values);
  if (value != 1) abort ();
}
