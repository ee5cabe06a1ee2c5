/* A _BitInt with padding bits is not loaded where the source did not.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

unsigned _BitInt (3) narrow;

int
f (int condition, int other)
{
  return condition ? narrow : other;
}

/* { dg-final { scan-tree-dump {branch kept: an operation is undefined for some operands} "gsalower-details" } } */
