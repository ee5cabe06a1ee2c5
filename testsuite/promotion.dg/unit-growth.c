/* Promoted loops count toward the growth limit of the unit.  */
/* { dg-options "-fplugin-arg-sroagsa-copy-limit=30" } */

struct generator
{
  unsigned state, increment;
};

#define DEFINE_FILL(name, factor)                                             \
  void name (struct generator *generator, char *output, int count)            \
  {                                                                           \
    for (int i = 0; i < count; i++)                                           \
      {                                                                       \
        generator->state = generator->state * factor + generator->increment;  \
        output[i] = (char)generator->state;                                   \
      }                                                                       \
  }

DEFINE_FILL (fill_first, 5)
DEFINE_FILL (fill_second, 9)

/* { dg-final { scan-tree-dump-times {in registers during the loop} 1 "sroaloops-details" } } */
/* { dg-final { scan-tree-dump-times {exceed the growth limit} 1 "sroaloops-details" } } */
