/* What a statement does to memory and with addresses.  */

#ifndef SROAGSA_IR_QUERY_STATEMENT_H
#define SROAGSA_IR_QUERY_STATEMENT_H

#include "ir/query/handles.h"
#include "support/reason.h"

C_DECLS_BEGIN

/* Stands for "no bound" in offsets; sums of a few do not overflow.  */
#define IR_UNBOUNDED_OFFSET ((int64_t)1 << 50)

/* A distance in bits, from MIN to MAX.  If INDEX is set the distance is
   BASE + INDEX * SCALE, and differs from BASE by a multiple of STEP.  */
struct ir_offset
{
  int64_t min, max;
  bool is_variable; /* It depends on an SSA name, even if MIN equals MAX.  */
  ir_value index;
  int64_t base, scale, step;
};

/* A memory location: OFFSET from DECL or POINTER, or from neither if the base
   is a constant.  */
struct ir_ref
{
  ir_decl decl;
  ir_value pointer;
  struct ir_offset offset;
  int64_t size;     /* In bits; negative if not a constant.  */
  ir_datatype type; /* Null for plain bytes.  */
  /* Must be accessed as it is: volatile, in reverse storage order, in another
     address space, outside its array, and the like.  */
  bool is_opaque_access;
  enum reason_code opaque_reason;
  bool is_bit_field; /* It has no address.  */
  /* For plugin/: the reference, or with BY_ADDRESS a pointer to it.  */
  ir_value source;
  bool by_address;
};

enum ir_stmt_kind
{
  IR_LOAD,          /* RESULT = FROM */
  IR_STORE,         /* TO = VALUE */
  IR_COPY,          /* TO = FROM, memcpy, memmove */
  IR_FILL,          /* TO = {}, memset with the byte VALUE */
  IR_COMPARE,       /* RESULT = memcmp (TO, FROM) */
  IR_CLOBBER,       /* TO's value ends.  */
  IR_ADDRESS,       /* RESULT = &FROM, pointer copies and arithmetic */
  IR_POINTER_MERGE, /* RESULT = one of several pointers: a PHI or a select */
  IR_CALL,
  IR_OTHER
};

struct ir_stmt_info
{
  enum ir_stmt_kind kind;
  ir_value result, value;
  struct ir_ref to, from;
  /* The vector or float that an integer load or store really moves, if any. */
  ir_datatype reinterpreted_type;
  ir_value length; /* In bytes, if the size is not a constant.  */
  bool adds, xors; /* A store of the form TO += x, or TO ^= x.  */
  /* A load of raw bytes, as by memcpy, which may be uninitialized.  */
  bool is_untyped;
  bool has_no_warning;   /* A load for which GCC must give none.  */
  bool is_deferred_init; /* A fill that GCC's warnings take for no value.  */
  bool may_overlap;
  bool may_throw;
  bool equality_only; /* A comparison whose sign is unused.  */
  bool ends_storage;  /* A clobber at the end of a scope.  */
  bool is_tail_call;
};

/* A memory operand or address of an IR_CALL or IR_OTHER.  */
struct ir_operand
{
  struct ir_ref ref;
  bool is_address;
  bool reads, writes;
  bool captures; /* The address may be in use after the statement.  */
  unsigned slot; /* Its operand index in the statement.  */
};

/* Number all statements from 1, in order within each block, and visit those
   that name a local variable in memory.  Return one more than the last.  */
unsigned ir_number_statements (void (*visit) (void *data, ir_stmt stmt),
                               void *data);
unsigned ir_get_stmt_number (ir_stmt stmt);

void ir_describe_stmt (ir_stmt stmt, struct ir_stmt_info *info);

/* Addresses that are only compared are not visited.  */
void ir_for_each_operand (ir_stmt stmt,
                          void (*visit) (void *data,
                                         const struct ir_operand *operand),
                          void *data);

/* Where POINTER points, with size 0.  */
struct ir_ref ir_describe_address (ir_value pointer);

/* All of DECL, as bytes that may hold any type.  */
struct ir_ref ir_get_variable_ref (ir_decl decl);

/* Whether POINTER is null or undefined, so that no access goes through it.  */
bool ir_is_null_or_undefined (ir_value pointer);

void ir_for_each_use (ir_value name, void (*visit) (void *data, ir_stmt stmt),
                      void *data);

/* The inputs of a PHI, in edge order; of a select, its two arms; of other
   computations and tests that touch no memory, their SSA names.  A statement
   that is none of these has a count of -1.  */
int ir_get_input_count (ir_stmt stmt);
ir_value ir_get_input (ir_stmt stmt, int i);
bool ir_is_phi (ir_stmt stmt);

/* Whether STMT copies, converts, adds, compares or reduces a value modulo
   another.  */
bool ir_is_counting_step (ir_stmt stmt);

/* Set *MIN and *MAX to bounds on the integer VALUE, within
   IR_UNBOUNDED_OFFSET.  Pointer-sized integers count as signed.  */
void ir_get_value_bounds (ir_value value, int64_t *min, int64_t *max);

/* The name of the function that CALL calls, or null.  */
const char *ir_get_callee_name (ir_stmt call);

/* Store the SSA names from which REF's address is computed.  Return how many,
   or -1 if more than CAPACITY.  */
int ir_get_address_inputs (const struct ir_ref *ref, ir_value *names,
                           int capacity);

bool ir_is_clobber (ir_stmt stmt);

/* If STMT clobbers all of a variable, that variable; else null.  */
ir_decl ir_get_clobbered_variable (ir_stmt stmt);

bool ir_compares_pointers (ir_stmt stmt);

/* Whether another variable of the same type can replace a by-value
   operand of STMT: it is a return or an ordinary call, or null for the
   entry.  */
bool ir_takes_temporary (ir_stmt stmt);

/* If STMT loads an integer only for a store, with no other store in between,
   or is that store: the other of the two.  Else null.  */
ir_stmt ir_get_move_partner (ir_stmt stmt);

/* Whether STMT gives some or all bits of a register another type.  */
bool ir_is_reinterpretation (ir_stmt stmt);

/* The least value, as an unsigned number, that VALUE has at STMT.  */
uint64_t ir_get_minimum_at (ir_value value, ir_stmt stmt);

/* Whether CALL is of malloc, free, or a replaceable operator new or delete. */
bool ir_is_allocator_call (ir_stmt call);

C_DECLS_END

#endif
