/* A second thread reads and writes the neighbors of promoted members, and one
   that is promoted but that this run does not access.  A page fault lets it do
   so in the middle of the copy.  It also reads the other members whenever the
   loop synchronizes with it.  */
/* { dg-do run { target native } } */
/* { dg-additional-options "-pthread" } */

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static struct state
{
  unsigned char low_neighbor, sum, high_neighbor, optional;
  unsigned count;
} shared;

enum request
{
  REQUEST_NONE,
  REQUEST_NEIGHBORS,
  REQUEST_ALL_MEMBERS
};

static atomic_int request;
static unsigned char *protected_page;

static inline void
run_other_thread (enum request value)
{
  atomic_store (&request, value);
  while (atomic_load (&request))
    sched_yield ();
}

[[gnu::noipa]] void
fill_bytes (struct state *s, unsigned char *bytes, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (__builtin_expect (bytes[i] == 7, 1))
        s->optional = s->optional * 3;
      s->sum += 2;
      s->count++;
      bytes[i] = 1;
      if (__builtin_expect_with_probability (i % 100 == 99, 0, 0.99))
        run_other_thread (REQUEST_ALL_MEMBERS);
    }
}

static void *
observe_state (void *)
{
  unsigned char expected = 0;
  for (unsigned count = 100;; sched_yield ())
    {
      enum request value = atomic_load (&request);
      if (value == REQUEST_NONE)
        continue;
      if (shared.low_neighbor != expected || shared.high_neighbor != expected
          || shared.optional != expected)
        abort ();
      shared.low_neighbor = shared.high_neighbor = shared.optional
          = ++expected;
      if (value == REQUEST_ALL_MEMBERS)
        {
          if (shared.count != count || shared.sum != count * 2 % 256)
            abort ();
          count += 100;
        }
      atomic_store (&request, REQUEST_NONE);
    }
  return nullptr;
}

static void
handle_fault (int)
{
  run_other_thread (REQUEST_NEIGHBORS);
  mprotect (protected_page, 1, PROT_READ | PROT_WRITE);
}

int
main (void)
{
  long page_size = sysconf (_SC_PAGESIZE);
  protected_page = mmap (nullptr, 2 * page_size, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  protected_page += page_size;
  mprotect (protected_page, 1, PROT_NONE);
  signal (SIGSEGV, handle_fault);
  pthread_t thread;
  if (pthread_create (&thread, nullptr, observe_state, nullptr) != 0)
    abort ();
  fill_bytes (&shared, protected_page - 150, 400);
  if (shared.optional != 5)
    abort ();
}

/* { dg-final { scan-tree-dump "flagged: 'optional'" "sroaloops-details" } } */
