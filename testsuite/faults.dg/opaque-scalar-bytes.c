/* No function reads an uninitialized byte.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-Wall -ftrivial-auto-var-init=zero" } */

#include <string.h>
long double load_long_double (const void *source, size_t length)
{ long double value; memcpy (&value, source, length); return value; }
_Float16 store_bytes (int index, int byte)
{ _Float16 value; ((char *) &value)[index] = byte; ((char *) &value)[index ^ 1] = 0; return value; }
