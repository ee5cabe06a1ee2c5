/* An abstract interpretation of one iteration, over linear forms.

     loop:                           cursor is the symbol C
       if (flush)
         *w->cursor++ = byte;        the address is C, and cursor is C + 1
       goto loop;                    cursor is C + [0, 1]: its step is [0, 1]

   One pass in reverse postorder suffices, as whatever an inner loop carries
   becomes a new symbol.  */

#include "analysis/evolution.h"
#include "analysis/definedness.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/integer.h"
#include "ir/query/value.h"

/* A value with a wider range becomes an unknown symbol.  */
constexpr int64_t MAX_BOUNDED_WIDTH = 1024;

struct binding
{
  const void *key; /* An SSA name, or a variable for its address.  */
  const struct linear_form *form;
};

struct evolution
{
  const struct function_context *context;
  const struct member_table *table;
  member_set members;
  int64_t address_bits;
  LIST (struct binding) bindings;
  /* By block and by member, its value at the end of the block.  */
  const struct linear_form ***final_values;
  LIST (struct symbol *) recurrences;
};

ir_datatype
get_address_type (void)
{
  return ir_get_wrapping_type (ir_get_index_type ());
}

static struct symbol *
create_symbol (struct symbol symbol)
{
  struct symbol *copy = POOL_NEW (struct symbol, 1);
  *copy = symbol;
  copy->has_step |= symbol.kind <= SYMBOL_TRUNCATION;
  return copy;
}

static const struct linear_form *
create_form (struct symbol symbol)
{
  return create_symbol_form (create_symbol (symbol));
}

static const struct linear_form *
create_unknown_form (void)
{
  return create_form ((struct symbol){ .kind = SYMBOL_UNKNOWN });
}

static const struct linear_form *
bind_form (struct evolution *evolution, const void *key,
           const struct linear_form *form)
{
  APPEND (evolution->bindings, (struct binding){ key, form });
  return form;
}

static const struct linear_form *
find_bound_form (const struct evolution *evolution, const void *key)
{
  for (size_t i = evolution->bindings.count; i-- > 0;)
    if (evolution->bindings.at[i].key == key)
      return evolution->bindings.at[i].form;
  return nullptr;
}

static bool
is_integer_or_pointer (ir_value value)
{
  return ir_describe_type (ir_get_type (value)).kind <= IR_POINTER;
}

static int64_t
get_precision (ir_value value)
{
  return ir_describe_type (ir_get_type (value)).precision;
}

/* Return the low PRECISION bits of NUMBER, sign-extended.  */

static int64_t
sign_extend (int64_t number, int64_t precision)
{
  int64_t shift = precision < 64 ? 64 - precision : 0;
  return (int64_t)((uint64_t)number << shift) >> shift;
}

/* A test before the loop must not read a VALUE that may be undefined.  */

static bool
is_testable (const struct evolution *evolution, ir_value value)
{
  return get_definedness (evolution->context, value) < VALUE_MAYBE_UNDEFINED;
}

const struct linear_form *
get_address_form (struct evolution *evolution, const struct ir_ref *ref)
{
  const struct ir_offset *offset = &ref->offset;
  if (ref->is_bit_field || ref->is_opaque_access || offset->base % 8
      || !(offset->index || has_constant_offset (ref)))
    return nullptr;
  const struct linear_form *base
      = ref->pointer ? get_value_form (evolution, ref->pointer)
                     : find_bound_form (evolution, ref->decl);
  if (ref->decl && !base)
    base = bind_form (
        evolution, ref->decl,
        create_form ((struct symbol){ .kind = SYMBOL_INVARIANT,
                                      .value = ir_get_address (ref->decl) }));
  base = add_forms (base, create_constant_form (offset->base / 8), 1);
  return offset->index
             ? add_forms (base, get_value_form (evolution, offset->index),
                          offset->scale / 8)
             : base;
}

const struct linear_form *
get_value_form (struct evolution *evolution, ir_value value)
{
  int64_t constant;
  if (!is_integer_or_pointer (value))
    return nullptr;
  if (ir_get_integer_value (value, &constant))
    {
      const struct linear_form *form = create_constant_form (
          sign_extend (constant, evolution->address_bits));
      return form ? form
                  : create_form ((struct symbol){ .kind = SYMBOL_INVARIANT,
                                                  .value = value });
    }
  if (!ir_get_name_index (value))
    {
      struct ir_ref address = ir_describe_address (value);
      return get_address_form (evolution, &address);
    }
  const struct linear_form *form = find_bound_form (evolution, value);
  if (form)
    return form;
  /* The outputs of an asm are the only unbound names of the region.  */
  ir_stmt definition = ir_get_definition (value);
  bool is_invariant = !definition
                      || !find_region_block (evolution->table->region,
                                             ir_get_block (definition));
  return bind_form (evolution, value,
                    is_invariant && is_testable (evolution, value)
                        ? create_form ((struct symbol){
                              .kind = SYMBOL_INVARIANT, .value = value })
                        : create_unknown_form ());
}

static struct interval
get_bounds (ir_value value)
{
  struct interval bounds = { -IR_UNBOUNDED_OFFSET, IR_UNBOUNDED_OFFSET };
  if (ir_describe_type (ir_get_type (value)).kind == IR_INTEGER)
    ir_get_value_bounds (value, &bounds.min, &bounds.max);
  return bounds;
}

/* Return the form of a NAME of which only GCC's value range is known.  */

static const struct linear_form *
create_opaque_form (ir_value name)
{
  struct interval range = get_bounds (name);
  return range.max - range.min <= MAX_BOUNDED_WIDTH
             ? create_form (
                   (struct symbol){ .kind = SYMBOL_BOUNDED, .range = range })
             : create_unknown_form ();
}

/* Return true if the result of OPERATION equals the one in arithmetic modulo
   the address space: it is that wide, or does not wrap in its own type.  */

static bool
is_exact_operation (const struct evolution *evolution,
                    const struct ir_operation *operation)
{
  ir_datatype type = ir_get_type (operation->result);
  int64_t precision = get_precision (operation->result);
  if (precision >= evolution->address_bits)
    return true;
  if (precision > 32)
    return false;
  bool is_signed = ir_is_signed_type (type);
  int64_t type_max = ((int64_t)1 << (precision - is_signed)) - 1;
  int64_t type_min = is_signed ? -type_max - 1 : 0;
  struct interval input = get_bounds (operation->operands[0]);
  if (operation->opcode == IR_OP_MOVE)
    return input.min >= type_min && input.max <= type_max;
  if (ir_is_overflow_undefined (type))
    return true;

  int64_t addend;
  if (operation->opcode != IR_OP_ADD
      || !ir_get_integer_value (operation->operands[1], &addend)
      || sign_extend (addend, precision) < 0)
    return false;
  return input.max + addend <= type_max
         || get_bounds (operation->result).min >= type_min + addend;
}

static const struct linear_form *
multiply_forms (const struct linear_form *first,
                const struct linear_form *second)
{
  if (first && second && !second->term_count)
    return add_forms (create_constant_form (0), first, second->constant);
  return is_invariant_form (first) && is_invariant_form (second)
             ? create_form ((struct symbol){ .kind = SYMBOL_PRODUCT,
                                             .operands = { first, second } })
             : nullptr;
}

/* Return the form of the result of STMT, which OPERATION describes and which
   does not access memory; or null.  */

static const struct linear_form *
evaluate_operation (struct evolution *evolution, ir_stmt stmt,
                    const struct ir_operation *operation)
{
  if (ir_describe_type (ir_get_type (operation->result)).kind == IR_POINTER)
    {
      struct ir_stmt_info info;
      ir_describe_stmt (stmt, &info);
      if (info.kind == IR_ADDRESS)
        return get_address_form (evolution, &info.from);
    }
  if (operation->opcode < IR_OP_MOVE || operation->opcode > IR_OP_MULTIPLY)
    return nullptr;

  const struct linear_form *form
      = get_value_form (evolution, operation->operands[0]);
  if (operation->opcode != IR_OP_MOVE)
    {
      const struct linear_form *second
          = get_value_form (evolution, operation->operands[1]);
      form = operation->opcode == IR_OP_MULTIPLY
                 ? multiply_forms (form, second)
                 : add_forms (form, second,
                              operation->opcode == IR_OP_ADD ? 1 : -1);
    }
  if (!form || is_exact_operation (evolution, operation))
    return form;
  return is_invariant_form (form)
             ? create_form (
                   (struct symbol){ .kind = SYMBOL_TRUNCATION,
                                    .operands = { form },
                                    .type = ir_get_type (operation->result) })
             : nullptr;
}

/* The values that reach a join, as a common part and a range.  */
struct merge
{
  const struct linear_form *first, *common;
  struct interval range;
  bool is_uniform, has_failed;
};

static void
merge_form (struct merge *merge, const struct linear_form *form)
{
  struct interval range = {};
  const struct linear_form *common = extract_range (form, &range);
  if (!merge->first && !merge->has_failed)
    *merge = (struct merge){ form, common, range, true, false };
  merge->has_failed |= !have_same_terms (common, merge->common);
  if (merge->has_failed)
    return;
  merge->range = join_intervals (merge->range, range);
  merge->is_uniform &= have_same_terms (form, merge->first)
                       && form->constant == merge->first->constant;
}

/* Merge the values on the edges from the region into NODE: the arguments of
   PHI or, if that is null, the values of the member with MEMBER_INDEX.  */

static struct merge
merge_inputs (struct evolution *evolution, const struct graph_block *node,
              ir_stmt phi, size_t member_index)
{
  struct merge merge = {};
  for (unsigned i = 0; i < node->pred_count; i++)
    {
      const struct graph_edge *edge = node->preds[i];
      const struct region_block *source
          = find_region_block (evolution->table->region, edge->source->ir);
      if (source)
        merge_form (
            &merge,
            phi ? get_value_form (evolution,
                                  ir_get_phi_argument (phi, edge->ir))
                : evolution->final_values[source->index][member_index]);
    }
  return merge;
}

/* The same, as a form or null.  NODE is not a header.  */

static const struct linear_form *
join_inputs (struct evolution *evolution, const struct graph_block *node,
             ir_stmt phi, size_t member_index)
{
  struct merge merge = merge_inputs (evolution, node, phi, member_index);
  if (merge.has_failed)
    return nullptr;
  return merge.is_uniform
             ? merge.first
             : add_forms (merge.common,
                          create_form ((struct symbol){
                              .kind = SYMBOL_BOUNDED, .range = merge.range }),
                          1);
}

static const struct linear_form *
create_recurrence (struct evolution *evolution, struct symbol symbol)
{
  struct symbol *recurrence = create_symbol (symbol);
  if (!recurrence->has_step)
    APPEND (evolution->recurrences, recurrence);
  return create_symbol_form (recurrence);
}

/* Return the values of the members at the start of BLOCK, by member.  */

static const struct linear_form **
get_initial_values (struct evolution *evolution,
                    const struct region_block *block)
{
  const struct member_table *table = evolution->table;
  const struct linear_form **values
      = POOL_NEW (const struct linear_form *, table->members.count);
  FOR_EACH_MEMBER (member, table, evolution->members)
  {
    size_t index = member->index;
    bool is_modified = table->modified & get_member_bit (member);
    if (block->index == 0)
      values[index] = create_recurrence (
          evolution,
          (struct symbol){ .kind = SYMBOL_MEMBER,
                           .member_index = index,
                           .has_step
                           = !is_modified || table->region->is_straight });
    else if (!is_modified)
      values[index] = evolution->final_values[0][index];
    else if (!is_loop_header (block->node))
      values[index] = join_inputs (evolution, block->node, nullptr, index);
    if (!values[index])
      values[index] = create_unknown_form ();
  }
  return values;
}

static const struct linear_form *
evaluate_phi (struct evolution *evolution, const struct region_block *block,
              ir_stmt phi)
{
  ir_value name = ir_get_phi_name (phi);
  if (block->index)
    return is_loop_header (block->node)
               ? nullptr
               : join_inputs (evolution, block->node, phi, 0);
  if (!is_testable (evolution, name))
    return nullptr;
  const struct member_table *table = evolution->table;
  if (table->region->is_straight)
    return create_form (
        (struct symbol){ .kind = SYMBOL_INVARIANT, .value = name });

  /* Copying the header leaves a PHI for a member that the exit test loads.  It
     is invariant, also in a product, if it starts as that member.  */
  ir_value carried = get_carried_value (table, name);
  const struct member *member
      = carried ? find_loaded_member (table, carried) : nullptr;
  struct symbol symbol = { .kind = SYMBOL_PHI, .value = name };
  if (member
      && evolution->members & ~table->modified & get_member_bit (member))
    {
      symbol.precondition = add_forms (
          evolution->final_values[0][member->index], create_form (symbol), -1);
      symbol.has_step = true;
    }
  return create_recurrence (evolution, symbol);
}

static void
evaluate_block (struct evolution *evolution, const struct region_block *block)
{
  const struct linear_form **values = get_initial_values (evolution, block);
  evolution->final_values[block->index] = values;
  size_t next_access = 0;
  for (ir_stmt stmt = ir_get_first_stmt (block->node->ir); stmt;
       stmt = ir_get_next_stmt (stmt))
    {
      const struct linear_form *form = nullptr;
      for (; next_access < block->accesses.count
             && block->accesses.at[next_access]->stmt == stmt;
           next_access++)
        {
          const struct region_access *access = block->accesses.at[next_access];
          const struct member *member
              = evolution->table->targets[access->index].member;
          if (member && access->kind == ACCESS_LOAD)
            form = values[member->index];
          else if (member && evolution->members & get_member_bit (member))
            {
              const struct linear_form *stored
                  = get_value_form (evolution, access->value);
              values[member->index] = stored ? stored : create_unknown_form ();
            }
        }

      struct ir_operation operation = ir_describe_operation (stmt);
      if (!operation.result || !is_integer_or_pointer (operation.result))
        continue;
      if (operation.opcode == IR_OP_PHI)
        form = evaluate_phi (evolution, block, stmt);
      else if (operation.opcode < IR_OP_LOAD)
        form = evaluate_operation (evolution, stmt, &operation);
      bind_form (evolution, operation.result,
                 form ? form : create_opaque_form (operation.result));
    }
}

static struct merge
merge_back_edges (struct evolution *evolution, const struct symbol *symbol)
{
  return merge_inputs (
      evolution, evolution->table->region->header,
      symbol->kind == SYMBOL_PHI ? ir_get_definition (symbol->value) : nullptr,
      symbol->member_index);
}

/* Give SYMBOL a step if the back edges add to its own value.  */

static void
find_own_step (struct evolution *evolution, struct symbol *symbol)
{
  struct merge merge = merge_back_edges (evolution, symbol);
  symbol->has_step
      = !merge.has_failed
        && have_same_terms (merge.common, create_symbol_form (symbol));
  symbol->step = merge.range;
}

/* Give SYMBOL a step if it follows another counter, one iteration behind.  GCC
   makes such pairs of `i' and `i + 1'.  */

static void
find_delayed_step (struct evolution *evolution, struct symbol *symbol)
{
  struct merge merge = merge_back_edges (evolution, symbol);
  struct interval step;
  if (merge.has_failed || !merge.is_uniform
      || !get_form_step (merge.first, &step) || step.min != step.max)
    return;
  symbol->precondition
      = add_forms (add_forms (merge.first, create_symbol_form (symbol), -1),
                   create_constant_form (step.min), -1);
  symbol->has_step = symbol->precondition != nullptr;
  symbol->step = step;
}

struct evolution *
compute_evolution (const struct function_context *context,
                   const struct member_table *table, member_set members)
{
  struct evolution *evolution = POOL_NEW (struct evolution, 1);
  *evolution = (struct evolution){
    .context = context,
    .table = table,
    .members = members,
    .address_bits = ir_describe_type (get_address_type ()).precision,
    .final_values
    = POOL_NEW (const struct linear_form **, table->region->blocks.count)
  };
  FOR_EACH (const struct region_block, block, table->region->blocks)
    evaluate_block (evolution, block);
  FOR_EACH (struct symbol, symbol, evolution->recurrences)
    find_own_step (evolution, symbol);
  FOR_EACH (struct symbol, symbol, evolution->recurrences)
    if (!symbol->has_step)
      find_delayed_step (evolution, symbol);
  return evolution;
}
