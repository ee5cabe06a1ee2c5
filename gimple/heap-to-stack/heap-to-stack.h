/* The passes that move short-lived allocations to the stack.  */

#ifndef SROAGSA_HEAP_TO_STACK_HEAP_TO_STACK_H
#define SROAGSA_HEAP_TO_STACK_HEAP_TO_STACK_H

/* In the whole unit, inline the calls that hide allocations and closures. This
   runs between GCC's early optimizations and its interprocedural passes.  */
void expose_allocations (void);

/* Move the allocations of the current function.  SPLIT_LOCALS is called after
   each step that creates locals with no fallback.  */
void move_allocations (void (*split_locals) (void));

#endif
