/* __builtin_apply_args passes on a parameter that has no use in GIMPLE.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *kept_block;

[[gnu::noipa]] static void
keep_block (char *block)
{
  kept_block = block;
}

[[gnu::noinline]] void
forward_arguments (char *)
{
  __builtin_apply ((void (*) ())keep_block, __builtin_apply_args (), 16);
}

[[gnu::noipa]] static void
create_block (int id)
{
  char *block = malloc (16);
  snprintf (block, 16, "%d", id);
  forward_arguments (block);
  if (id > 3)
    free (block);
}

int
main (void)
{
  create_block (1);
  if (strcmp (kept_block, "1") != 0)
    abort ();
  free (kept_block);
}
