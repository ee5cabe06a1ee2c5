/* Statements and operands in the JSON export, and the tables that they refer
   to.  */

#include "gsa-export/json-statements.h"
#include "gsa-export/json-types.h"
#include "ir/query/branch.h"
#include "ir/query/value.h"

/* Larger constants are exported without their bytes.  */
constexpr size_t MAX_CONSTANT_BYTES = 4096;

struct name_record
{
  ir_value name;                   /* Null if nothing refers to it.  */
  const struct graph_block *block; /* Null if no statement defines it.  */
  unsigned statement_index;
};

void
init_statement_writer (struct statement_writer *writer,
                       struct json_writer *json,
                       const struct exported_function *function)
{
  *writer = (struct statement_writer){
    .json = json,
    .function = function,
    .file = ir_get_symbol_location (ir_get_current_function ()).file,
    .names = POOL_NEW (struct name_record, ir_get_name_limit ())
  };
}

static void
write_symbol_index (struct statement_writer *writer, ir_decl symbol)
{
  unsigned index
      = get_key_index (&writer->symbol_numbering, (uintptr_t)symbol);
  if (index == writer->symbols.count)
    APPEND (writer->symbols, symbol);
  write_json_integer (writer->json, "symbol", index);
}

static void
write_location (struct statement_writer *writer,
                struct ir_source_location location)
{
  write_json_location (writer->json, location, writer->file);
  if (!location.inlined_call)
    return;
  unsigned index = get_key_index (&writer->call_numbering,
                                  (uintptr_t)location.inlined_call);
  if (index == writer->inlined_calls.count)
    APPEND (writer->inlined_calls, location.inlined_call);
  write_json_integer (writer->json, "inlined_call", index);
}

static void
write_constant_bytes (struct json_writer *json, ir_value constant)
{
  unsigned char bytes[MAX_CONSTANT_BYTES];
  size_t count = ir_encode_constant (constant, bytes, sizeof bytes);
  if (!count)
    return;
  char *text = POOL_NEW (char, 2 * count + 1);
  for (size_t i = 0; i < 2 * count; i++)
    text[i] = "0123456789abcdef"[bytes[i / 2] >> (i % 2 ? 0 : 4) & 15];
  write_json_string (json, "bytes", text);
}

static void
write_reference (struct statement_writer *writer, ir_value operand,
                 bool is_access)
{
  struct json_writer *json = writer->json;
  struct ir_memory_reference reference
      = ir_describe_memory_reference (operand);
  if (reference.symbol)
    write_symbol_index (writer, reference.symbol);
  else
    write_operand (writer, "pointer", reference.pointer);
  write_json_integer (json, "offset", reference.offset);
  if (reference.bit_offset)
    write_json_integer (json, "bit_offset", reference.bit_offset);
  if (is_access && reference.bit_size >= 0)
    write_json_integer (json, "bits", reference.bit_size);
  if (reference.index_count)
    {
      begin_json_array (json, "indices");
      for (unsigned i = 0; i < reference.index_count; i++)
        {
          begin_json_object (json, nullptr);
          write_operand (writer, "index", reference.indices[i].index);
          write_json_integer (json, "stride", reference.indices[i].stride);
          end_json_object (json);
        }
      end_json_array (json);
    }
  if (reference.field_count)
    {
      begin_json_array (json, "fields");
      for (unsigned i = 0; i < reference.field_count; i++)
        write_json_string (json, nullptr, reference.fields[i]);
      end_json_array (json);
    }
  if (!reference.is_exact)
    write_json_boolean (json, "inexact", true);
}

void
write_operand (struct statement_writer *writer, const char *key,
               ir_value operand)
{
  static const char *const kinds[] = {
    [IR_OPERAND_KIND_INTEGER] = "integer",
    [IR_OPERAND_KIND_CONSTANT] = "constant",
    [IR_OPERAND_KIND_ADDRESS] = "address",
    [IR_OPERAND_KIND_MEMORY] = "memory",
    [IR_OPERAND_KIND_OTHER] = "other",
  };
  struct json_writer *json = writer->json;
  enum ir_operand_kind kind = ir_get_operand_kind (operand);
  if (kind == IR_OPERAND_KIND_NAME)
    {
      writer->names[ir_get_name_index (operand)].name = operand;
      write_json_string (json, key, get_name_text (writer->function, operand));
      return;
    }
  begin_json_object (json, key);
  write_json_string (json, "kind", kinds[kind]);
  write_type_index (json, "type", ir_get_type (operand));
  if (kind == IR_OPERAND_KIND_INTEGER)
    write_json_string (json, "value",
                       move_to_pool (ir_get_decimal_text (operand)));
  else if (kind == IR_OPERAND_KIND_ADDRESS || kind == IR_OPERAND_KIND_MEMORY)
    write_reference (writer, operand, kind == IR_OPERAND_KIND_MEMORY);
  else
    write_json_string (json, "text",
                       move_to_pool (ir_get_value_text (operand)));
  if (kind == IR_OPERAND_KIND_CONSTANT)
    write_constant_bytes (json, operand);
  end_json_object (json);
}

static void
write_operand_array (struct statement_writer *writer, const char *key,
                     const ir_value *operands, unsigned count)
{
  begin_json_array (writer->json, key);
  for (unsigned i = 0; i < count; i++)
    write_operand (writer, nullptr, operands[i]);
  end_json_array (writer->json);
}

void
write_parameters (struct statement_writer *writer)
{
  struct json_writer *json = writer->json;
  begin_json_array (json, "parameters");
  for (ir_decl parameter = ir_get_first_parameter (); parameter;
       parameter = ir_get_next_parameter (parameter))
    {
      begin_json_object (json, nullptr);
      write_json_string (json, "name",
                         move_to_pool (ir_get_symbol_text (parameter)));
      write_type_index (json, "type", ir_describe_symbol (parameter).type);
      if (ir_get_entry_value (parameter))
        write_operand (writer, "value", ir_get_entry_value (parameter));
      else
        write_symbol_index (writer, parameter);
      end_json_object (json);
    }
  end_json_array (json);
}

/* Record that statement INDEX of BLOCK defines RESULT, if that is an SSA
   name.  */

static void
record_definition (struct statement_writer *writer, ir_value result,
                   const struct graph_block *block, unsigned index)
{
  if (result && ir_get_name_index (result))
    writer->names[ir_get_name_index (result)]
        = (struct name_record){ result, block, index };
}

static void
write_phi (struct statement_writer *writer, ir_stmt phi,
           const struct graph_block *block, unsigned index)
{
  struct json_writer *json = writer->json;
  ir_value result = ir_get_phi_name (phi);
  record_definition (writer, result, block, index);
  write_json_string (json, "kind", "phi");
  write_operand_array (writer, "results", &result, 1);
  begin_json_array (json, "operands");
  for (unsigned i = 0; i < block->pred_count; i++)
    write_operand (writer, nullptr,
                   ir_get_phi_argument (phi, block->preds[i]->ir));
  end_json_array (json);
}

static void
write_use (ir_value name, void *writer)
{
  write_operand (writer, nullptr, name);
}

static void
write_callee (struct statement_writer *writer,
              const struct ir_instruction *call)
{
  if (call->callee)
    write_operand (writer, "callee", call->callee);
  else
    write_json_string (writer->json, "internal", call->internal_name);
}

static void
write_instruction (struct statement_writer *writer, ir_stmt stmt,
                   const struct graph_block *block, unsigned index)
{
  static const char *const kinds[] = {
    [IR_INSTRUCTION_COPY] = "copy",
    [IR_INSTRUCTION_OPERATION] = "operation",
    [IR_INSTRUCTION_CLOBBER] = "clobber",
    [IR_INSTRUCTION_CALL] = "call",
    [IR_INSTRUCTION_BRANCH] = "branch",
    [IR_INSTRUCTION_SWITCH] = "switch",
    [IR_INSTRUCTION_RETURN] = "return",
    [IR_INSTRUCTION_ASM] = "asm",
    [IR_INSTRUCTION_OTHER] = "other",
  };
  struct json_writer *json = writer->json;
  struct ir_instruction instruction = ir_describe_instruction (stmt);
  enum ir_instruction_kind kind = instruction.kind;
  for (unsigned i = 0; i < instruction.result_count; i++)
    record_definition (writer, instruction.results[i], block, index);
  record_definition (writer, instruction.memory_output, block, index);

  write_json_string (json, "kind", kinds[kind]);
  if (kind == IR_INSTRUCTION_OPERATION || kind == IR_INSTRUCTION_BRANCH
      || kind == IR_INSTRUCTION_OTHER)
    write_json_string (json, "opcode", instruction.opcode);
  write_operand_array (writer, "results", instruction.results,
                       instruction.result_count);
  write_operand_array (writer, "operands", instruction.operands,
                       instruction.operand_count);
  if (kind == IR_INSTRUCTION_CALL)
    write_callee (writer, &instruction);
  begin_json_array (json, "uses");
  ir_visit_names (stmt, write_use, writer);
  end_json_array (json);
  if (instruction.memory_input)
    write_operand (writer, "memory_input", instruction.memory_input);
  if (instruction.memory_output)
    write_operand (writer, "memory_output", instruction.memory_output);
  if (instruction.is_volatile)
    write_json_boolean (json, "volatile", true);
  write_json_string (json, "text", move_to_pool (ir_get_stmt_text (stmt)));
  write_location (writer, ir_get_stmt_location (stmt));
}

void
write_statements (struct statement_writer *writer,
                  const struct graph_block *block)
{
  struct json_writer *json = writer->json;
  unsigned index = 0;
  begin_json_array (json, "statements");
  for (ir_stmt phi = ir_get_first_phi (block->ir); phi;
       phi = ir_get_next_phi (phi))
    {
      break_json_line (json, 5);
      begin_json_object (json, nullptr);
      write_phi (writer, phi, block, index++);
      end_json_object (json);
    }
  for (ir_stmt stmt = ir_get_first_instruction (block->ir); stmt;
       stmt = ir_get_next_instruction (stmt))
    {
      break_json_line (json, 5);
      begin_json_object (json, nullptr);
      write_instruction (writer, stmt, block, index++);
      end_json_object (json);
    }
  end_json_array (json);
}

static void
write_name (struct statement_writer *writer, const struct name_record *record)
{
  struct json_writer *json = writer->json;
  ir_value name = record->name;
  begin_json_object (json, get_name_text (writer->function, name));
  write_json_string (json, "origin",
                     record->block                ? "statement"
                     : ir_is_virtual (name)       ? "entry_memory"
                     : ir_is_set_by_caller (name) ? "parameter"
                                                  : "uninitialized");
  if (record->block)
    {
      write_json_integer (json, "block", record->block->index);
      write_json_integer (json, "statement", record->statement_index);
    }
  if (!ir_is_virtual (name))
    write_type_index (json, "type", ir_get_type (name));
  if (ir_get_source_name (name))
    write_json_string (json, "variable", ir_get_source_name (name));
  end_json_object (json);
}

static void
write_symbol_names (struct json_writer *json, ir_decl symbol)
{
  write_json_string (json, "name", move_to_pool (ir_get_symbol_text (symbol)));
  const char *assembler_name = ir_get_assembler_name (symbol);
  if (assembler_name)
    write_json_string (json, "assembler_name", assembler_name);
}

static void
write_symbol (struct json_writer *json, ir_decl symbol)
{
  static const char *const kinds[] = {
    [IR_SYMBOL_LOCAL] = "local",       [IR_SYMBOL_PARAMETER] = "parameter",
    [IR_SYMBOL_RESULT] = "result",     [IR_SYMBOL_GLOBAL] = "global",
    [IR_SYMBOL_FUNCTION] = "function", [IR_SYMBOL_LABEL] = "label",
    [IR_SYMBOL_LITERAL] = "literal",
  };
  struct ir_symbol description = ir_describe_symbol (symbol);
  begin_json_object (json, nullptr);
  write_json_string (json, "kind", kinds[description.kind]);
  write_symbol_names (json, symbol);
  write_type_index (json, "type", description.type);
  if (description.constant_value)
    write_constant_bytes (json, description.constant_value);
  end_json_object (json);
}

void
finish_statement_writer (struct statement_writer *writer)
{
  struct json_writer *json = writer->json;
  break_json_line (json, 2);
  begin_json_object (json, "names");
  for (unsigned i = 0; i < ir_get_name_limit (); i++)
    if (writer->names[i].name)
      {
        break_json_line (json, 3);
        write_name (writer, &writer->names[i]);
      }
  end_json_object (json);

  break_json_line (json, 2);
  begin_json_array (json, "symbols");
  for (size_t i = 0; i < writer->symbols.count; i++)
    {
      break_json_line (json, 3);
      write_symbol (json, writer->symbols.at[i]);
    }
  end_json_array (json);

  /* The list grows as the callers of its entries are written.  */
  break_json_line (json, 2);
  begin_json_array (json, "inlined_calls");
  for (size_t i = 0; i < writer->inlined_calls.count; i++)
    {
      ir_inlined_call call = writer->inlined_calls.at[i];
      break_json_line (json, 3);
      begin_json_object (json, nullptr);
      write_json_string (
          json, "name",
          move_to_pool (ir_get_symbol_text (ir_get_inlined_function (call))));
      write_location (writer, ir_get_call_location (call));
      end_json_object (json);
    }
  end_json_array (json);
  clear_numbering (&writer->symbol_numbering);
  clear_numbering (&writer->call_numbering);
}
