// An exception ends the lifetime of an inlined parameter without a clobber.
// { dg-do run }
#include <string.h>
struct buffer { char bytes[64]; } source;
char *current_buffer;
int total;
struct point { int x, y, z, w; };
__attribute__ ((noipa)) void consume_point (point value) noexcept { total += value.x; }
__attribute__ ((noipa)) void check_buffers (char *other) noexcept
{ memset (other, 99, 64);
  if (current_buffer[0] != 3) __builtin_abort (); }
__attribute__ ((noipa)) void throw_if_last (int index) { if (index == 3) throw 1; }
__attribute__ ((always_inline)) static inline void check_on_exception (int *is_active)
{ if (*is_active) { char other[64]; check_buffers (other); } }
__attribute__ ((always_inline)) static inline void process_copy (buffer copy, int index)
{
  int is_active __attribute__ ((cleanup (check_on_exception))) = 1;
  copy.bytes[0] = index;
  current_buffer = copy.bytes;
  throw_if_last (index);
  is_active = 0;
  current_buffer = copy.bytes;
}
__attribute__ ((noipa)) void run_scopes (int count)
{
  point origin = { count, 1, count + 1, 2 };
  consume_point (origin);
  try { for (int i = 0; i < count; i++) process_copy (source, i); } catch (...) { total++; }
}
int main () { run_scopes (5); }
