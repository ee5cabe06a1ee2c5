/* The masked store in record_last takes the address of last_value, but GCC
   still assumes that wait_for_writer does not change it.  A load of it must
   not be speculated before that call.  */
/* { dg-do run } */
/* { dg-options "-O2 -pthread" } */

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

static int last_value;
static atomic_int is_requested, is_done;

__attribute__ ((noipa)) void
record_last (const int *values, int count, int limit)
{
  for (int i = 0; i < count; i++)
    if (values[i] < limit)
      last_value = values[i];
}

static void *
run_writer (void *)
{
  static const int values[] = { 42 };
  while (!is_requested)
    ;
  record_last (values, 1, 100);
  is_done = 1;
  return nullptr;
}

static __attribute__ ((noinline)) void
wait_for_writer (void)
{
  is_requested = 1;
  while (!is_done)
    ;
}

__attribute__ ((noipa)) int
sum_and_wait (const int *values, int limit)
{
  int sum = 0;
  if (__builtin_expect_with_probability (values[0] < limit, 1, 0.5))
    sum = last_value * 3;
  wait_for_writer ();
  return values[1] ? sum + last_value : sum;
}

int
main (void)
{
  static const int values[] = { 7, 1 };
  pthread_t writer;
  pthread_create (&writer, nullptr, run_writer, nullptr);
  int result = sum_and_wait (values, 0);
  pthread_join (writer, nullptr);
  if (result != 42)
    abort ();
}
