/* Passing small aggregates in whole registers.

     r.value = x;                word = (u64) x | (u64) 1 << 32;
     r.engaged = 1;              MEM <u64> [&t] = word;
     return r;                   return t;

   The expander builds an argument or result in a stack slot and loads the
   registers from there.  Narrow stores make those loads stall.  With one store
   for each register, into a fresh temporary, it can drop the slot instead.
   The same bytes are passed in the same registers, so the ABI does not
   change.  */

#include "sroa/rewrite/pack.h"
#include "emit/access.h"
#include "emit/defined.h"
#include "ir/edit/abi.h"
#include "ir/edit/emit.h"
#include "ir/query/operation.h"
#include "ir/query/value.h"
#include "sroa/rewrite/location.h"

/* The temporary of SIZE bits that is passed, and its registers.  */

struct packed_operand
{
  struct ir_passing passing;
  const struct access_proof *memory;
  int64_t size;
};

/* Set the replacements of SLICE from DATA, a packed_operand.  */

static void
unpack_registers (ir_editor editor, const struct slice *slice,
                  const void *data)
{
  const struct packed_operand *operand = data;
  const struct storage_location to
      = get_variable_location (slice->variable, slice->begin);
  LIST (struct value_fragment) fragments = {};
  for (int i = 0; i < operand->passing.count; i++)
    {
      const struct ir_register *reg = &operand->passing.registers[i];
      int64_t whole = reg->begin + get_container_bits (reg->end - reg->begin);
      int64_t end = whole <= operand->size ? whole : reg->end;
      for (int64_t at = reg->begin, stop; at < end; at = stop)
        {
          stop = get_chunk_end (at, end);
          bool is_all = at == reg->begin && stop == reg->end;
          struct value_fragment fragment
              = { at, stop,
                  emit_load (editor, operand->memory, at,
                             is_all ? reg->moved_as
                                    : ir_get_unsigned_type (stop - at)) };
          if (is_all)
            fragment.value
                = ir_emit_register_view (editor, reg->type, fragment.value);
          else if (stop > reg->end)
            fragment
                = (struct value_fragment){ at, reg->end,
                                           read_bits (editor, &fragment, 1, at,
                                                      reg->end, reg->type) };
          APPEND (fragments, fragment);
        }
    }
  write_replacements (editor, &to, fragments.at, fragments.count);
}

/* Store the replacements of SLICE to OPERAND, one register at a time.  */

static void
pack_registers (ir_editor editor, const struct slice *slice,
                const struct packed_operand *operand)
{
  const struct storage_location from
      = get_variable_location (slice->variable, slice->begin);
  ir_insert_before (editor, slice->use->stmt);

  for (int i = 0; i < operand->passing.count; i++)
    {
      const struct ir_register *reg = &operand->passing.registers[i];
      for (int64_t at = reg->begin, stop; at < reg->end; at = stop)
        {
          stop = get_chunk_end (at, reg->end);
          bool is_all = at == reg->begin && stop == reg->end;
          ir_value value = define_temporaries (
              editor, read_location (editor, &from, at, stop,
                                     is_all ? reg->type : nullptr));
          emit_store (
              editor, operand->memory, at,
              is_all ? ir_emit_register_view (editor, reg->moved_as, value)
                     : value);
        }
    }
}

/* Store the replacements of SLICE to OPERAND, which is returned, as one pair
   of registers.  */

static void
pack_register_pair (ir_editor editor, const struct slice *slice,
                    const struct packed_operand *operand)
{
  const struct storage_location from
      = get_variable_location (slice->variable, slice->begin);
  ir_datatype type = operand->passing.pair_type;
  ir_insert_before (editor, slice->use->stmt);
  ir_value pair = ir_build_zero (type);
  for (int i = 0; i < operand->passing.count; i++)
    {
      const struct ir_register *reg = &operand->passing.registers[i];
      ir_value word = define_temporaries (
          editor,
          read_location (editor, &from, reg->begin, reg->end, reg->type));
      word = ir_emit_binary (editor, IR_SHIFT_LEFT,
                             ir_emit_convert (editor, type, word),
                             ir_build_integer (type, reg->begin));
      pair = ir_emit_binary (editor, IR_OR, pair, word);
    }
  emit_store (editor, operand->memory, 0, pair);
}

ir_decl
rewrite_packed (ir_editor editor, const struct slice *slice)
{
  struct packed_operand operand
      = { .passing = ir_describe_passing (slice->type) };
  ir_stmt stmt = slice->use->stmt;
  struct ir_ref memory
      = stmt ? ir_replace_by_value_operand (editor, stmt, slice->slot,
                                            &operand.passing)
             : ir_get_variable_ref (slice->variable->decl);
  operand.memory = prove_local_access (memory.decl, LOCAL_IS_PRIVATE);
  operand.size = memory.size;
  if (slice->writes)
    emit_after_slice (editor, slice, unpack_registers, &operand);
  else if (operand.passing.pair_type && !ir_describe_effects (stmt).is_call)
    pack_register_pair (editor, slice, &operand);
  else
    pack_registers (editor, slice, &operand);
  return memory.decl;
}
