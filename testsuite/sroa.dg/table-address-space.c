/* Addresses in another space would need relocations in read-only data.  */
/* { dg-do link { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-fPIC -shared -Wl,-z,text" } */

__seg_gs int a, b, c, d, e;
__seg_gs int *
g (int i)
{
  __seg_gs int *t[5];
  t[0] = &a;
  t[1] = &b;
  t[2] = &c;
  t[3] = &d;
  t[4] = &e;
  return t[i];
}
