/* A select that adds little to an iteration needs no sample, unless the
   iteration is too long to overlap with the next.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -fno-tree-vectorize" } */

#define MIX(i) x = (x ^ x >> (i)) + keys[i]
#define MIX4(i) MIX (i), MIX (i + 1), MIX (i + 2), MIX (i + 3)

#define DEFINE_HASH(name, mix)                                                \
  void name (const int *input, const int *keys, int *output, int count)       \
  {                                                                           \
    for (int i = 0; i < count; i++)                                           \
      {                                                                       \
        int x = input[i];                                                     \
        x = x < keys[0] ? x * 5 + 1 : x ^ 3;                                  \
        mix;                                                                  \
        output[i] = x;                                                        \
      }                                                                       \
  }

DEFINE_HASH (hash_briefly, (MIX4 (1), MIX4 (5)))
DEFINE_HASH (hash_fully,
             (MIX4 (1), MIX4 (5), MIX4 (9), MIX4 (13), MIX4 (17), MIX4 (21)))

/* { dg-final { scan-tree-dump-times "at most a tenth" 1 "gsalower-details" } } */
