/* The parts of a copy stay in the address space of the other operand.
   { dg-do compile { target { x86_64-*-* && lp64 } } }
   { dg-options "-fno-tree-sra" } */

struct triple
{
  int a, b, c;
};

int
load (__seg_gs struct triple *from)
{
  struct triple local = *from;
  return local.a + local.c;
}

void
store (__seg_fs struct triple *to, int n)
{
  struct triple local = { n, 2, n };
  *to = local;
}

/* { dg-final { scan-assembler "%gs:8\\(%rdi\\)" } } */
/* { dg-final { scan-assembler "%fs:8\\(%rdi\\)" } } */
/* { dg-final { scan-assembler-not "\[\t \]\[0-9\]*\\(%rdi\\)" } } */
