/* The input is stored as floats just before and after memcpy reads it.  A load
 * that claims the type of the element makes the first store dead.  */
/* { dg-do run } */

/* Both point to STORAGE.  */
extern float *typed_input;
extern void *untyped_input;

#define LAST_FLOAT (typed_input[sizeof (struct block) / sizeof (float) - 1])
#define READ_INPUT(destination, source)                                       \
  memcpy (&(destination), &(source), sizeof (destination))
#define ACQUIRE_INPUT(index) (LAST_FLOAT = 1.37f * (index + 1), untyped_input)
#define RELEASE_INPUT(input) (LAST_FLOAT = 0)

#include "support/driver.h"

static float storage[sizeof (struct block) / sizeof (float)];
float *typed_input = storage;
void *untyped_input = storage;
