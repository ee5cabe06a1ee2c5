/* A function that may recurse through another unit, or through a callee's
   indirect call, gets no large buffer: 20,000 frames fit in a stack of 8 MiB
   only without one.  */
/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-additional-sources "support/visit.c" } */
/* { dg-final { scan-tree-dump-times {may be recursive through another unit} 4 "heap-details" } } */
/* { dg-final { scan-tree-dump-times {moved allocations of up to 512} 2 "heap-details" } } */
/* { dg-final { scan-tree-dump-times {moved an allocation of 32 bytes} 1 "heap-details" } } */

#include <stdio.h>
#include <stdlib.h>

typedef void visitor (int depth, size_t size);
void visit_node (int depth, size_t size);
void call_visitor (visitor *visit, int depth, size_t size);
[[noreturn]] void report_error (void);

static long character_count;
static visitor *volatile current_visitor;

[[gnu::noinline]] static void
call_current_visitor (int depth, size_t size)
{
  current_visitor (depth, size);
}

#define DEFINE(name, request, statement)                                      \
  __attribute__ ((noinline)) void name (int depth, size_t size)               \
  {                                                                           \
    char *text = malloc (request);                                            \
    character_count += snprintf (text, size, "%d", depth & 7);                \
    free (text);                                                              \
    if (depth > 1)                                                            \
      statement;                                                              \
  }

DEFINE (recurse_by_name, size, (visit_node (depth - 1, size), rand ()))
DEFINE (recurse_in_callee, size,
        (call_current_visitor (depth - 1, size), rand ()))

/* The local prevents a tail call.  */
static int *volatile last_depth;
DEFINE (recurse_in_tail_position, size,
        (last_depth = &depth, call_current_visitor (depth - 1, size)))

/* A static function is reached through its caller.  */
static visitor forward_call;
static DEFINE (recurse_from_caller, size,
               (call_visitor (forward_call, depth - 1, size), rand ()))

    static void forward_call (int depth, size_t size)
{
  recurse_from_caller (depth, size);
}

DEFINE (use_small_block, 32, call_current_visitor (depth - 1, size))
DEFINE (call_runtime, size, (rand () < 0 ? report_error () : (void)0))
static DEFINE (call_from_main, size, visit_node (depth - 1, size))

    static void check_visitor (visitor *visit)
{
  character_count = 0;
  current_visitor = visit;
  visit (20000, 8);
  if (character_count != 20000)
    abort ();
}

int
main (int argc, char **)
{
  check_visitor (recurse_by_name);
  check_visitor (recurse_in_callee);
  check_visitor (recurse_in_tail_position);
  check_visitor (forward_call);
  check_visitor (use_small_block);
  call_from_main (argc + 1, argc + 7);
}
