/* Memory errors and undefined behavior in locals that are candidates for
   splitting.  */

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct pair
{
  int a, b;
};

static volatile int one = 1;
static char text[64] = "a string that is longer than any of the buffers below";

int
index_past_end (void)
{
  unsigned char lanes[4] = { 1, 2, 3, one };
  lanes[one * 4] = 9;
  return lanes[one];
}

int
copy_past_end (void)
{
  unsigned long long word = 0;
  memcpy (&word, text, one * 12 & 15);
  return word >> 8;
}

int
after_scope (void)
{
  struct pair *kept;
  {
    struct pair inner = { one, 2 };
    kept = &inner;
  }
  return kept->a;
}

static __attribute__ ((noipa)) struct pair *
freed_pair (void)
{
  struct pair *volatile pair = calloc (1, sizeof *pair);
  free (pair);
  return pair;
}

int
copy_from_freed (void)
{
  struct pair copy = *freed_pair ();
  return copy.b;
}

int
choose_freed (void)
{
  struct pair local = { one, 2 };
  return (one ? freed_pair () : &local)->a;
}

int
overflow_member (void)
{
  struct pair pair = { __INT_MAX__, one };
  if (one)
    pair.a += pair.b;
  return pair.a;
}

int
bad_bool (void)
{
  union
  {
    _Bool flag;
    char byte;
  } both = { .byte = one * 7 };
  return both.flag;
}

static void *
write_pair (void *pair)
{
  ((struct pair *)pair)->a = 5;
  return NULL;
}

int
race (void)
{
  struct pair shared = { 0, 0 };
  pthread_t thread;
  pthread_create (&thread, NULL, write_pair, &shared);
  for (int i = 0; i < 100000; i++)
    shared.a += one;
  pthread_join (thread, NULL);
  return shared.b;
}

__attribute__ ((noipa)) int
smash (void)
{
  struct
  {
    int count;
    char name[8];
  } record = { one, "" };
  memcpy (record.name, text, one * 48);
  return record.count + record.name[one];
}

__attribute__ ((noipa)) int
smash_short (void)
{
  char word[8] = "";
  memcpy (word, text, one * 48);
  return word[1];
}

int
main (void)
{
  one = FAULT ();
}
