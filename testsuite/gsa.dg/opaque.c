/* Opaque guards, which no select can compute.  */
/* { dg-options "-O0" } */

int
computed_goto (int i)
{
  static void *const labels[] = { &&one, &&two };
  int x = 0;
  goto *labels[i];
one:
  x = 1;
two:
  return x;
}

int
asm_goto (void)
{
  int x = 1;
  asm goto ("" : : : : out);
  x = 2;
out:
  return x;
}

void *buffer[5];
void jump (void);

int
abnormal (int x)
{
  if (__builtin_setjmp (buffer))
    return x;
  x++;
  jump ();
  return 0;
}

int
irreducible (int a, int x)
{
  if (a)
    goto second;
first:
  x += 1;
second:
  x *= 2;
  if (x < 100)
    goto first;
  return x;
}

/* { dg-final { scan-tree-dump {gamma \(opaque @20 . bb\d+->bb\d+: x_\d+; bb\d+->bb\d+: x_\d+ .\)  \[not lowerable: it depends on an opaque edge} "gsa" } } */
/* { dg-final { scan-tree-dump {gamma \(arrival [^\n]*the control flow is irreducible} "gsa" } } */
/* { dg-final { scan-tree-dump-not {\[lowerable} "gsa" } } */
/* { dg-final { compare-tree-dump "gsa" } } */
