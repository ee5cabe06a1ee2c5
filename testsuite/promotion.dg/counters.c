/* The depth of a stack seldom reaches its capacity, but a count of bits often
   falls below a constant.  A capacity is no secret.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-final { scan-tree-dump "promoted: \[^\n\]*'depth'" "sroaloops-details" } } */
/* { dg-final { scan-tree-dump-not "promoted: \[^\n\]*'bit_count'" "sroaloops-details" } } */
/* { dg-final { scan-tree-dump "promoted: 'crc', 'length', 'capacity'" "sroaloops-details" } } */

struct object
{
  unsigned long size;
  unsigned char color, child_count;
  struct object *children[3];
};

struct collector
{
  struct object **stack;
  unsigned long depth, capacity, marked_bytes, marked_count;
};

void grow_stack (struct collector *);

void
mark_objects (struct collector *c)
{
  while (c->depth)
    {
      struct object *object = c->stack[--c->depth];
      c->marked_bytes += object->size;
      c->marked_count++;
      for (int i = 0; i < object->child_count; i++)
        if (!object->children[i]->color)
          {
            object->children[i]->color = 1;
            if (c->depth == c->capacity)
              grow_stack (c);
            c->stack[c->depth++] = object->children[i];
          }
    }
}

struct reader
{
  unsigned long cache;
  int bit_count;
};

bool fill_cache (struct reader *);

bool
read_unary_codes (struct reader *r, int *output, int count)
{
  for (int i = 0; i < count; i++)
    {
      if (r->bit_count < 32 && !fill_cache (r))
        return false;
      unsigned length = __builtin_clzl (r->cache | 1UL << 33);
      r->cache <<= length + 1;
      r->bit_count -= length + 1;
      output[i] = length;
    }
  return true;
}

struct framer
{
  unsigned char *buffer;
  unsigned long capacity, length, code_index;
  unsigned char code;
  unsigned short crc;
};

extern unsigned short crc_table[256];

int
encode_bytes (struct framer *f, const unsigned char *data, unsigned long size)
{
  for (unsigned long i = 0; i < size; i++)
    {
      f->crc += crc_table[data[i]];
      if (data[i])
        {
          if (f->length >= f->capacity)
            return -1;
          f->buffer[f->length++] = data[i];
          if (++f->code != 255)
            continue;
        }
      if (f->length >= f->capacity)
        return -1;
      f->buffer[f->code_index] = f->code;
      f->code_index = f->length++;
      f->code = 1;
    }
  return 0;
}
