/* Instrumentation adds calls between the store of the address and the clobber.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -fsanitize=thread" } */

#include <string.h>
typedef long vector __attribute__ ((vector_size (16)));
union pair { vector lanes; char *pointers[2]; } published;
int is_corrupted;
static void publish_pointers (char *first, char *second)
{ union pair pair; pair.pointers[0] = first; pair.pointers[1] = second; published.lanes = pair.lanes; }
__attribute__ ((noipa, pure)) int has_buffer (void) { return published.pointers[0] != 0; }
__attribute__ ((noipa)) void fill_buffers (char *other)
{ memset (published.pointers[0], 1, 64);
  memset (other, 2, 64);
  is_corrupted |= published.pointers[0][0] != 1; }
int total;
__attribute__ ((noipa)) void run_scopes (char *second)
{ for (int i = 0; i < 2; i++)
    { char buffer[64];
      publish_pointers (buffer, second);
      if (i == 0) total = has_buffer ();
      else { char other[64]; fill_buffers (other); }
    }
}
int main (void) { run_scopes (0); if (is_corrupted) __builtin_abort (); }
