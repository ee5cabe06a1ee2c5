/* The buffer points into its own context, and overwrites the low byte of the
   pointers that the loop uses.  Two objects may also be the same.  */
/* { dg-do run { target le } } */

#include <stdlib.h>
#include <string.h>

struct writer
{
  unsigned char head[8];
  unsigned char *cursor;
  unsigned count;
};

struct handle
{
  unsigned char head[8];
  struct writer *writer;
};

static struct
{
  alignas (256) struct handle handle;
  alignas (64) struct writer first;
  alignas (64) struct writer second;
  alignas (64) unsigned char tail[64];
} arena;

[[gnu::noipa]] void
write_bytes (struct writer *w, unsigned char byte, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned char *target = w->cursor++;
      *target = byte;
      w->count++;
    }
}

[[gnu::noipa]] void
write_through_handle (struct handle *h, unsigned char byte, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned char *target = h->writer->cursor++;
      *target = byte;
      h->writer->count++;
    }
}

/* The loop's test loads the pointer for the next iteration.  */
[[gnu::noipa]] void
write_until_count (struct handle *h, unsigned char byte)
{
  while (h->writer->count < 20)
    {
      h->writer->count++;
      unsigned char *target = h->writer->cursor++;
      *target = byte;
    }
}

/* The first iteration uses another writer than the later ones.  */
[[gnu::noipa]] void
write_after_switch (struct handle *h, struct writer *w, int n)
{
  for (int i = 0; i < n; i++, w = h->writer)
    {
      w->count++;
      unsigned char *target = w->cursor++;
      *target = 1;
    }
}

[[gnu::noipa]] void
write_to_both (struct writer *a, struct writer *b, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned char *target = a->cursor++;
      *target = 1;
      target = b->cursor++;
      *target = 2;
    }
}

static void
reset_arena (unsigned char *cursor)
{
  memset (&arena, 0, sizeof arena);
  arena.handle.writer = &arena.first;
  arena.first.cursor = cursor;
  arena.second.cursor = arena.tail + 32;
}

#define CHECK(condition) ((condition) ? (void)0 : abort ())

int
main (void)
{
  /* The ninth byte redirects the cursor to TAIL.  */
  reset_arena (arena.first.head);
  write_bytes (&arena.first, 192, 20);
  CHECK (arena.first.cursor == arena.tail + 11 && arena.first.count == 20);

  /* The ninth byte redirects the handle to SECOND.  */
  reset_arena (arena.handle.head);
  write_through_handle (&arena.handle, 128, 20);
  CHECK (arena.first.count == 8 && arena.second.count == 12);
  CHECK (arena.second.cursor == arena.tail + 43);

  reset_arena (arena.handle.head);
  write_until_count (&arena.handle, 128);
  CHECK (arena.first.count == 9 && arena.second.count == 20);

  reset_arena (arena.tail);
  write_after_switch (&arena.handle, &arena.second, 10);
  CHECK (arena.first.count == 9 && arena.second.count == 1);

  reset_arena (arena.tail);
  write_to_both (&arena.first, &arena.first, 10);
  CHECK (arena.first.cursor == arena.tail + 20 && arena.tail[19] == 2);
}

/* { dg-final { scan-tree-dump-times "Transformation \\d+: loop-promotion" 5 "sroaloops-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump-times "kept \[^\n\]*'writer'" 3 "sroaloops-details" { target lp64 } } } */
