/* The function, its variables and the layout of their types.  */

#ifndef SROAGSA_IR_QUERY_VARIABLE_H
#define SROAGSA_IR_QUERY_VARIABLE_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

struct ir_optimization
{
  int level;
  bool for_size;
  bool runs_full_pipeline; /* Not at -O0 or -Og.  */
  bool optimizes_sibling_calls;
  bool converts_switches; /* To tables: -ftree-switch-conversion.  */

  bool has_inlined;         /* The IPA inliner has run on the function.  */
  bool has_lowered_vectors; /* No scalar replacement of GCC's or ours
                               follows.  */
  bool is_streamed;         /* For LTO, so other units will join this one.  */
  bool is_checking;         /* -fchecking.  */
};

/* The current function's options.  This does not read its body.  */
struct ir_optimization ir_get_optimization (void);

struct ir_function_properties
{
  bool for_size;
  bool has_gcc_sra;
  bool vectorizes_loops;
  bool may_add_calls;       /* To the C library.  */
  bool may_add_static_data; /* That it writes without synchronization.  */
  bool checks_memory;       /* A sanitizer instruments its accesses.  */
  bool protects_stack;      /* An overrun must reach the stack's canary.  */
  bool initializes_padding; /* -ftrivial-auto-var-init.  */
  bool returns_twice;       /* setjmp, a non-local goto or a transaction.  */
  bool has_nonlocal_label, uses_transactions;
  bool has_abnormal_edges;
  bool has_forced_label; /* Its address is or was taken.  */
  bool is_position_independent;
  bool is_constructor;
  bool has_memory_asm; /* An asm that may read or write memory.  */
  bool has_asm_label;  /* An asm that may define one, and so be unique.  */
  bool has_non_call_handlers; /* Accesses may throw to handlers or cleanups. */
  bool has_musttail;
  bool has_aggregate_musttail; /* With an argument or result in memory.  */
  bool big_endian;
  int64_t word_bits;
};

struct ir_function_properties ir_describe_function (void);

struct ir_variable_info
{
  ir_datatype type;
  int64_t bits; /* Negative if not a constant.  */
  bool is_parameter, is_result;
  bool is_user_variable;        /* Written in the source, not a temporary.  */
  bool has_registers_attribute; /* Has the attribute sroagsa_registers.  */
  bool gets_register;  /* GCC itself can keep all of it in registers.  */
  bool has_no_warning; /* GCC does not report it as uninitialized.  */
  bool is_volatile;    /* Or atomic.  */
  bool is_atomic;
  bool is_hard_register, is_va_list;
  bool is_required_by_gcc; /* Its passes find it by name or by attribute.  */
};

bool ir_is_local (ir_decl decl);
/* Whether DECL is a local variable that no pointer can reach.  */
bool ir_is_unaliased_variable (ir_decl decl);
bool ir_is_read_only_global (ir_decl decl);
struct ir_variable_info ir_describe_variable (ir_decl decl);
const char *ir_get_variable_name (ir_decl decl);
unsigned ir_get_variable_id (ir_decl decl);

/* The same for all inlined copies of one variable of the source.  */
unsigned ir_get_variable_origin (ir_decl decl);

/* A scalar member.  Bit-fields come as their bytes, with no type.  */
struct ir_leaf
{
  int64_t begin, end;
  ir_datatype type;
};

/* Store the members of TYPE that overlap the bits BEGIN to END, those of every
   member of a union among them.  Return how many, or -1 if more than
   CAPACITY.  */
int ir_get_leaves (ir_datatype type, int64_t begin, int64_t end,
                   struct ir_leaf *leaves, int capacity);

struct ir_contents
{
  bool has_volatile, has_atomic;
  bool has_reverse_order; /* Of scalar storage.  */
  bool has_union;
  bool has_padded_bit_int; /* A _BitInt with fewer value bits than storage.  */
  bool has_overlays; /* A union with two or more members that hold data.  */
};

struct ir_contents ir_get_type_contents (ir_datatype type);

/* Warn at DECL, which has the attribute sroagsa_registers.  */
void ir_warn_in_memory (ir_decl decl, const char *reason);

C_DECLS_END

#endif
