/* Linked into programs that the checker has instrumented.  At exit it appends
   what it saw to the file named by $GSA_COUNTS.  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned char was_reached[1 << 20];
static unsigned long long reached, comparisons;

void
gsa_check (uint64_t site, uint64_t applies, uint64_t found, uint64_t expected)
{
  if (!applies)
    return;
  if (found != expected)
    {
      dprintf (2, "MISMATCH at gate %llu: %#llx, but %#llx arrived\n",
               (unsigned long long)site, (unsigned long long)found,
               (unsigned long long)expected);
      _Exit (99);
    }
  comparisons++;
  reached += !was_reached[site % sizeof was_reached];
  was_reached[site % sizeof was_reached] = 1;
}

static void __attribute__ ((destructor))
report (void)
{
  const char *name = getenv ("GSA_COUNTS");
  FILE *file = name ? fopen (name, "a") : NULL;
  if (!file)
    return;
  fprintf (file, "reached %llu\ncomparisons %llu\n", reached, comparisons);
  fclose (file);
}
