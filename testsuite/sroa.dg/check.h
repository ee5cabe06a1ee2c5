/* Macros shared by the tests.  */

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define OPAQUE __attribute__ ((noipa))
#define CHECK(condition) ((condition) ? (void)0 : abort ())

/* Marks a local that must be promoted: otherwise the test gets a warning.  */
#ifdef __OPTIMIZE_SIZE__
#define IN_REGISTERS
#else
#define IN_REGISTERS __attribute__ ((sroagsa_registers))
#endif
