/* A load is split at the boundaries of the recent stores to its bytes.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump-times "load split" 7 "sroaloads-details" { target { x86_64-*-* && lp64 } } } } */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct position
{
  uint32_t line, column;
};

struct body
{
  double x, y;
  int32_t count;
  uint8_t flags[4];
  int64_t id;
  uint16_t tag;
};

typedef float float_vector [[gnu::vector_size (16), gnu::may_alias]];

[[gnu::noipa]] static void
record_positions (struct position *current, struct position *output,
                  const char *text)
{
  for (; *text; text++)
    {
      *output++ = *current;
      if (*text == '\n')
        *current = (struct position){ current->line + 1, 1 };
      else
        current->column++;
    }
}

[[gnu::noipa]] static void
step_and_copy (struct body *body, struct body *copy)
{
  body->y += 1;
  body->count++;
  *copy = *body;
}

[[gnu::noipa]] static void
set_flag_and_copy (struct body *body, struct body *copy)
{
  body->flags[2] = 9;
  *copy = *body;
}

[[gnu::noipa]] static uint64_t
set_and_load_word (struct position *position)
{
  uint64_t word;
  position->line = 7;
  memcpy (&word, position, sizeof word);
  return word;
}

[[gnu::noipa]] static void
set_lane_and_double (float *lanes, float value)
{
  lanes[1] = value;
  *(float_vector *)lanes += *(float_vector *)lanes;
}

static struct position table[8];

[[gnu::noipa]] static void
update_element_and_copy (int index, struct position *copy)
{
  table[index].column += 5;
  *copy = table[index];
}

struct header
{
  unsigned kind : 3, length : 9, is_last : 1;
  uint32_t address;
};

[[gnu::noipa]] static void
set_bit_field_and_copy (struct header *header, struct header *copy)
{
  header->length = 300;
  *copy = *header;
}

/* The loads in the next functions are not split.  */

[[gnu::noipa]] static void
store_whole_and_copy (struct position *position, struct position *copy,
                      const struct position *value, int *count)
{
  position->line = *count;
  ++*count;
  *position = *value;
  ++*count;
  *copy = *position;
}

[[gnu::noipa]] static void
store_once_and_fill (struct position *position, struct position *copies,
                     int count)
{
  position->line++;
  for (int i = 0; i < count; i++)
    copies[i] = *position;
}

[[gnu::noipa]] static void
copy_and_store_each (struct position *positions, struct position *copies,
                     int count)
{
  for (int i = 0; i < count; i++)
    {
      copies[i] = positions[i];
      positions[i].line = 0;
    }
}

[[gnu::noipa]] static void
copy_volatile (volatile struct position *position, struct position *copy)
{
  position->line++;
  *copy = *position;
}

int
main (void)
{
  struct position current = { 1, 1 }, output[4];
  record_positions (&current, output, "ab\nc");
  static const struct position expected[]
      = { { 1, 1 }, { 1, 2 }, { 1, 3 }, { 2, 1 } };
  if (memcmp (output, expected, sizeof expected) != 0)
    abort ();

  static struct body body = { 1, 2, 3, { 4, 5, 6, 7 }, -8, 9 }, copy;
  step_and_copy (&body, &copy);
  if (copy.x != 1 || copy.y != 3 || copy.count != 4 || copy.flags[0] != 4
      || copy.id != -8 || copy.tag != 9)
    abort ();
  set_flag_and_copy (&body, &body);
  if (memcmp (body.flags, "\4\5\11\7", 4) != 0 || body.count != 4)
    abort ();

  uint64_t word = set_and_load_word (&current);
  if (memcmp (&word, &(struct position){ 7, 2 }, sizeof word) != 0)
    abort ();

  float_vector lanes = { 1, 2, 3, 4 };
  set_lane_and_double ((float *)&lanes, 5);
  if (lanes[0] != 2 || lanes[1] != 10 || lanes[2] != 6 || lanes[3] != 8)
    abort ();

  update_element_and_copy (3, output);
  if (output->line != 0 || output->column != 5)
    abort ();

  struct header header = { 5, 0, 1, 77 }, header_copy;
  set_bit_field_and_copy (&header, &header_copy);
  if (header_copy.kind != 5 || header_copy.length != 300
      || !header_copy.is_last || header_copy.address != 77)
    abort ();

  int count = 0;
  store_whole_and_copy (&current, output, &expected[2], &count);
  store_once_and_fill (&current, output + 1, 2);
  copy_and_store_each (output, output + 3, 1);
  copy_volatile (&current, output + 2);
  if (output[1].line != 2 || output[2].line != 3 || output[3].column != 3)
    abort ();
}
