/* Unrolling must not give library calls constant arguments that GCC warns
   about.  No mask has bit 1 set.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2 -Wall -Werror" } */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const FLAG_NAMES[4] = { "read", NULL, "write", "exec" };
static const int BLOCK_SIZES[4] = { 16, -1, 64, 128 };

__attribute__ ((noipa)) void
print_flags (const unsigned *masks, int count)
{
  for (int i = 0; i < count; i++)
    for (int bit = 0; bit < 4; bit++)
      if (masks[i] >> bit & 1)
        printf ("%d: %s\n", i, FLAG_NAMES[bit]);
}

__attribute__ ((noipa)) void
allocate_blocks (void **blocks, const unsigned *masks, int count)
{
  for (int i = 0; i < count; i++)
    for (int bit = 0; bit < 4; bit++)
      if (masks[i] >> bit & 1)
        *blocks++ = malloc (BLOCK_SIZES[bit]);
}

static const char TAGS[3][5] = { "RIFF", "WAVE", "data" };

__attribute__ ((noipa)) void
write_tags (char **headers, int count)
{
  for (int i = 0; i < count; i++)
    for (int tag = 0; tag < 3; tag++)
      strncpy (headers[i] + 4 * tag, TAGS[tag], 4);
}
