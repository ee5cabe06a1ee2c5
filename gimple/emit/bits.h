/* Extracting and combining values in their memory layout: with shifts and
   masks for integers, and by lanes for vectors.  */

#ifndef SROAGSA_EMIT_BITS_H
#define SROAGSA_EMIT_BITS_H

#include "ir/query/operation.h"

/* VALUE stands for the bits BEGIN to END of some object.  */
struct value_fragment
{
  int64_t begin, end;
  ir_value value;
};

void set_byte_order (bool big_endian);

/* Return the bits BEGIN to END, which COUNT FRAGMENTS cover in order, as TYPE
   or, if that is null, as an unsigned integer.  */
ir_value read_bits (ir_editor editor, const struct value_fragment *fragments,
                    size_t count, int64_t begin, int64_t end,
                    ir_datatype type);

/* Return WHOLE's value with the bits that it shares with SOURCE replaced.  */
ir_value write_bits (ir_editor editor, struct value_fragment whole,
                     struct value_fragment source);

/* Like write_bits for a SOURCE within WHOLE, but apply the difference with OP,
   which is IR_ADD or IR_XOR.  If SOURCE was computed from the old bits by OP,
   they cancel and no mask remains.  */
ir_value update_bits (ir_editor editor, struct value_fragment whole,
                      struct value_fragment source, enum ir_operator op);

/* Return the least power of two that is at least SIZE and at least 8.  */
int64_t get_container_bits (int64_t size);

/* Return the end of the widest integer access from BEGIN that ends by END.  */
int64_t get_chunk_end (int64_t begin, int64_t end);

#endif
