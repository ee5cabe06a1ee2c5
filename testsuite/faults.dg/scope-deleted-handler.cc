// Removing the last clobber of BUFFER before a handler must not let it share
// its slot after GCC has deleted that handler.
// { dg-do run { target { lp64 } } }

#include <string.h>
typedef long vector __attribute__ ((vector_size (16)));
union pair { vector lanes; char *pointers[2]; } published;
int is_corrupted, total;
char *last_buffer;
static void publish_pointers (char *first, char *second)
{ pair value; value.pointers[0] = first; value.pointers[1] = second; published.lanes = value.lanes; }
__attribute__ ((noipa)) void fill_buffers (char *other) noexcept
{ memset (published.pointers[0], 1, 64);
  memset (other, 2, 64);
  is_corrupted |= published.pointers[0][0] != 1; }
__attribute__ ((noipa, pure)) int has_buffer () noexcept { return published.pointers[0] != 0; }
__attribute__ ((noipa)) void log_total () { total++; }
static int read_state (int is_verbose) noexcept
{ if (is_verbose) { log_total (); log_total (); log_total (); log_total (); log_total (); log_total (); } return has_buffer (); }
static void check_state (int is_verbose)
{ if (is_verbose) { log_total (); log_total (); log_total (); log_total (); log_total (); log_total (); } }
static int is_verbose;
__attribute__ ((noipa)) int run_scopes (char *second, int depth)
{
  int pair[2] = { depth, 2 };
  total += pair[depth & 1];
  if (depth) return run_scopes (second, depth - 1) ^ 1;
  int result = 0;
  for (int i = 0; i < 2; i++)
    { char buffer[64];
      publish_pointers (buffer, second);
      if (i)
        { { char other[64]; fill_buffers (other); }
          last_buffer = buffer;
          result += has_buffer ();
          break; }
      result = read_state (is_verbose);
    }
  try { check_state (is_verbose); } catch (...) { total = 0; }
  return result;
}
int main () { run_scopes (0, 0); if (is_corrupted) __builtin_abort (); }
