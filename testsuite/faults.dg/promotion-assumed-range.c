/* The range of count holds only after the early exit, but the tests of loop
   promotion use count before the loop.  */
/* { dg-do run } */

#include <stdlib.h>
struct generator { unsigned state; };
__attribute__ ((noipa)) void
fill (struct generator *generator, unsigned char *out, unsigned long key, unsigned long count)
{
  unsigned long i = 0;
  do
    {
      generator->state = generator->state * 5 + 1;
      out[i] = 0x55;
      generator->state += 0x100;
      if (__builtin_expect_with_probability (key * (i + 1) == 7 * i, 1, 0.001))
        break;
      if (count < 16 || count > 1000)
        __builtin_unreachable ();
    }
  while (++i < count);
}
int main (void)
{
  unsigned long counts[] = { 16, 0, 1, -1ul, -2ul, -3ul, -4ul };
  for (int i = 0; i < 7; i++)
    {
      struct generator generator = { 0 };
      fill (&generator, (unsigned char *) &generator, 0, counts[i]);
      if (generator.state != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 0x55000101 : 0x155))
        abort ();
    }
}
