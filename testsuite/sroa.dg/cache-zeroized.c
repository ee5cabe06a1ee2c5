/* A zeroized key is not promoted, as its spills would not be zeroized.  */
/* { dg-options "-O2" } */

#include <string.h>

struct key
{
  unsigned long a, b, c, d;
};

void load_key (struct key *), explicit_bzero (void *, size_t);
void print_key (const struct key *);
volatile unsigned long sink;

#define USE_KEY(name, ending)                                                 \
  void name (int n)                                                           \
  {                                                                           \
    struct key key;                                                           \
    load_key (&key);                                                          \
    for (int i = 0; i < n; i++)                                               \
      sink = key.a += (key.b * i) ^ key.c ^ (key.d >> i);                     \
    ending;                                                                   \
  }

USE_KEY (by_call, explicit_bzero (&key, sizeof key))
USE_KEY (by_barrier, memset (&key, 0, sizeof key);
         __asm__ volatile ("" :: : "memory"))
USE_KEY (by_unknown_call, load_key (&key))

__attribute__ ((noinline)) void
advance_key (struct key *key)
{
  key->a += key->b;
}

/* These three calls do not zeroize.  */
USE_KEY (const_parameter, print_key (&key))
USE_KEY (known_callee, advance_key (&key))
USE_KEY (read_afterwards, load_key (&key);
         sink = key.a + key.b + key.c + key.d)

/* { dg-final { scan-tree-dump-times "Transformation \\d+: cache" 3 "sroa-details" } } */
