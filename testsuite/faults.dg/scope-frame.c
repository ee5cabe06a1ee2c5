/* Duplicated scopes share a stack slot and allow a tail call, also in a
   function that is transformed.  */
/* { dg-do run { target x86_64-*-* } } */
/* { dg-options "-O2" } */

#include <stdint.h>

static uintptr_t callee_frame, tail_frame;

__attribute__ ((noipa)) void
fill_buffer (char *buffer, int value)
{
  buffer[0] = value;
  callee_frame = (uintptr_t)__builtin_frame_address (0);
}

__attribute__ ((noipa)) int
finish_request (int offset)
{
  tail_frame = (uintptr_t)__builtin_frame_address (0);
  return offset;
}

#define SCOPE(n)                                                              \
  for (int i = 0; i < 2; i++)                                                 \
    {                                                                         \
      char buffer[256];                                                       \
      fill_buffer (buffer + offset, n + i);                                   \
    }
#define SCOPES                                                                \
  SCOPE (0)                                                                   \
  SCOPE (1) SCOPE (2) SCOPE (3) SCOPE (4) SCOPE (5) SCOPE (6) SCOPE (7)

__attribute__ ((noipa)) int
run_untransformed (int offset)
{
  SCOPES
  return finish_request (offset);
}

__attribute__ ((noipa)) int
run_transformed (int value)
{
  union
  {
    int word;
    char bytes[4];
  } view = { value };
  int offset = view.bytes[0];
  SCOPES
  return finish_request (offset);
}

__attribute__ ((noipa)) void
check_frame (int (*function) (int))
{
  uintptr_t frame = (uintptr_t)__builtin_frame_address (0);
  function (1);
  if (frame - callee_frame > 512 || frame - tail_frame > 128)
    __builtin_abort ();
}

int
main (void)
{
  check_frame (run_untransformed);
  check_frame (run_transformed);
}

/* { dg-final { scan-tree-dump "Transformation \\d+: split" "sroa1-details" } } */
