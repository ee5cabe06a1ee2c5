/* Freestanding code gets no new call of memmove: this is memmove.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -ffreestanding" } */

typedef __SIZE_TYPE__ size_t;
struct block
{
  char b[256];
};
__attribute__ ((noipa)) void *
memmove (void *d, const void *s, size_t n)
{
  char *to = d;
  const char *from = s;
  if (to <= from)
    {
      for (; n >= 256; n -= 256, to += 256, from += 256)
        {
          struct block t = *(const struct block *)from;
          *(struct block *)to = t;
        }
      while (n--)
        *to++ = *from++;
    }
  else
    while (n--)
      to[n] = from[n];
  return d;
}
char buf[600];
int
main (void)
{
  buf[8] = 1;
  memmove (buf, buf + 8, 512);
  return buf[0] != 1;
}
