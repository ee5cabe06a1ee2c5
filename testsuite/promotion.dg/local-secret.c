/* Of a local, only pointers and counters are promoted: a spill of the others
   would survive their zeroization.  */
/* { dg-do compile } */

struct cipher
{
  unsigned long key;
  unsigned char *cursor;
};

void initialize (struct cipher *);
void zeroize (struct cipher *);

void
encrypt (int n)
{
  struct cipher c;
  initialize (&c);
  for (int i = 0; i < n; i++)
    {
      c.key *= 3;
      *c.cursor++ = c.key >> 20;
      *c.cursor++ = 0;
    }
  zeroize (&c);
}

/* { dg-final { scan-tree-dump "promoted: 'cursor'\n" "sroaloops-details" } } */
