/* Each block is read-only and ends at an inaccessible page, so a wider load or
 * an added store faults.  */
/* { dg-do run } */

#define ACQUIRE_INPUT(index) acquire_block (index)

#include "support/driver.h"
#include <sys/mman.h>
#include <unistd.h>

[[gnu::noipa]] const struct block *
acquire_block (unsigned index)
{
  static char *page;
  size_t page_size = sysconf (_SC_PAGESIZE);
  if (!page)
    page = mmap (nullptr, 2 * page_size, PROT_NONE,
                 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  struct block *block = (struct block *)(page + page_size) - 1;
  if (mprotect (page, page_size, PROT_READ | PROT_WRITE) != 0)
    abort ();
  *block = blocks[index];
  if (mprotect (page, page_size, PROT_READ) != 0)
    abort ();
  return block;
}
