/* A callee that receives an inline character array may subtract its offset,
   and then read or write the other members of the enclosing object.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>

struct entry
{
  char *block;
  long length;
  char name[16];
  ~entry () {}
};

char *kept_block;

[[gnu::noinline]] void
keep_block (char *name)
{
  kept_block = ((entry *)(name - offsetof (entry, name)))->block;
}

[[gnu::noipa]] static void
create_entry (int id)
{
  entry item;
  item.block = (char *)malloc (16);
  item.length = snprintf (item.block, 16, "%d", id);
  keep_block (item.name);
  if (id > 3)
    free (item.block);
}

int
main ()
{
  create_entry (1);
  if (strcmp (kept_block, "1") != 0)
    abort ();
  free (kept_block);
}
