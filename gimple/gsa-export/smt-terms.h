/* Sorts, symbols and operands in the SMT-LIB export.  Terms are text in the
   pool.  */

#ifndef SROAGSA_GSA_EXPORT_SMT_TERMS_H
#define SROAGSA_GSA_EXPORT_SMT_TERMS_H

#include "gsa-export/function.h"
#include "ir/query/datatype.h"

/* Larger loads and stores are unsupported.  */
constexpr int64_t MAX_ACCESS_BYTES = 64;

enum smt_sort_kind : uint8_t
{
  SMT_INTEGER, /* A bit vector on which arithmetic is defined.  */
  SMT_FLOAT,   /* IEEE binary32 or binary64.  */
  SMT_BITS,    /* The bits in memory of any other value.  */
  SMT_MEMORY
};

struct smt_sort
{
  enum smt_sort_kind kind;
  unsigned width;
  bool is_signed, is_overflow_undefined;
};

typedef LIST (const char *) term_list;

struct smt_writer
{
  FILE *file;
  const struct exported_function *function;
  struct ir_data_model data_model;
  const char *prefix;        /* Of the function's symbols, as "f0.".  */
  const char **name_symbols; /* By SSA name; null until first use.  */
  struct numbering address_numbering;
  term_list address_symbols;
  unsigned unsupported_count;
  unsigned effect_count; /* Statements with no result in the current block.  */
  /* Assertions to write after the next definition.  */
  term_list pending_axioms;
  /* The conditions under which the current block has undefined behavior.  */
  term_list undefined_conditions;
};

struct smt_sort get_sort (const struct smt_writer *writer, ir_value value);
const char *get_sort_text (struct smt_sort sort);

/* Write a definition of SYMBOL, and then the pending axioms.  */
void define_symbol (struct smt_writer *writer, const char *symbol,
                    const char *sort, const char *term);

/* Declare SYMBOL as a free constant for REASON.  TEXT, if not null, is the
   value as in GCC's dumps.  */
void declare_symbol (struct smt_writer *writer, const char *symbol,
                     const char *sort, const char *reason, const char *text);

/* Return the symbol of the SSA name NAME.  If no statement defines NAME, the
   first call declares it.  */
const char *get_name_symbol (struct smt_writer *writer, ir_value name);

/* Define the SSA name NAME as TERM, or declare it as free for REASON.  */
void define_name (struct smt_writer *writer, ir_value name, const char *term);
void declare_name (struct smt_writer *writer, ir_value name,
                   const char *reason);

/* Return the value of OPERAND, which is not in memory.  */
const char *get_operand_term (struct smt_writer *writer, ir_value operand);

/* Return the address of REFERENCE, or null if it is not exact.  */
const char *get_address_term (struct smt_writer *writer,
                              const struct ir_memory_reference *reference);

const char *get_bit_vector_term (uint64_t value, unsigned width);

/* Return TERM, a bit vector of SORT, truncated or extended to WIDTH bits.  */
const char *resize_term (const char *term, struct smt_sort sort,
                         unsigned width);

/* Return WIDTH bits of TERM, from bit LOW upwards.  */
const char *extract_bits (const char *term, unsigned low, unsigned width);

/* Convert between a value of SORT and its bits.  */
const char *convert_to_bits (struct smt_writer *writer, const char *term,
                             struct smt_sort sort);
const char *convert_from_bits (const char *term, struct smt_sort sort);

/* Return the disjunction of TERMS.  */
const char *build_disjunction (term_list terms);

#endif
