/* Each of these blocks escapes, or is freed by another function.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"

static char *kept;
char **kept_address = &kept;

NOINLINE static void
release_block (char *block)
{
  free (block);
}

OPAQUE static int
free_in_callee (size_t size, bool is_local)
{
  char *block = calloc (size, 1);
  int result = block[size - 1];
  is_local ? free (block) : release_block (block);
  return result;
}

struct holder
{
  size_t size;
  char *block;
};

NOINLINE static void
keep_member (const struct holder *holder)
{
  kept = holder->block;
}

NOINLINE static void
keep_nested (struct holder *const *holder)
{
  kept = (*holder)->block;
}

NOINLINE static void
keep_bytes (const struct holder *holder)
{
  const char *end = (const char *)(holder + 1);
  for (size_t i = 1; i <= sizeof kept; i++)
    ((volatile char *)&kept)[sizeof kept - i] = end[-i];
}

NOINLINE static char *
get_block (char *block)
{
  return block + 1;
}

#define DEFINE_ESCAPE(name, statement)                                        \
  OPAQUE static void name (size_t size, bool is_kept)                         \
  {                                                                           \
    struct holder holder = { size, malloc (size) };                           \
    memset (holder.block, 7, size);                                           \
    if (is_kept)                                                              \
      statement;                                                              \
    else                                                                      \
      free (holder.block);                                                    \
  }

DEFINE_ESCAPE (escape_by_member, keep_member (&holder))
DEFINE_ESCAPE (escape_by_nesting, keep_nested (&(struct holder *){ &holder }))
DEFINE_ESCAPE (escape_by_bytes, keep_bytes (&holder))
DEFINE_ESCAPE (escape_by_result, kept = get_block (holder.block) - 1)
DEFINE_ESCAPE (escape_by_integer,
               kept = (char *)((uintptr_t)holder.block ^ (size - 8)))
DEFINE_ESCAPE (escape_by_copy,
               memcpy (kept_address, &holder.block, size * sizeof kept / 8))
DEFINE_ESCAPE (escape_by_asm, __asm__ ("" : "=r"(kept) : "0"(holder.block)))
DEFINE_ESCAPE (escape_by_realloc, kept = realloc (holder.block, size))

OPAQUE static bool
release_kept (void)
{
  bool is_intact = kept[7] == 7;
  free (kept);
  return is_intact;
}

/* GCC's summary of check_block ignores the path that does not return.  */

[[noreturn]] NOINLINE static void
release_and_exit (char *block)
{
  free (block);
  exit (release_count == 1 && allocation_count == 1 ? EXIT_SUCCESS
                                                    : EXIT_FAILURE);
}

NOINLINE static void
check_block (char *block)
{
  if (block[0] == 0)
    release_and_exit (block);
}

OPAQUE static void
free_before_exit (size_t size)
{
  char *block = calloc (size, 1);
  check_block (block);
  free (block);
}

int
main (void)
{
  CHECK_ALLOCATIONS (1, free_in_callee (8, false) == 0);
  void (*const functions[]) (size_t, bool)
      = { escape_by_member, escape_by_nesting, escape_by_bytes,
          escape_by_result, escape_by_integer, escape_by_copy,
          escape_by_asm };
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
    CHECK_ALLOCATIONS (1, (functions[i](8, true), release_kept ()));
  CHECK_ALLOCATIONS (2, (escape_by_realloc (8, true), release_kept ()));
  allocation_count = release_count = 0;
  free_before_exit (8);
  return EXIT_FAILURE;
}
