/* GCC's SRA would move the bytes of this union through its long double, whose
   register has only ten of them.  traps.dg/long_double_union.c runs it.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-Os -m32" } */

union cell
{
  long double real;
  unsigned char raw[16];
  unsigned long long words[2];
};

volatile long double sink;

void
move (union cell *to, const union cell *from, int is_real)
{
  union cell first = *from;
  if (is_real)
    first.real *= 2;
  union cell second = first;
  if (is_real)
    sink = second.real;
  *to = second;
}

/* { dg-final { scan-tree-dump-not {\$real} "optimized" } } */
