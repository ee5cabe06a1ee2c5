/* Arithmetic on linear forms.  */

#include "analysis/linear-form.h"
#include "support/pool.h"
#include <stdlib.h>

/* The bound on constants, coefficients, ranges and steps.  Sums of MAX_TERMS
   products of two such numbers do not overflow.  */
constexpr int64_t MAX_MAGNITUDE = (int64_t)1 << 24;

static bool
is_small (int64_t number)
{
  return number >= -MAX_MAGNITUDE && number <= MAX_MAGNITUDE;
}

static const struct linear_form *
allocate_form (const struct linear_form *form)
{
  if (!is_small (form->constant))
    return nullptr;
  struct linear_form *copy = POOL_NEW (struct linear_form, 1);
  *copy = *form;
  return copy;
}

const struct linear_form *
create_constant_form (int64_t constant)
{
  return allocate_form (&(struct linear_form){ .constant = constant });
}

const struct linear_form *
create_symbol_form (const struct symbol *symbol)
{
  return allocate_form (
      &(struct linear_form){ .term_count = 1, .terms = { { symbol, 1 } } });
}

/* Add COEFFICIENT * SYMBOL to SUM; return false if that exceeds a limit.  */

static bool
add_term (struct linear_form *sum, const struct symbol *symbol,
          int64_t coefficient)
{
  size_t i = 0;
  while (i < sum->term_count && sum->terms[i].symbol != symbol)
    i++;
  if (i == MAX_TERMS)
    return false;
  if (i == sum->term_count)
    sum->terms[sum->term_count++] = (struct linear_term){ symbol, 0 };
  sum->terms[i].coefficient += coefficient;
  if (sum->terms[i].coefficient)
    return is_small (sum->terms[i].coefficient);
  sum->terms[i] = sum->terms[--sum->term_count];
  return true;
}

const struct linear_form *
add_forms (const struct linear_form *first, const struct linear_form *second,
           int64_t factor)
{
  if (!first || !second || !is_small (factor))
    return nullptr;
  struct linear_form sum = *first;
  sum.constant += factor * second->constant;
  for (size_t i = 0; i < second->term_count; i++)
    if (!add_term (&sum, second->terms[i].symbol,
                   factor * second->terms[i].coefficient))
      return nullptr;
  return allocate_form (&sum);
}

bool
have_same_terms (const struct linear_form *first,
                 const struct linear_form *second)
{
  if (!first || !second || first->term_count != second->term_count)
    return false;
  size_t match_count = 0;
  for (size_t i = 0; i < first->term_count; i++)
    for (size_t j = 0; j < second->term_count; j++)
      match_count
          += first->terms[i].symbol == second->terms[j].symbol
             && first->terms[i].coefficient == second->terms[j].coefficient;
  return match_count == first->term_count;
}

/* Add FACTOR times ADDEND to SUM; return false if that exceeds a limit.  */

static bool
add_interval (struct interval *sum, struct interval addend, int64_t factor)
{
  if (!is_small (addend.min) || !is_small (addend.max))
    return false;
  sum->min += factor * (factor > 0 ? addend.min : addend.max);
  sum->max += factor * (factor > 0 ? addend.max : addend.min);
  return is_small (sum->min) && is_small (sum->max);
}

const struct linear_form *
extract_range (const struct linear_form *form, struct interval *range)
{
  if (!form)
    return nullptr;
  struct linear_form rest = {};
  *range = (struct interval){ form->constant, form->constant };
  for (size_t i = 0; i < form->term_count; i++)
    {
      struct linear_term term = form->terms[i];
      if (term.symbol->kind != SYMBOL_BOUNDED)
        rest.terms[rest.term_count++] = term;
      else if (!add_interval (range, term.symbol->range, term.coefficient))
        return nullptr;
    }
  return allocate_form (&rest);
}

bool
get_form_step (const struct linear_form *form, struct interval *step)
{
  *step = (struct interval){};
  for (size_t i = 0; form && i < form->term_count; i++)
    if (!form->terms[i].symbol->has_step
        || !add_interval (step, form->terms[i].symbol->step,
                          form->terms[i].coefficient))
      return false;
  return form != nullptr;
}

bool
is_invariant_form (const struct linear_form *form)
{
  struct interval step;
  return get_form_step (form, &step) && step.min == 0 && step.max == 0;
}

bool
may_depend_on_member (const struct linear_form *form)
{
  for (size_t i = 0; form && i < form->term_count; i++)
    {
      const struct symbol *symbol = form->terms[i].symbol;
      if (symbol->kind == SYMBOL_MEMBER || symbol->precondition
          || may_depend_on_member (symbol->operands[0])
          || may_depend_on_member (symbol->operands[1]))
        return true;
    }
  return false;
}

struct interval
join_intervals (struct interval first, struct interval second)
{
  return (struct interval){ first.min < second.min ? first.min : second.min,
                            first.max > second.max ? first.max : second.max };
}
