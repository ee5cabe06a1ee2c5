/* A function gets at most 32 tables from one pass, and says so.  */
/* { dg-do compile { target x86_64-*-* } } */

#define DECODE(c)                                                             \
  (c >= 'A' && c <= 'Z'   ? c - 'A'                                           \
   : c >= 'a' && c <= 'z' ? c - 'a' + 26                                      \
   : c >= '0' && c <= '9' ? c - '0' + 52                                      \
                          : 63)
#define STEP                                                                  \
  {                                                                           \
    char c = *input++;                                                        \
    *output++ = DECODE (c);                                                   \
  }
#define FOUR_TIMES(statement) statement statement statement statement

void
decode_block (const volatile char *input, volatile int *output)
{
  FOUR_TIMES (FOUR_TIMES (STEP STEP STEP))
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: lookup} 32 "gsalookup-details" } } */
/* { dg-final { scan-tree-dump-times {no more table lookups} 1 "gsalookup-details" } } */
