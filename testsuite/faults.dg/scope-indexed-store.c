/* IVOPTs rewrites the store of BUFFER's address, so that count_request may overwrite it.  */
/* { dg-do run { target { lp64 } } } */

#include <string.h>
typedef long vector __attribute__ ((vector_size (16)));
struct channel { long request_count; vector published; };
int is_corrupted, total;
static void publish_pointers (struct channel *channel, char *first, char *second)
{ union { vector lanes; char *pointers[2]; } pair; pair.pointers[0] = first; pair.pointers[1] = second; channel->published = pair.lanes; }
__attribute__ ((noinline)) void count_request (struct channel *channel) { channel->request_count += channel->published[0] != 0; }
__attribute__ ((noipa)) void fill_buffers (struct channel *channel, char *other)
{ memset ((char *) channel->published[0], 1, 64);
  memset (other, 2, 64);
  is_corrupted |= *(char *) channel->published[0] != 1; }
__attribute__ ((noipa)) void log_channel (struct channel *channel) {}
__attribute__ ((noipa)) void run_scopes (struct channel *channels, long count, char *second)
{ for (long k = 1; k < count; k++)
    { log_channel (&channels[k - 1]);
#pragma GCC unroll 2
      for (int i = 0; i < 2; i++)
        { char buffer[64];
          publish_pointers (&channels[k], buffer, second);
          if (i == 0) count_request (&channels[k]);
          else { char other[64]; fill_buffers (&channels[k], other); total++; }
        } }
}
int main (void) { struct channel channels[3] = {}; run_scopes (channels, 3, 0); if (is_corrupted) __builtin_abort (); }
