/* The contents of the objects of the escape analysis.  A store adds to the
   values of a cell and never replaces them, so that one state holds for every
   point of the function.  */

#ifndef SROAGSA_ANALYSIS_MEMORY_STATE_H
#define SROAGSA_ANALYSIS_MEMORY_STATE_H

#include "analysis/capture.h"
#include "analysis/value-set.h"

struct memory_state
{
  bool is_changed;
  ir_stmt current_stmt; /* The cause of any escape.  */
};

/* SIZE bytes at POINTER; with IS_INEXACT, some of them.  A negative SIZE has
   no bound.  */
struct memory_access
{
  struct value_set pointer;
  int64_t size;
  bool is_inexact;
};

/* Return the bytes that ACCESS touches at ADDRESS, one of its pointer's.  */
struct byte_range get_accessed_range (const struct memory_access *access,
                                      const struct address *address);

bool do_ranges_overlap (struct byte_range a, struct byte_range b);

/* Let the objects that VALUE points to escape for REASON.  */
void escape_value (struct memory_state *state, const struct value_set *value,
                   enum reason_code reason);

struct value_set load_value (const struct memory_access *source);
void store_value (struct memory_state *state,
                  const struct memory_access *destination,
                  const struct value_set *value);
void copy_memory (struct memory_state *state,
                  const struct memory_access *destination,
                  const struct memory_access *source);

/* Whether a cell of HOLDER may point into OBJECT.  */
bool holds_address (const struct memory_object *holder,
                    const struct memory_object *object);

/* Whether POINTER leads, with at most one load, to a private object that holds
   a known function's address: a closure or a coroutine frame.  An allocated
   object with a known vtable counts too.  */
bool reaches_function_pointer (const struct value_set *pointer);

/* Whether a callee with EFFECTS on POINTER would let a further object
   escape.  */
bool would_capture (const struct value_set *pointer,
                    const struct pointer_effects *effects);

void apply_effects (struct memory_state *state,
                    const struct value_set *pointer,
                    const struct pointer_effects *effects);

#endif
