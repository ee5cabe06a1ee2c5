/* The mark phase of a collector, whose stack grows in an inner loop.  */

#define ROUNDS 8000
#include "driver.h"
#include <stdlib.h>

typedef struct Object
{
  size_t size;
  uint8_t color, child_count;
  struct Object *children[3];
} Object;

typedef struct
{
  Object **stack;
  size_t depth, capacity, marked_bytes, marked_count;
  uint8_t white;
} Collector;

OPAQUE void
grow_stack (Collector *g)
{
  g->capacity = g->capacity * 2 + 64;
  g->stack = realloc (g->stack, g->capacity * sizeof *g->stack);
  if (!g->stack)
    abort ();
}

static void
mark_object (Collector *g, Object *o)
{
  if (!o || o->color != g->white)
    return;
  o->color = g->white ^ 1;
  if (g->depth == g->capacity)
    grow_stack (g);
  g->stack[g->depth++] = o;
}

OPAQUE void
drain_stack (Collector *g)
{
  while (g->depth)
    {
      Object *o = g->stack[--g->depth];
      g->marked_bytes += o->size;
      g->marked_count++;
      for (int i = 0; i < o->child_count; i++)
        mark_object (g, o->children[i]);
    }
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static Object objects[COUNT];
  static Collector collector;
  for (int i = count - 1; !objects[0].size; i--)
    {
      objects[i].size = 16 + words[i] % 64;
      for (int child = 2 * i + 1; child <= 2 * i + 2 && child < count; child++)
        objects[i].children[objects[i].child_count++] = &objects[child];
    }
  mark_object (&collector, objects);
  drain_stack (&collector);
  collector.white ^= 1;
  return collector.marked_bytes;
}
