/* Sums of a constant and of multiples of symbols.

   A form stands for an integer or a pointer, extended as its type says, modulo
   two to the power of the precision of addresses.  Forms are immutable and
   live in the pool.  A function that would exceed a limit returns null, and
   null operands give null.  */

#ifndef SROAGSA_ANALYSIS_LINEAR_FORM_H
#define SROAGSA_ANALYSIS_LINEAR_FORM_H

#include "ir/query/handles.h"

/* From MIN to MAX, both included.  */
struct interval
{
  int64_t min, max;
};

enum symbol_kind : uint8_t
{
  /* These have one value for as long as a loop runs.  */
  SYMBOL_INVARIANT,  /* VALUE.  */
  SYMBOL_PRODUCT,    /* Of both OPERANDS.  */
  SYMBOL_TRUNCATION, /* The first of OPERANDS, converted to TYPE.  */
  /* These are taken at the start of an iteration.  */
  SYMBOL_PHI,    /* VALUE, which a PHI in the header defines.  */
  SYMBOL_MEMBER, /* The member with MEMBER_INDEX.  */
  /* These get their value during an iteration.  */
  SYMBOL_BOUNDED, /* Within RANGE.  */
  SYMBOL_UNKNOWN
};

struct symbol
{
  enum symbol_kind kind;
  ir_value value;
  size_t member_index;
  const struct linear_form *operands[2];
  ir_datatype type;
  struct interval range;
  /* If HAS_STEP, one iteration adds a number in STEP to it.  */
  bool has_step;
  struct interval step;
  /* If not null, STEP holds only if this is zero in the first iteration.  */
  const struct linear_form *precondition;
};

constexpr size_t MAX_TERMS = 6;

struct linear_form
{
  int64_t constant;
  size_t term_count;
  struct linear_term
  {
    const struct symbol *symbol;
    int64_t coefficient; /* Not 0.  */
  } terms[MAX_TERMS];
};

const struct linear_form *create_constant_form (int64_t constant);
const struct linear_form *create_symbol_form (const struct symbol *symbol);

/* Return FIRST + FACTOR * SECOND.  */
const struct linear_form *add_forms (const struct linear_form *first,
                                     const struct linear_form *second,
                                     int64_t factor);

/* Return true if FIRST and SECOND differ by a constant.  */
bool have_same_terms (const struct linear_form *first,
                      const struct linear_form *second);

/* Return FORM without its constant and its bounded symbols, and store the
   values that those can add up to in *RANGE.  */
const struct linear_form *extract_range (const struct linear_form *form,
                                         struct interval *range);

/* If every symbol of FORM has a step, store in *STEP what one iteration adds
   to FORM and return true.  */
bool get_form_step (const struct linear_form *form, struct interval *step);

bool is_invariant_form (const struct linear_form *form);
bool may_depend_on_member (const struct linear_form *form);

struct interval join_intervals (struct interval first, struct interval second);

#endif
