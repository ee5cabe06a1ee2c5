/* After its release, another thread overwrites the block, so a load must not
 * move below the synchronization.  */
/* { dg-do run { target native } } */
/* { dg-additional-options "-pthread" } */

#include <pthread.h>
#include <semaphore.h>

static sem_t released, overwritten;

#define ACQUIRE_INPUT(index) acquire_block (index)
#define RELEASE_INPUT(input) (sem_post (&released), sem_wait (&overwritten))

#include "support/driver.h"

static struct block shared_block;

[[gnu::noipa]] const struct block *
acquire_block (unsigned index)
{
  shared_block = blocks[index];
  return &shared_block;
}

static void *
overwrite_blocks (void *)
{
  while (sem_wait (&released) == 0)
    {
      memset (&shared_block, 0, sizeof shared_block);
      sem_post (&overwritten);
    }
  abort ();
}

[[gnu::constructor]] static void
start_thread (void)
{
  pthread_t thread;
  sem_init (&released, 0, 0);
  sem_init (&overwritten, 0, 0);
  if (pthread_create (&thread, nullptr, overwrite_blocks, nullptr) != 0)
    abort ();
}
