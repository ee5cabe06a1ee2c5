/* Reading and writing bit ranges in memory or in replacements.  */

#ifndef SROAGSA_SROA_REWRITE_LOCATION_H
#define SROAGSA_SROA_REWRITE_LOCATION_H

#include "emit/bits.h"
#include "sroa/slice/model.h"

/* One of: a partitioned VARIABLE from OFFSET on; proven MEMORY; the byte FILL,
   repeated.  Bit positions are relative to its start.  */
struct storage_location
{
  const struct variable *variable;
  int64_t offset;
  const struct access_proof *memory; /* With a VARIABLE, for all of it.  */
  ir_value fill;
};

/* Return the location of REF, the TO or FROM of USE.  */
struct storage_location get_operand_location (const struct use *use,
                                              const struct ir_ref *ref);

/* Return the location of VARIABLE from OFFSET on.  */
struct storage_location get_variable_location (const struct variable *variable,
                                               int64_t offset);

/* Return the bits BEGIN to END of LOCATION as TYPE or, if that is null, as an
   unsigned integer.  */
ir_value read_location (ir_editor editor,
                        const struct storage_location *location, int64_t begin,
                        int64_t end, ir_datatype type);

/* Write COUNT FRAGMENTS, which are in order, to the replacements of LOCATION
   that they overlap.  This modifies the offsets in FRAGMENTS.  */
void write_replacements (ir_editor editor,
                         const struct storage_location *location,
                         struct value_fragment *fragments, size_t count);

/* Store FRAGMENT, which has whole bytes, to the memory of LOCATION.  */
void write_memory (ir_editor editor, const struct storage_location *location,
                   struct value_fragment fragment);

/* Call EMIT with DATA at each insertion point that follows SLICE's statement,
   including exception edges unless the slice overwrites.  */
void emit_after_slice (ir_editor editor, const struct slice *slice,
                       void (*emit) (ir_editor, const struct slice *,
                                     const void *data),
                       const void *data);

#endif
