/* Bytes that the source never stored are zero, padding included.
   { dg-do run }
   { dg-options "-ftrivial-auto-var-init=zero" } */

#include <string.h>

struct record
{
  char tag;
  int value;
  short lanes[4];
};

__attribute__ ((noipa)) void
export (unsigned char *out, int n)
{
  struct record record;
  record.tag = 1;
  if (n > 5)
    record.value = n;
  record.lanes[n & 3] = 0;
  memcpy (out, &record, sizeof record);
}

__attribute__ ((noipa)) struct record
partly_set (int n)
{
  struct record record;
  record.value = n;
  return record;
}

struct reply
{
  char tag;
  long id;
  char text[70];
};

__attribute__ ((noipa)) void
assign (struct reply *out, int n)
{
  struct reply reply;
  reply.tag = reply.id = reply.text[n] = n - 1;
  *out = reply;
}

__attribute__ ((noipa)) void
poison_stack (void)
{
  volatile char junk[256];
  for (int i = 0; i < 256; i++)
    junk[i] = -1;
}

int
main (void)
{
  unsigned char bytes[sizeof (struct record)], expected[sizeof bytes] = { 1 };
  poison_stack ();
  export (bytes, 2);
  poison_stack ();
  struct record record = partly_set (3);
  struct reply reply;
  memset (&reply, -1, sizeof reply);
  assign (&reply, 1);
  return memchr (&reply, 0xff, sizeof reply)
         || memcmp (bytes, expected, sizeof bytes) || record.tag
         || record.lanes[3] || record.value != 3;
}
