/* A complete description of types, for the exports.  */

#ifndef SROAGSA_IR_QUERY_DATATYPE_H
#define SROAGSA_IR_QUERY_DATATYPE_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

enum ir_datatype_kind : uint8_t
{
  IR_DATATYPE_VOID,
  IR_DATATYPE_BOOLEAN,
  IR_DATATYPE_INTEGER,
  IR_DATATYPE_ENUM,
  IR_DATATYPE_POINTER,
  IR_DATATYPE_FLOAT,
  IR_DATATYPE_COMPLEX,
  IR_DATATYPE_VECTOR,
  IR_DATATYPE_ARRAY,
  IR_DATATYPE_RECORD,
  IR_DATATYPE_UNION,
  IR_DATATYPE_FUNCTION,
  IR_DATATYPE_OTHER
};

struct ir_datatype_layout
{
  enum ir_datatype_kind kind;
  unsigned uid;     /* The same for all qualified variants.  */
  int64_t bit_size; /* Negative if it is not a constant.  */
  /* The value bits of an integer or pointer, or the significand bits of a
     binary float; else 0.  */
  unsigned precision;
  bool is_signed;
  bool is_overflow_undefined; /* In the current function.  */
  /* The pointee, the element or a function's result; else null.  */
  ir_datatype element;
};

struct ir_datatype_layout ir_describe_datatype (ir_datatype type);

/* Return the name of TYPE without qualifiers, from malloc.  */
char *ir_get_datatype_text (ir_datatype type);

struct ir_member
{
  const char *name; /* Null if it has none.  */
  ir_datatype type;
  int64_t bit_offset, bit_size; /* Negative if they are not constants.  */
};

/* Call VISIT for each data member of the record or union TYPE.  */
void ir_visit_members (ir_datatype type,
                       void (*visit) (const struct ir_member *, void *),
                       void *data);

struct ir_data_model
{
  unsigned pointer_bits;
  bool is_big_endian;
  bool has_excess_precision; /* Floats are computed in a wider format.  */
};

struct ir_data_model ir_get_data_model (void);

C_DECLS_END

#endif
