/* Mu and eta gates.  */
/* { dg-options "-O0 -fgimple" } */

/* Two entries and two latches, each pair with a gate of its own.  */
int __GIMPLE (ssa)
mu (int a, int n)
{
  int i;

__BB(2):
  if (a_1(D) > 0) goto __BB3; else goto __BB4;
__BB(3):
  goto __BB4;
__BB(4):
  i_2 = __PHI (__BB2: 0, __BB3: 10, __BB6: i_4, __BB5: i_5);
  if (i_2 < n_3(D)) goto __BB5; else goto __BB7;
__BB(5):
  i_5 = i_2 + 1;
  if (i_5 == 7) goto __BB6; else goto __BB4;
__BB(6):
  i_4 = i_2 + 2;
  goto __BB4;
__BB(7):
  return i_2;
}

/* A PHI on two exits, of which one leaves both loops.  */
int __GIMPLE (ssa)
eta (int n)
{
  int i;
  int j;
  int r;

__BB(2):
  goto __BB3;
__BB(3):
  i_1 = __PHI (__BB2: 0, __BB6: i_6);
  goto __BB4;
__BB(4):
  j_2 = __PHI (__BB3: 0, __BB5: j_4);
  if (j_2 == n_3(D)) goto __BB7; else goto __BB5;
__BB(5):
  j_4 = j_2 + 1;
  if (j_4 < i_1) goto __BB4; else goto __BB6;
__BB(6):
  i_6 = i_1 + j_4;
  if (i_6 < 100) goto __BB3; else goto __BB7;
__BB(7):
  r_7 = __PHI (__BB4: j_2, __BB6: -1);
  return r_7;
}

/* { dg-final { scan-tree-dump {i_2 = mu \(init: a_1\(D\) > 0 \? 10 : 0, next: i_5 == 7 \? i_4 : i_5\)} "gsa" } } */
/* { dg-final { scan-tree-dump {  eta \(i_2, loop bb4: i_2 < n_3\(D\) \? continue : exit bb4->bb7\)} "gsa" } } */
/* { dg-final { scan-tree-dump {r_7 = eta \(j_2 == n_3\(D\) \? j_2 : -1, loop bb3: } "gsa" } } */
/* { dg-final { scan-tree-dump {  eta \(j_4, loop bb4: } "gsa" } } */
/* { dg-final { compare-tree-dump "gsa-details" } } */
