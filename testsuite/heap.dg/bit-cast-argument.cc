/* A pointer escapes through an argument that reinterprets an SSA name as an
   aggregate, in the allocating function or in its callee.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include "support/count.h"

struct handle
{
  char *block;
};

static handle stored_handle;

OPAQUE static void
store_handle (handle value)
{
  stored_handle = value;
}

NOINLINE static void
store_pointer (char *block)
{
  store_handle (__builtin_bit_cast (handle, block));
}

template <bool is_direct>
OPAQUE static void
create_handle (int id)
{
  char *block = static_cast<char *> (malloc (32));
  if (snprintf (block, 32, "%d", id) > 1)
    free (block);
  else if (is_direct)
    store_handle (__builtin_bit_cast (handle, block));
  else
    store_pointer (block);
}

OPAQUE static void
check_handles (void (*create) (int))
{
  create (1);
  char *first = stored_handle.block;
  create (2);
  CHECK (strcmp (first, "1") == 0);
  free (first);
  free (stored_handle.block);
}

int
main ()
{
  check_handles (create_handle<false>);
  check_handles (create_handle<true>);
}
