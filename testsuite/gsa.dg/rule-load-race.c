/* A static is not read before the call that waits for its writer.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -pthread" } */

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static int data;
static atomic_int ready;
__attribute__ ((noinline)) static void
await (void)
{
  while (!atomic_load (&ready))
    ;
}
static void *
produce (void *p)
{
  usleep (200000);
  data = 42;
  atomic_store (&ready, 1);
  return p;
}
__attribute__ ((noipa)) int
f (int *a, int *b, int n)
{
  int s = 0;
  for (int i = 0; i < n; i++)
    {
      int x = b[i];
      if (a[i] < x)
        x = data; /* Not taken before the data is ready.  */
      s += x;
      if (a[i] > 5)
        puts ("x");
      else if (a[i] > 3)
        putchar (3);
      await ();
      s += data;
    }
  return s;
}
int
main (void)
{
  pthread_t t;
  int a[1] = { 1 }, b[1] = { 0 };
  pthread_create (&t, 0, produce, 0);
  int r = f (a, b, 1);
  pthread_join (t, 0);
  if (r != 42)
    abort ();
}
