/* A read of a static does not move past a call that waits for a thread.  */
/* { dg-do run { target native } } */
/* { dg-options "-pthread" } */

#include <pthread.h>
struct T
{
  int v[32];
};
static struct T g;
static int turn;
__attribute__ ((noinline)) static void
set_turn (int n)
{
  __atomic_store_n (&turn, n, __ATOMIC_SEQ_CST);
}
__attribute__ ((noinline)) static void
await (int n)
{
  while (__atomic_load_n (&turn, __ATOMIC_SEQ_CST) != n)
    ;
}
static void *
writer (void *x)
{
  await (1);
  for (int i = 0; i < 32; i++)
    g.v[i] = 9;
  set_turn (2);
  return x;
}
__attribute__ ((noipa)) int
f (int i)
{
  struct T t = g;
  set_turn (1);
  await (2);
  return t.v[i];
}
int
main (void)
{
  pthread_t th;
  pthread_create (&th, 0, writer, 0);
  int r = f (3);
  pthread_join (th, 0);
  return r != 0;
}
