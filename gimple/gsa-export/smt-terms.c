/* Sorts, symbols and operands in the SMT-LIB export.

   Symbols consist of ASCII letters, digits, underscores and dots.  Text from
   the source appears only in comments, as JSON.  */

#include "gsa-export/smt-terms.h"
#include "gsa-export/json-writer.h"
#include "ir/query/branch.h"
#include "ir/query/value.h"
#include <inttypes.h>
#include <safe-ctype.h>

struct smt_sort
get_sort (const struct smt_writer *writer, ir_value value)
{
  if (ir_is_virtual (value))
    return (struct smt_sort){ .kind = SMT_MEMORY };
  struct ir_datatype_layout layout
      = ir_describe_datatype (ir_get_type (value));
  if (layout.precision && layout.kind != IR_DATATYPE_FLOAT)
    return (struct smt_sort){ SMT_INTEGER, layout.precision, layout.is_signed,
                              layout.is_overflow_undefined };
  bool is_ieee = (layout.bit_size == 32 && layout.precision == 24)
                 || (layout.bit_size == 64 && layout.precision == 53);
  return (struct smt_sort){
    .kind = is_ieee && !writer->data_model.has_excess_precision ? SMT_FLOAT
                                                                : SMT_BITS,
    .width = layout.bit_size > 0 && layout.bit_size <= INT32_MAX
                 ? (unsigned)layout.bit_size
                 : 1
  };
}

const char *
get_sort_text (struct smt_sort sort)
{
  if (sort.kind == SMT_MEMORY)
    return "Memory";
  if (sort.kind == SMT_FLOAT)
    return sort.width == 32 ? "Float32" : "Float64";
  return pool_format ("(_ BitVec %u)", sort.width);
}

void
define_symbol (struct smt_writer *writer, const char *symbol, const char *sort,
               const char *term)
{
  fprintf (writer->file, "(define-fun %s () %s %s)\n", symbol, sort, term);
  for (size_t i = 0; i < writer->pending_axioms.count; i++)
    fprintf (writer->file, "(assert %s)\n", writer->pending_axioms.at[i]);
  writer->pending_axioms = (term_list){};
}

void
declare_symbol (struct smt_writer *writer, const char *symbol,
                const char *sort, const char *reason, const char *text)
{
  struct json_writer json = { .file = writer->file };
  fprintf (writer->file, "(declare-const %s %s) ; ", symbol, sort);
  begin_json_object (&json, nullptr);
  write_json_string (&json, "free", reason);
  if (text)
    write_json_string (&json, "text", text);
  end_json_object (&json);
  fputc ('\n', writer->file);
}

/* Return the letters, digits and underscores of TEXT, up to its last
   underscore if IS_SSA_NAME.  */

static const char *
get_identifier (const char *text, bool is_ssa_name)
{
  const char *end = is_ssa_name ? strrchr (text, '_') : strchr (text, 0);
  char *identifier = POOL_NEW (char, end - text + 1), *next = identifier;
  for (; text < end; text++)
    if (ISIDNUM (*text))
      *next++ = *text;
  return identifier;
}

const char *
get_name_symbol (struct smt_writer *writer, ir_value name)
{
  unsigned index = ir_get_name_index (name);
  if (writer->name_symbols[index])
    return writer->name_symbols[index];
  writer->name_symbols[index] = pool_format (
      "%s%s_%u", writer->prefix,
      get_identifier (get_name_text (writer->function, name), true), index);
  if (!ir_get_definition (name))
    declare_name (writer, name,
                  ir_is_virtual (name)         ? "entry memory"
                  : ir_is_set_by_caller (name) ? "parameter"
                                               : "uninitialized");
  return writer->name_symbols[index];
}

void
define_name (struct smt_writer *writer, ir_value name, const char *term)
{
  define_symbol (writer, get_name_symbol (writer, name),
                 get_sort_text (get_sort (writer, name)), term);
}

void
declare_name (struct smt_writer *writer, ir_value name, const char *reason)
{
  declare_symbol (writer, get_name_symbol (writer, name),
                  get_sort_text (get_sort (writer, name)), reason,
                  get_name_text (writer->function, name));
}

const char *
get_bit_vector_term (uint64_t value, unsigned width)
{
  if (width < 64)
    value &= (UINT64_C (1) << width) - 1;
  return pool_format ("(_ bv%" PRIu64 " %u)", value, width);
}

const char *
extract_bits (const char *term, unsigned low, unsigned width)
{
  return pool_format ("((_ extract %u %u) %s)", low + width - 1, low, term);
}

const char *
resize_term (const char *term, struct smt_sort sort, unsigned width)
{
  if (width <= sort.width)
    return width == sort.width ? term : extract_bits (term, 0, width);
  return pool_format ("((_ %s_extend %u) %s)",
                      sort.is_signed ? "sign" : "zero", width - sort.width,
                      term);
}

const char *
convert_from_bits (const char *term, struct smt_sort sort)
{
  if (sort.kind != SMT_FLOAT)
    return term;
  return pool_format ("((_ to_fp %s) %s)", sort.width == 32 ? "8 24" : "11 53",
                      term);
}

/* SMT-LIB has no such conversion, since a NaN has many encodings.  So it is an
   uninterpreted function, with an axiom for each argument.  */

const char *
convert_to_bits (struct smt_writer *writer, const char *term,
                 struct smt_sort sort)
{
  if (sort.kind != SMT_FLOAT)
    return term;
  const char *bits = pool_format ("(float.bits.%u %s)", sort.width, term);
  APPEND (writer->pending_axioms,
          pool_format ("(= %s %s)", convert_from_bits (bits, sort), term));
  return bits;
}

const char *
build_disjunction (term_list terms)
{
  if (terms.count < 2)
    return terms.count ? terms.at[0] : "false";
  size_t size = sizeof "(or)";
  for (size_t i = 0; i < terms.count; i++)
    size += 1 + strlen (terms.at[i]);
  char *text = POOL_NEW (char, size), *end = stpcpy (text, "(or");
  for (size_t i = 0; i < terms.count; i++)
    end = stpcpy (stpcpy (end, " "), terms.at[i]);
  *end = ')';
  return text;
}

/* Return the address of SYMBOL, which the first call declares.  */

static const char *
get_symbol_address (struct smt_writer *writer, ir_decl symbol)
{
  unsigned index
      = get_key_index (&writer->address_numbering, (uintptr_t)symbol);
  if (index < writer->address_symbols.count)
    return writer->address_symbols.at[index];

  struct ir_symbol description = ir_describe_symbol (symbol);
  const char *text = move_to_pool (ir_get_symbol_text (symbol));
  const char *address
      = description.uid
            ? pool_format ("%saddress.%u", writer->prefix, description.uid)
            : pool_format ("%sliteral.%u", writer->prefix, index);
  APPEND (writer->address_symbols, address);
  declare_symbol (writer, address, "Address", "address", text);
  int64_t bits = ir_describe_datatype (description.type).bit_size;
  if (bits > 0 && description.kind != IR_SYMBOL_FUNCTION
      && !description.is_weak)
    fprintf (writer->file, "(assert (can.read %s %s))\n", address,
             get_bit_vector_term (bits / 8, writer->data_model.pointer_bits));
  return address;
}

static const char *
get_resized_operand (struct smt_writer *writer, ir_value operand,
                     unsigned width)
{
  return resize_term (get_operand_term (writer, operand),
                      get_sort (writer, operand), width);
}

const char *
get_address_term (struct smt_writer *writer,
                  const struct ir_memory_reference *reference)
{
  unsigned width = writer->data_model.pointer_bits;
  if (!reference->is_exact)
    return nullptr;
  const char *term
      = reference->symbol
            ? get_symbol_address (writer, reference->symbol)
            : get_resized_operand (writer, reference->pointer, width);
  for (unsigned i = 0; i < reference->index_count; i++)
    term = pool_format (
        "(bvadd %s (bvmul %s %s))", term,
        get_resized_operand (writer, reference->indices[i].index, width),
        get_bit_vector_term (reference->indices[i].stride, width));
  if (reference->offset)
    term = pool_format ("(bvadd %s %s)", term,
                        get_bit_vector_term (reference->offset, width));
  return term;
}

static const char *
get_integer_term (ir_value operand, unsigned width)
{
  const char *text = move_to_pool (ir_get_decimal_text (operand));
  return *text == '-' ? pool_format ("(bvneg (_ bv%s %u))", text + 1, width)
                      : pool_format ("(_ bv%s %u)", text, width);
}

/* Return the constant OPERAND of SORT, or null if its bytes are unknown.  */

static const char *
get_constant_term (const struct smt_writer *writer, ir_value operand,
                   struct smt_sort sort)
{
  unsigned char bytes[MAX_ACCESS_BYTES];
  size_t count = ir_encode_constant (operand, bytes, sizeof bytes);
  if (8 * count != sort.width)
    return nullptr;
  const char *term = "#x";
  for (size_t i = 0; i < count; i++)
    term = pool_format (
        "%s%02x", term,
        bytes[writer->data_model.is_big_endian ? i : count - 1 - i]);
  return convert_from_bits (term, sort);
}

const char *
get_operand_term (struct smt_writer *writer, ir_value operand)
{
  enum ir_operand_kind kind = ir_get_operand_kind (operand);
  if (kind == IR_OPERAND_KIND_NAME)
    return get_name_symbol (writer, operand);
  struct smt_sort sort = get_sort (writer, operand);
  if (kind == IR_OPERAND_KIND_INTEGER)
    return get_integer_term (operand, sort.width);

  const char *term = nullptr;
  if (kind == IR_OPERAND_KIND_CONSTANT)
    term = get_constant_term (writer, operand, sort);
  else if (kind == IR_OPERAND_KIND_ADDRESS
           && sort.width == writer->data_model.pointer_bits)
    {
      struct ir_memory_reference reference
          = ir_describe_memory_reference (operand);
      term = get_address_term (writer, &reference);
    }
  if (!term)
    {
      term = pool_format ("%sunsupported.%u", writer->prefix,
                          writer->unsupported_count++);
      declare_symbol (writer, term, get_sort_text (sort), "unsupported",
                      move_to_pool (ir_get_value_text (operand)));
    }
  return term;
}
