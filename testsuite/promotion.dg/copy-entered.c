/* Results cannot show which version of a loop ran.  Here the loop faults on a
   protected page, and the handler finds that COUNT in memory is behind.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2" } */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static struct state
{
  unsigned char *cursor, *end;
  long count, checksum;
} state;

static unsigned char *protected_page;
static long page_size;
static volatile long observed_count;

static void
handle_fault (int)
{
  observed_count = state.count;
  mprotect (protected_page, page_size, PROT_READ | PROT_WRITE);
}

[[gnu::noipa]] void
fill_with_range_test (struct state *s, const unsigned char *, long n)
{
  for (long i = 0; i < n; i++)
    {
      *s->cursor++ = 1;
      s->count++;
    }
}

[[gnu::noipa]] void
fill_with_inner_tests (struct state *s, const unsigned char *input, long n)
{
  for (long i = 0; i * i < n * n; i++)
    {
      s->checksum += input[i * i / (n * n)];
      *s->cursor++ = 1;
      s->count++;
    }
}

[[gnu::noipa]] void
grow (struct state *s)
{
  s->end += 4 * page_size;
}

[[gnu::noipa]] void
fill_with_call (struct state *s, const unsigned char *, long n)
{
  for (long i = 0; i < n; i++)
    {
      if (s->cursor == s->end)
        grow (s);
      *s->cursor++ = 1;
      s->count++;
    }
}

const void *addresses[] = { &page_size, &state.count };

/* Only one early iteration overlaps.  */
[[gnu::noipa]] void
fill_after_overlap (struct state *s, const unsigned char *, long n)
{
  for (long i = 0; i * i < n * n; i++)
    {
      s->checksum += *(const unsigned char *)addresses[i == 5];
      *s->cursor++ = 1;
      s->count++;
    }
}

static void
check_copy_entered (void (*fill) (struct state *, const unsigned char *, long),
                    const char *name)
{
  mprotect (protected_page, page_size, PROT_NONE);
  unsigned char *start = protected_page - page_size;
  state = (struct state){ start, start + 10, 0, 0 };
  fill (&state, start, page_size + 1);
  if (state.count != page_size + 1 || observed_count >= page_size)
    {
      printf ("%s: count was %ld at the fault\n", name, observed_count);
      exit (1);
    }
}

int
main (void)
{
  page_size = sysconf (_SC_PAGESIZE);
  protected_page = mmap (nullptr, 2 * page_size, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  protected_page += page_size;
  sigaction (SIGSEGV, &(struct sigaction){ .sa_handler = handle_fault },
             nullptr);
  check_copy_entered (fill_with_range_test, "fill_with_range_test");
  check_copy_entered (fill_with_inner_tests, "fill_with_inner_tests");
  check_copy_entered (fill_with_call, "fill_with_call");
  check_copy_entered (fill_after_overlap, "fill_after_overlap");
}

/* { dg-final { scan-tree-dump-times "0 before it, 2 in it" 2 "sroaloops-details" } } */
