/* A computed goto ends the second lifetime of BUFFER without a clobber, so the
   clobber of the first lifetime appears to be the last one.  */
/* { dg-do run } */
#include <string.h>
typedef long vector __attribute__ ((vector_size (16)));
union pair { vector lanes; char *pointers[2]; } published;
int is_corrupted;
static void publish_pointers (char *first, char *second)
{ union pair pair; pair.pointers[0] = first; pair.pointers[1] = second; published.lanes = pair.lanes; }
__attribute__ ((noipa)) int fill_buffers (char *other)
{ memset (published.pointers[0], 1, 64);
  memset (other, 2, 64);
  is_corrupted |= published.pointers[0][0] != 1; return 0; }
__attribute__ ((noipa, pure)) int has_buffer (void) { return published.pointers[0] != 0; }
__attribute__ ((noipa)) int run_scopes (char *second)
{ static void *const labels[] = { &&succeeded, &&failed };
  int result = 0;
  for (int i = 0; i < 2; i++)
    { char buffer[64];
      publish_pointers (buffer, second);
      if (i) { char other[64]; goto *labels[fill_buffers (other)]; }
      result = has_buffer ();
    }
succeeded: return result;
failed: return -1; }
int main (void) { run_scopes (0); if (is_corrupted) __builtin_abort (); }
