/* Memory that is freed all at once.  */

#ifndef SROAGSA_SUPPORT_ARENA_H
#define SROAGSA_SUPPORT_ARENA_H

#include <libiberty.h>
#include <obstack.h>
#include <stdlib.h>
#include <string.h>

static inline void
init_arena (struct obstack *arena)
{
  obstack_specify_allocation (arena, 0, 0, xmalloc, free);
}

static inline void
destroy_arena (struct obstack *arena)
{
  obstack_free (arena, nullptr);
}

static inline void *
allocate_zeroed (struct obstack *arena, size_t size)
{
  return memset (obstack_alloc (arena, size), 0, size);
}

/* COUNT zeroed objects of TYPE.  */
#define ARENA_NEW(arena, type, count)                                         \
  ((type *)allocate_zeroed (arena, sizeof (type) * (size_t)(count)))

#endif
