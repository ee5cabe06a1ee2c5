/* Run every kernel of kernels.h under one hazard, and compare its result with
   that of the same source compiled at -O0 without the plugin.

   A test defines some of the macros below to introduce its hazard, and then
   includes this file.  With none defined, every transformation applies.  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The type that the kernels copy and store.  It encodes a key below 128.  */
#ifndef ELEMENT
#define ELEMENT                                                               \
  struct                                                                      \
  {                                                                           \
    uint16_t key;                                                             \
  }
#endif
#ifndef SET_KEY
#define SET_KEY(element, value) ((element).key = (value))
#define GET_KEY(element) ((element).key)
#endif

/* An expression that accesses ELEMENT with a type that it does not hold.  It
   is never executed, but the compiler cannot prove that.  */
#ifdef INACTIVE_MEMBERS
#define MAYBE_READ(element)                                                   \
  (sum += is_never_set ? INACTIVE_MEMBERS (element) : 0)
#else
#define MAYBE_READ(element) ((void)0)
#endif

/* Copy from the input block.  */
#ifndef READ_INPUT
#define READ_INPUT(destination, source) ((destination) = (source))
#endif

/* ACQUIRE_INPUT returns the block of iteration INDEX.  RELEASE_INPUT follows
   the last read of that block, while locals that were read from it are live.
   It may invalidate the block, or leave the loop.  */
#ifndef ACQUIRE_INPUT
#define ACQUIRE_INPUT(index) (&blocks[index])
#endif
#ifndef RELEASE_INPUT
#define RELEASE_INPUT(input) ((void)0)
#endif

/* Text around the loop over the blocks.  */
#ifndef END_LOOP
#define BEGIN_LOOP
#define END_LOOP
#endif

/* The header of the statement that contains a kernel's locals.  */
#ifndef FOR_EACH_SCOPE
#define FOR_EACH_SCOPE()
#endif

#define FOR_EACH_INPUT(input)                                                 \
  BEGIN_LOOP                                                                  \
  for (unsigned index = 0; index < block_count; index++)                      \
    if (const struct block *input = ACQUIRE_INPUT (index); true)

enum
{
  BLOCK_COUNT = 24,
  BLOCK_LENGTH = 48
};

typedef ELEMENT element;

struct block
{
  element items[BLOCK_LENGTH];
};

struct pair
{
  element first, second;
};

/* Its size is no power of two, so it has no integer mode.  */
struct triple
{
  element first, second, third;
};

struct state
{
  element last;
  unsigned a, b, c, d;
};

struct block blocks[BLOCK_COUNT];
bool is_never_set;

/* Defined by the tests whose ACQUIRE_INPUT calls it.  */
const struct block *acquire_block (unsigned index);

[[gnu::noipa]] static unsigned
hash_triple (struct triple triple)
{
  return (GET_KEY (triple.first) * 131 + GET_KEY (triple.second)) * 131
         + GET_KEY (triple.third);
}

static struct state *captured_state;

[[gnu::noipa]] static void
update_state (struct state *state)
{
  captured_state = state;
  state->a += GET_KEY (state->last);
  SET_KEY (state->last, state->b & 127);
}

static struct kernel
{
  const char *name;
  unsigned (*optimized) (unsigned, unsigned);
  unsigned (*reference) (unsigned, unsigned);
} kernels[64];
static unsigned kernel_count;

#define REFERENCE [[gnu::optimize ("O0"), gnu::no_sroagsa]]
#define HELPER(name) reference_##name
#define HELPER_ATTRIBUTES REFERENCE
#define KERNEL(name)                                                          \
  REFERENCE unsigned reference_##name (unsigned block_count, unsigned length)
#include "kernels.h"

#undef HELPER
#undef HELPER_ATTRIBUTES
#undef KERNEL
#define HELPER(name) name
#define HELPER_ATTRIBUTES
#define KERNEL(name)                                                          \
  [[gnu::noipa]] unsigned name (unsigned block_count, unsigned length);       \
  [[gnu::constructor]] static void register_##name (void)                     \
  {                                                                           \
    kernels[kernel_count++]                                                   \
        = (struct kernel){ #name, name, reference_##name };                   \
  }                                                                           \
  unsigned name (unsigned block_count, unsigned length)
#include "kernels.h"

/* Fill the stack below the caller with a byte that is no valid bool.  */

[[gnu::noipa]] static void
poison_stack (void)
{
  char bytes[4096];
  memset (bytes, 0xa6, sizeof bytes);
  __asm__ volatile ("" : : "r"(bytes) : "memory");
}

int
main (void)
{
  unsigned seed = 1;
  for (unsigned i = 0; i < BLOCK_COUNT; i++)
    for (unsigned j = 0; j < BLOCK_LENGTH; j++)
      {
        seed = seed * 1664525 + 1013904223;
        SET_KEY (blocks[i].items[j], seed >> 25);
      }

  static const unsigned lengths[] = { 1, 7, BLOCK_LENGTH };
  int status = EXIT_SUCCESS;
  for (const struct kernel *kernel = kernels; kernel->name; kernel++)
    for (unsigned count = 0; count <= BLOCK_COUNT; count += BLOCK_COUNT / 2)
      for (unsigned i = 0; i < sizeof lengths / sizeof *lengths; i++)
        {
          unsigned expected = kernel->reference (count, lengths[i]);
          poison_stack ();
          unsigned actual = kernel->optimized (count, lengths[i]);
          if (actual != expected)
            {
              printf ("%s (%u, %u) returned %u, expected %u\n", kernel->name,
                      count, lengths[i], actual, expected);
              status = EXIT_FAILURE;
            }
        }
  return status;
}
