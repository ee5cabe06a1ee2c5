/* A ring buffer slot is read before a volatile store releases it.  */
/* { dg-options "-O2" } */

struct message
{
  int length, words[16];
} ring[8];
volatile unsigned tail;

int
released (void)
{
  struct message message = ring[tail & 7];
  tail++;
  return message.words[message.length & 15];
}

int
kept (void)
{
  struct message message = ring[tail & 7];
  return message.words[message.length & 15];
}

/* { dg-final { scan-tree-dump-times "Transformation \\d+: relay" 1 "sroa-details" } } */
