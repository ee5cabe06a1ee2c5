/* Calls, volatile accesses and longjmp see current members, and the loop sees
   what they change.  */
/* { dg-do run } */

struct state
{
  unsigned char *data;
  unsigned long size, capacity;
  unsigned sum, flush_count;
};

#include "support/compare.h"
#include <setjmp.h>
#include <sys/mman.h>

static uint8_t *next_data;

/* The second buffer may overlap SUM.  */
[[gnu::noipa]] static void
flush (state *s)
{
  s->flush_count = s->flush_count * 7 + s->sum + s->size;
  s->sum++;
  s->size = 0;
  if (next_data < (uint8_t *)s - 8 || next_data >= (uint8_t *)&s->sum)
    s->data = next_data;
}

static void
set_buffers (state *s, uint8_t *buffer, long)
{
  *s = (state){ arena.before, 0, 5, 1, 0 };
  next_data = buffer;
}

KERNEL (moved_buffer, {
  for (long i = 0; i < n; i++)
    {
      if (s->size >= s->capacity)
        flush (s);
      s->sum = s->sum * 3 + 1;
      uint8_t byte = s->sum;
      s->data[s->size++] = byte;
    }
})

KERNEL (volatile_access, {
  for (long i = 0; i < n; i++)
    {
      s->sum = s->sum * 3 + 1;
      s->data[s->size++] = 1;
      if (__builtin_expect_with_probability (i % 4 == 3, 0, 0.99))
        *(volatile unsigned *)&s->flush_count += *(volatile unsigned *)&s->sum;
    }
})

static jmp_buf handler;

[[gnu::noipa]] static void
jump_to_handler (state *)
{
  longjmp (handler, 1);
}

[[gnu::noipa]] void
fill_until_jump (state *s, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (s->size >= s->capacity)
        jump_to_handler (s);
      s->data[s->size++] = 1;
      s->sum++;
    }
}

[[gnu::noipa]] static void
release_state (state *s)
{
  CHECK (s->size == 5);
  munmap (s, 4096);
}

/* After the call, the source no longer accesses the object.  */
[[gnu::noipa]] void
fill_until_release (state *s, long n)
{
  for (long i = 0; i < n; i++)
    {
      s->data[s->size++] = 1;
      s->sum++;
      if (s->size >= s->capacity)
        release_state (s);
    }
}

/* Only its first iterations access the object, so no load may precede them. */
[[gnu::noipa]] void
continue_after_release (state *s, uint8_t *buffer, long n)
{
  s->sum = 0;
  s->flush_count = 0;
  for (long i = 0; i < n; i++)
    {
      if (buffer[i])
        {
          s->data[s->size++] = 1;
          s->data[s->size++] = 1;
          s->sum++;
        }
      if (__builtin_expect_with_probability (i == 6, 0, 0.99))
        release_state (s);
    }
}

static state *
map_state (void)
{
  state *s = mmap (nullptr, 4096, PROT_READ | PROT_WRITE,
                   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  set_buffers (s, nullptr, 0);
  return s;
}

int
main (void)
{
  initialize_state = set_buffers;
  COMPARE (moved_buffer);
  COMPARE (volatile_access);

  set_buffers (&arena.object, nullptr, 0);
  if (!setjmp (handler))
    fill_until_jump (&arena.object, 100);
  CHECK (arena.object.size == 5 && arena.object.sum == 6);

  fill_until_release (map_state (), 5);
  state *s = map_state ();
  s->size = 1;
  continue_after_release (s, (uint8_t[20]){ 1, 1 }, 20);
}

/* { dg-final { scan-tree-dump-times "Transformation \\d+: loop-promotion" 5 "sroaloops-details" { target lp64 } } } */
