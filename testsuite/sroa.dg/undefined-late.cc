/* A byte that is known to be uninitialized only after its insertion into a
   word does not make the adjacent byte undefined.  That byte is zero, so the
   word equals the first byte.  */
/* { dg-do run } */

#include "check.h"

struct op
{
  unsigned char argument, code;
};

OPAQUE void
trace (int, int, int)
{
}

/* Too large for the early inliner.  */
#define BULK(n)                                                               \
  trace (n, 1, 2), trace (n, 3, 4), trace (n, 5, 6), trace (n, 7, 8)

static inline unsigned char
fetch (const unsigned char *from, int n)
{
  BULK (n);
  return *from;
}

#define ENCODER(name, parameter, set_argument)                                \
  static inline void name (void *out, int code, parameter, int n)             \
  {                                                                           \
    op op;                                                                    \
    op.code = code;                                                           \
    set_argument;                                                             \
    BULK (n);                                                                 \
    memcpy (out, &op, sizeof op);                                             \
  }

ENCODER (by_value, unsigned char byte, op.argument = byte)
ENCODER (by_copy, const void *byte, memcpy (&op.argument, byte, 1))
ENCODER (by_result, const unsigned char *byte, op.argument = fetch (byte, n))

#define CALLER(encoder, pass)                                                 \
  OPAQUE void call_##encoder (op *out, int is_set, int n, unsigned char *)    \
  {                                                                           \
    unsigned char none, five = 5;                                             \
    uint16_t word;                                                            \
    if (is_set)                                                               \
      encoder (&word, 1, pass five, n);                                       \
    else                                                                      \
      encoder (&word, 0, pass none, n + 1);                                   \
    memcpy (out, &word, 2);                                                   \
  }

CALLER (by_value, )
CALLER (by_copy, &)
CALLER (by_result, &)

#define JOINER(name, set_argument)                                            \
  OPAQUE void name (op *out, int is_set, int n, unsigned char *memory)        \
  {                                                                           \
    uint16_t word = 0x101;                                                    \
    if (is_set)                                                               \
      trace (1, 1, 1);                                                        \
    else                                                                      \
      {                                                                       \
        op op;                                                                \
        op.code = 0;                                                          \
        int six = 0;                                                          \
        for (int i = 0; i < 4; i++)                                           \
          trace (i, i, i), six += i;                                          \
        set_argument;                                                         \
        memcpy (&word, &op, 2);                                               \
      }                                                                       \
    memcpy (out, &word, 2);                                                   \
  }

JOINER (part_of_scalar, unsigned none;
        memcpy (&op.argument, (char *)&none + 1, 1))
JOINER (through_memory, unsigned char none; memcpy (memory + 6, &none, 1);
        memcpy (&op.argument, memory + six, 1))

int
main ()
{
  void (*tests[]) (op *, int, int, unsigned char *)
      = { call_by_value, call_by_copy, call_by_result, part_of_scalar,
          through_memory };
  unsigned char memory[8];
  op out;
  for (auto test : tests)
    for (int is_set = 0; is_set < 2; is_set++)
      {
        test (&out, is_set, 0, memory);
        CHECK (out.code == is_set);
      }
}
