/* Copies of strings by strdup and strndup.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"

static char text[600], *saved_copy;

OPAQUE static const char *
get_text (size_t length)
{
  memset (text, 'a', sizeof text);
  text[length] = 0;
  return text;
}

OPAQUE static long
measure_copy (const char *source)
{
  char *copy = strdup (source);
  if (!copy)
    return -1;
  if (*copy)
    *copy = 'b';
  long length = strlen (copy);
  free (copy);
  return length;
}

OPAQUE static size_t
measure_prefix (const char *source, size_t limit)
{
  char *copy = strndup (source, limit);
  size_t length = strlen (copy);
  free (copy);
  return length;
}

/* Each copy is read while the next is made.  */
OPAQUE static size_t
measure_suffix (const char *source, int count)
{
  char *copy = strdup (source);
  for (int i = 0; i < count; i++)
    {
      char *suffix = strdup (copy + 1);
      *copy = 0;
      free (copy);
      copy = suffix;
    }
  size_t length = strlen (copy);
  free (copy);
  return length;
}

OPAQUE static void
save_copy_if (const char *source, bool condition)
{
  char *copy = strdup (source);
  if (condition)
    saved_copy = copy;
  else
    free (copy);
}

OPAQUE static long
parse_prefix (const char *source, size_t limit)
{
  char *copy = strndup (source, limit), *end;
  long value = strtol (copy, &end, 10);
  value += *end ? strtol (end + 1, NULL, 10) : 0;
  free (copy);
  return value;
}

/* The block escapes through the end pointer.  */
OPAQUE static void
save_end_if (const char *source, bool condition)
{
  char *copy = strdup (source), *end;
  strtol (copy, &end, 10);
  if (condition)
    saved_copy = end;
  else
    free (copy);
}

int
main (void)
{
  CHECK_ALLOCATIONS (0, measure_copy (get_text (511)) == 511);
  CHECK_ALLOCATIONS (0, measure_copy (get_text (0)) == 0);
  CHECK_ALLOCATIONS (1, measure_copy (get_text (512)) == 512);
  CHECK (*text == 'a');
  CHECK_ALLOCATIONS (0, measure_prefix (get_text (599), 511) == 511);
  CHECK_ALLOCATIONS (0, measure_prefix (get_text (599), 3) == 3);
  CHECK_ALLOCATIONS (0, measure_prefix (get_text (2), SIZE_MAX) == 2);
  CHECK_ALLOCATIONS (1, measure_prefix (get_text (599), 512) == 512);
  CHECK_ALLOCATIONS (0, measure_suffix (get_text (20), 5) == 15);
  CHECK_ALLOCATIONS (0, parse_prefix ("12,345", 5) == 46);
  CHECK_ALLOCATIONS (1, (save_copy_if ("key", false), true));
  CHECK_ALLOCATIONS (1, (save_copy_if ("key", true), free (saved_copy), true));
  CHECK_ALLOCATIONS (1, (save_end_if ("key", true), free (saved_copy), true));
  is_memory_exhausted = true;
  CHECK (measure_copy (get_text (512)) == -1);
}
