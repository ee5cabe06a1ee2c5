/* The semantics of GIMPLE's operators in SMT-LIB.

   Most are a template, in which "$" and a letter stand for:

     a, b     the operands            A, B, R  a, b and r at twice the width
     r        the result              s        b, resized to the width of a
     0        zero                    S        whether b is too large a shift
     w        the width               m        the least signed value  */

#include "gsa-export/smt-operators.h"
#include "ir/query/value.h"
#include "support/host.h"

/* A null template is unsupported; a null UNSIGNED_TERM equals SIGNED_TERM.  */
struct operator_rule
{
  const char *opcode;
  const char *signed_term, *unsigned_term, *float_term;
  /* When the integer operation overflows, and when else it is undefined.  */
  const char *overflow, *undefined;
};

#define UNORDERED "(fp.isNaN $a) (fp.isNaN $b)"
#define DIVISION_OVERFLOW "(and (= $a $m) (= $b (bvnot $0)))"

static const struct operator_rule comparisons[]
    = { { "eq_expr", "(= $a $b)", .float_term = "(fp.eq $a $b)" },
        { "ne_expr", "(distinct $a $b)", .float_term = "(not (fp.eq $a $b))" },
        { "lt_expr", "(bvslt $a $b)", "(bvult $a $b)",
          .float_term = "(fp.lt $a $b)" },
        { "le_expr", "(bvsle $a $b)", "(bvule $a $b)",
          .float_term = "(fp.leq $a $b)" },
        { "gt_expr", "(bvsgt $a $b)", "(bvugt $a $b)",
          .float_term = "(fp.gt $a $b)" },
        { "ge_expr", "(bvsge $a $b)", "(bvuge $a $b)",
          .float_term = "(fp.geq $a $b)" },
        { "unlt_expr", .float_term = "(not (fp.geq $a $b))" },
        { "unle_expr", .float_term = "(not (fp.gt $a $b))" },
        { "ungt_expr", .float_term = "(not (fp.leq $a $b))" },
        { "unge_expr", .float_term = "(not (fp.lt $a $b))" },
        { "uneq_expr", .float_term = "(or " UNORDERED " (fp.eq $a $b))" },
        { "ltgt_expr", .float_term = "(or (fp.lt $a $b) (fp.gt $a $b))" },
        { "unordered_expr", .float_term = "(or " UNORDERED ")" },
        { "ordered_expr", .float_term = "(not (or " UNORDERED "))" },
        {} };

static const struct operator_rule operators[]
    = { { "plus_expr", "(bvadd $a $b)", .float_term = "(fp.add RNE $a $b)",
          .overflow = "(distinct (bvadd $A $B) $R)" },
        { "pointer_plus_expr", "(bvadd $a $b)",
          .overflow = "(ite (bvslt $b $0) (bvugt $r $a) (bvult $r $a))" },
        { "minus_expr", "(bvsub $a $b)", .float_term = "(fp.sub RNE $a $b)",
          .overflow = "(distinct (bvsub $A $B) $R)" },
        { "pointer_diff_expr", .signed_term = "(bvsub $a $b)" },
        { "mult_expr", "(bvmul $a $b)", .float_term = "(fp.mul RNE $a $b)",
          .overflow = "(distinct (bvmul $A $B) $R)" },
        { "bit_and_expr", .signed_term = "(bvand $a $b)" },
        { "bit_ior_expr", .signed_term = "(bvor $a $b)" },
        { "bit_xor_expr", .signed_term = "(bvxor $a $b)" },
        { "bit_not_expr", .signed_term = "(bvnot $a)" },
        { "lshift_expr", "(bvshl $a $s)", .undefined = "$S" },
        { "rshift_expr", "(bvashr $a $s)", "(bvlshr $a $s)",
          .undefined = "$S" },
        { "lrotate_expr", "(bvor (bvshl $a $s) (bvlshr $a (bvsub $w $s)))",
          .undefined = "$S" },
        { "rrotate_expr", "(bvor (bvlshr $a $s) (bvshl $a (bvsub $w $s)))",
          .undefined = "$S" },
        { "negate_expr", "(bvneg $a)", .float_term = "(fp.neg $a)",
          .overflow = "(= $a $m)" },
        { "abs_expr", "(ite (bvslt $a $0) (bvneg $a) $a)", "$a", "(fp.abs $a)",
          .overflow = "(= $a $m)" },
        { "absu_expr", .signed_term = "(ite (bvslt $a $0) (bvneg $a) $a)" },
        { "min_expr", "(ite (bvslt $a $b) $a $b)",
          .unsigned_term = "(ite (bvult $a $b) $a $b)" },
        { "max_expr", "(ite (bvslt $a $b) $b $a)",
          .unsigned_term = "(ite (bvult $a $b) $b $a)" },
        { "trunc_div_expr", "(bvsdiv $a $b)", "(bvudiv $a $b)", nullptr,
          DIVISION_OVERFLOW, "(= $b $0)" },
        { "trunc_mod_expr", "(bvsrem $a $b)", "(bvurem $a $b)", nullptr,
          DIVISION_OVERFLOW, "(= $b $0)" },
        { "exact_div_expr", "(bvsdiv $a $b)", "(bvudiv $a $b)", nullptr,
          DIVISION_OVERFLOW, "(or (= $b $0) (distinct (bvmul $r $b) $a))" },
        { "rdiv_expr", .float_term = "(fp.div RNE $a $b)" },
        { "paren_expr", "$a", .float_term = "$a" },
        {} };

/* What the placeholders of a template stand for.  */
struct template_arguments
{
  const char *first, *second, *result;
  struct smt_sort sort, second_sort;
};

static const char *
get_placeholder_term (const struct template_arguments *arguments, char letter)
{
  struct smt_sort sort = arguments->sort, count_sort = arguments->second_sort;
  switch (letter)
    {
    case 'a':
      return arguments->first;
    case 'b':
      return arguments->second;
    case 'r':
      return arguments->result;
    case 'A':
      return resize_term (arguments->first, sort, 2 * sort.width);
    case 'B':
      return resize_term (arguments->second, sort, 2 * sort.width);
    case 'R':
      return resize_term (arguments->result, sort, 2 * sort.width);
    case 's':
      return resize_term (arguments->second, count_sort, sort.width);
    case 'S':
      {
        unsigned width = count_sort.width < 32 ? 32 : count_sort.width;
        return pool_format ("(bvuge %s %s)",
                            resize_term (arguments->second, count_sort, width),
                            get_bit_vector_term (sort.width, width));
      }
    case '0':
      return get_bit_vector_term (0, sort.width);
    case 'w':
      return get_bit_vector_term (sort.width, sort.width);
    default:
      ASSERT (letter == 'm');
      return pool_format ("(bvshl %s %s)", get_bit_vector_term (1, sort.width),
                          get_bit_vector_term (sort.width - 1, sort.width));
    }
}

static const char *
expand_template (const char *template,
                 const struct template_arguments *arguments)
{
  term_list terms = {};
  size_t size = strlen (template) + 1;
  for (const char *next = template; (next = strchr (next, '$')); next++)
    {
      APPEND (terms, get_placeholder_term (arguments, next[1]));
      size += strlen (terms.at[terms.count - 1]);
    }
  char *text = POOL_NEW (char, size), *end = text;
  for (size_t used_count = 0; *template; template++)
    if (*template == '$' && used_count < terms.count)
      {
        end = stpcpy (end, terms.at[used_count++]);
        template++;
      }
    else
      *end++ = *template;
  return text;
}

/* Return the term that RULES give for INSTRUCTION, or null.  */

static const char *
apply_rules (struct smt_writer *writer, const struct operator_rule *rules,
             const struct ir_instruction *instruction)
{
  const struct operator_rule *rule = rules;
  while (rule->opcode && strcmp (rule->opcode, instruction->opcode) != 0)
    rule++;
  if (!rule->opcode)
    return nullptr;

  ir_value first = instruction->operands[0];
  ir_value second = instruction->operands[instruction->operand_count - 1];
  struct smt_sort sort = get_sort (writer, first),
                  second_sort = get_sort (writer, second);
  const char *template = sort.kind == SMT_FLOAT ? rule->float_term
                         : sort.is_signed || !rule->unsigned_term
                             ? rule->signed_term
                             : rule->unsigned_term;
  if (!template || sort.kind == SMT_BITS
      || (sort.width != second_sort.width && !strstr (template, "$s")))
    return nullptr;

  struct template_arguments arguments
      = { .first = get_operand_term (writer, first),
          .sort = sort,
          .second_sort = second_sort };
  arguments.second = get_operand_term (writer, second);
  const char *term = expand_template (template, &arguments);
  if (sort.kind == SMT_FLOAT || (!rule->overflow && !rule->undefined))
    return term;
  arguments.result = get_name_symbol (writer, instruction->results[0]);
  /* An object does not lie at either end of the address space.  */
  if (rule->overflow && sort.is_overflow_undefined
      && ir_get_operand_kind (first) != IR_OPERAND_KIND_ADDRESS)
    APPEND (writer->undefined_conditions,
            expand_template (rule->overflow, &arguments));
  if (rule->undefined)
    APPEND (writer->undefined_conditions,
            expand_template (rule->undefined, &arguments));
  return term;
}

const char *
get_comparison_term (struct smt_writer *writer,
                     const struct ir_instruction *comparison)
{
  return apply_rules (writer, comparisons, comparison);
}

/* Return TERM, a float of sort FROM, truncated to the integer sort TO.  */

static const char *
convert_float_to_integer (struct smt_writer *writer, const char *term,
                          struct smt_sort from, struct smt_sort to)
{
  const char *format = from.width == 32 ? "8 24" : "11 53";
  const char *integral = pool_format ("(fp.roundToIntegral RTZ %s)", term);
  const char *limit
      = pool_format ("((_ to_fp_unsigned %s) RNE (concat #b1 (_ bv0 %u)))",
                     format, to.width - (to.is_signed && to.width > 1));
  const char *minimum = to.is_signed ? pool_format ("(fp.neg %s)", limit)
                                     : pool_format ("(_ +zero %s)", format);
  APPEND (writer->undefined_conditions,
          pool_format ("(not (and (fp.leq %s %s) (fp.lt %s %s)))", minimum,
                       integral, integral, limit));
  return pool_format ("((_ fp.to_%s %u) RTZ %s)", to.is_signed ? "sbv" : "ubv",
                      to.width, term);
}

static const char *
get_conversion_term (struct smt_writer *writer, ir_value operand,
                     struct smt_sort to)
{
  struct smt_sort from = get_sort (writer, operand);
  if (from.kind == SMT_BITS || to.kind == SMT_BITS)
    return nullptr;
  const char *term = get_operand_term (writer, operand);
  if (to.kind == SMT_FLOAT)
    return pool_format (
        "((_ to_fp%s %s) RNE %s)",
        from.kind == SMT_INTEGER && !from.is_signed ? "_unsigned" : "",
        to.width == 32 ? "8 24" : "11 53", term);
  return from.kind == SMT_FLOAT
             ? convert_float_to_integer (writer, term, from, to)
             : resize_term (term, from, to.width);
}

/* Return the value of sort TO that lies OFFSET bits into the memory
   representation of OPERAND, or null.  */

static const char *
get_component_term (struct smt_writer *writer, ir_value operand,
                    int64_t offset, struct smt_sort to)
{
  struct smt_sort from = get_sort (writer, operand);
  bool is_big_endian = writer->data_model.is_big_endian;
  if (offset + to.width > from.width || (is_big_endian && to.width % 8))
    return nullptr;
  const char *bits
      = convert_to_bits (writer, get_operand_term (writer, operand), from);
  if (to.width < from.width)
    bits = extract_bits (
        bits, is_big_endian ? from.width - to.width - offset : offset,
        to.width);
  return convert_from_bits (bits, to);
}

static const char *
get_select_term (struct smt_writer *writer, const ir_value *operands)
{
  const char *terms[3];
  for (size_t i = 0; i < ARRAY_SIZE (terms); i++)
    terms[i] = get_operand_term (writer, operands[i]);
  return pool_format ("(ite (= %s (_ bv0 %u)) %s %s)", terms[0],
                      get_sort (writer, operands[0]).width, terms[2],
                      terms[1]);
}

static bool
has_opcode (const struct ir_instruction *instruction, const char *opcode)
{
  return strcmp (instruction->opcode, opcode) == 0;
}

const char *
get_operation_term (struct smt_writer *writer,
                    const struct ir_instruction *operation)
{
  const ir_value *operands = operation->operands;
  struct smt_sort sort = get_sort (writer, operation->results[0]);
  int64_t offset;
  if (has_opcode (operation, "nop_expr")
      || has_opcode (operation, "convert_expr")
      || has_opcode (operation, "float_expr")
      || has_opcode (operation, "fix_trunc_expr"))
    return get_conversion_term (writer, operands[0], sort);
  const char *term = apply_rules (writer, operators, operation);
  if (term)
    return term;
  if (has_opcode (operation, "cond_expr"))
    return get_select_term (writer, operands);
  if (has_opcode (operation, "view_convert_expr")
      || has_opcode (operation, "realpart_expr"))
    return get_component_term (writer, operands[0], 0, sort);
  if (has_opcode (operation, "imagpart_expr"))
    return get_component_term (writer, operands[0],
                               get_sort (writer, operands[0]).width / 2, sort);
  if (has_opcode (operation, "bit_field_ref")
      && ir_get_integer_value (operands[2], &offset))
    return get_component_term (writer, operands[0], offset, sort);

  term = sort.kind == SMT_INTEGER ? get_comparison_term (writer, operation)
                                  : nullptr;
  return term ? pool_format ("(ite %s (_ bv1 %u) (_ bv0 %u))", term,
                             sort.width, sort.width)
              : nullptr;
}
