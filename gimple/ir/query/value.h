/* Types and values.  */

#ifndef SROAGSA_IR_QUERY_VALUE_H
#define SROAGSA_IR_QUERY_VALUE_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

enum ir_type_class
{
  IR_INTEGER, /* Also bool, enumerations and bit-fields.  */
  IR_POINTER,
  IR_FLOAT,
  IR_VECTOR,
  /* A register type that has no integer view: complex, padded floats,
     vector masks and the like.  */
  IR_OPAQUE,
  IR_AGGREGATE
};

struct ir_type_info
{
  enum ir_type_class kind;
  int64_t bits;      /* Size in memory; negative if not a constant.  */
  int64_t precision; /* Bits that hold the value.  */
  ir_datatype lane;  /* A vector's element.  */
  bool holds_floats; /* A float, or a vector of them.  */
  /* Any PRECISION bits survive a move: not so for an enum or an x87 float.  */
  bool keeps_bits;
  bool merges_zeros; /* GCC may take -0.0 for 0.0, as with -ffast-math.  */
};

struct ir_type_info ir_describe_type (ir_datatype type);
ir_datatype ir_get_type (ir_value value);
bool ir_is_same_type (ir_datatype a, ir_datatype b);
ir_datatype ir_get_bool_type (void);
ir_datatype ir_get_size_type (void); /* size_t.  */
ir_datatype ir_get_unsigned_type (int64_t bits);

/* If not, even moving a float may be an error.  */
bool ir_target_has_floats (void);

/* BITS is 32 or 64.  */
ir_datatype ir_get_float_type (int64_t bits);

/* The vector of COUNT LANEs, or null if no register holds it.  */
ir_datatype ir_get_vector_type (ir_datatype lane, int64_t count);

ir_value ir_build_integer (ir_datatype type, uint64_t value);
ir_value ir_build_zero (ir_datatype type);

/* If VALUE is an integer constant, store its low 64 bits, sign-extended from
   its precision if its type is signed.  */
bool ir_get_integer_value (ir_value value, int64_t *result);

/* An SSA name's number, below ir_get_name_limit (); 0 for any other value.  */
unsigned ir_get_name_index (ir_value value);
unsigned ir_get_name_limit (void);

/* The statement that defines VALUE; null for constants, parameters and
   undefined names.  */
ir_stmt ir_get_definition (ir_value value);

ir_value ir_get_address (ir_decl decl);

/* Whether VALUE, in static data, has the bits that it has in code.  */
bool ir_is_static_constant (ir_value value);
bool ir_is_address_constant (ir_value value);

struct ir_table_entry
{
  int64_t offset, size;
  ir_value value; /* A constant; with IS_FILL, the byte.  */
  bool is_fill;
};

/* The real SSA name with number INDEX; null if it is virtual or no longer in
   the function.  */
ir_value ir_get_name (unsigned index);

enum ir_initial_value_kind : uint8_t
{
  IR_INITIALIZED,
  IR_UNINITIALIZED_TEMPORARY, /* A replacement, or one of GCC's.  */
  IR_UNINITIALIZED_VARIABLE,
  IR_DEFERRED_INIT /* -ftrivial-auto-var-init or C++26 fills it.  */
};

enum ir_initial_value_kind ir_get_initial_value_kind (ir_value value);

/* If NAME is the result of realloc or a function like it, the argument that
   the call may free; else null.  */
ir_value ir_get_reallocated_pointer (ir_value name);

/* For a NAME that is not IR_INITIALIZED, a constant that may replace it.  */
ir_value ir_build_initial_value (ir_value name);

/* Return the value that VALUE is a copy of, or else VALUE.  */
ir_value ir_skip_copies (ir_value value);

C_DECLS_END

#endif
