/* Copies and fills of run-time length give the result of memcpy and memset,
   and read no further.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#include "check.h"
#include <sys/mman.h>
#include <unistd.h>

#define DEFINE(size, offset)                                                  \
  OPAQUE void copy_##size (char *out, const char *p, size_t n)                \
  {                                                                           \
    char b[size] IN_REGISTERS;                                                \
    memcpy (b, "abcdefghijklmnop", size);                                     \
    memcpy (b + offset, p, n);                                                \
    memcpy (out, b, size);                                                    \
  }                                                                           \
  OPAQUE void fill_##size (char *out, int byte, size_t n)                     \
  {                                                                           \
    char b[size] IN_REGISTERS;                                                \
    memcpy (b, "abcdefghijklmnop", size);                                     \
    memset (b + offset, byte, n);                                             \
    memcpy (out, b, size);                                                    \
  }
#define TRY(size, offset)                                                     \
  for (size_t n = 0; n <= size - offset; n++)                                 \
    {                                                                         \
      char actual[size], expected[] = "abcdefghijklmnop";                     \
      copy_##size (actual, end - n, n);                                       \
      memcpy (expected + offset, end - n, n);                                 \
      CHECK (memcmp (actual, expected, size) == 0);                           \
      fill_##size (actual, -3, n);                                            \
      memset (expected + offset, -3, n);                                      \
      CHECK (memcmp (actual, expected, size) == 0);                           \
    }
DEFINE (3, 0)
DEFINE (8, 0)
DEFINE (13, 2)
DEFINE (16, 0)

int
main (void)
{
  size_t page = sysconf (_SC_PAGESIZE);
  char *end = (char *)mmap (0, 2 * page, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
              + page;
  CHECK (mprotect (end, page, PROT_NONE) == 0);
  for (int i = 1; i <= 16; i++)
    end[-i] = (char)(0x80 + i);
  TRY (3, 0) TRY (8, 0) TRY (13, 2) TRY (16, 0)
}

/* { dg-final { scan-tree-dump-times "run-time length into 'b'" 8 "sroa-details" } } */
