/* Memory that lives for one iteration over a function.  */

#include "support/pool.h"
#include "support/arena.h"
#include <libiberty.h>
#include <obstack.h>
#include <stdlib.h>
#include <string.h>

#define obstack_chunk_alloc xmalloc
#define obstack_chunk_free free

constexpr int CHUNK_BYTES = 60000;
constexpr int INITIAL_LIST_CAPACITY = 4;

static struct obstack pool;
static void *pool_bottom;

static void *
allocate_uncleared (size_t size)
{
  if (!pool_bottom)
    {
      obstack_begin (&pool, CHUNK_BYTES);
      pool_bottom = obstack_alloc (&pool, 1);
    }
  return obstack_alloc (&pool, size);
}

void *
pool_allocate (size_t size)
{
  return memset (allocate_uncleared (size), 0, size);
}

const char *
pool_format (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  char *text = xvasprintf (format, arguments);
  va_end (arguments);
  size_t size = strlen (text) + 1;
  const char *copy = memcpy (allocate_uncleared (size), text, size);
  free (text);
  return copy;
}

void
pool_release (void)
{
  if (!pool_bottom)
    return;
  obstack_free (&pool, pool_bottom);
  pool_bottom = obstack_alloc (&pool, 1);
}

void *
pool_reserve (void *items, size_t count, size_t item_size)
{
  if (count == 0)
    return items ? items
                 : allocate_uncleared (INITIAL_LIST_CAPACITY * item_size);
  /* The capacity is always a power of two.  */
  if (count < INITIAL_LIST_CAPACITY || (count & (count - 1)) != 0)
    return items;
  return memcpy (allocate_uncleared (2 * count * item_size), items,
                 count * item_size);
}
