/* Implements ir/query/datatype.h.  */

#include "gcc-headers.h"

#include "tree-pretty-print.h"

#include "ir/query/datatype.h"

static ir_datatype_kind
get_datatype_kind (tree type)
{
  switch (TREE_CODE (type))
    {
    case VOID_TYPE:
      return IR_DATATYPE_VOID;
    case BOOLEAN_TYPE:
      return IR_DATATYPE_BOOLEAN;
    case INTEGER_TYPE:
    case BITINT_TYPE:
    case OFFSET_TYPE:
      return IR_DATATYPE_INTEGER;
    case ENUMERAL_TYPE:
      return IR_DATATYPE_ENUM;
    case POINTER_TYPE:
    case REFERENCE_TYPE:
      return IR_DATATYPE_POINTER;
    case REAL_TYPE:
      return IR_DATATYPE_FLOAT;
    case COMPLEX_TYPE:
      return IR_DATATYPE_COMPLEX;
    case VECTOR_TYPE:
      return IR_DATATYPE_VECTOR;
    case ARRAY_TYPE:
      return IR_DATATYPE_ARRAY;
    case RECORD_TYPE:
      return IR_DATATYPE_RECORD;
    case UNION_TYPE:
      return IR_DATATYPE_UNION;
    case FUNCTION_TYPE:
    case METHOD_TYPE:
      return IR_DATATYPE_FUNCTION;
    default:
      return IR_DATATYPE_OTHER;
    }
}

static int64_t
get_constant_size (tree size)
{
  return tree_fits_shwi_p (size) ? tree_to_shwi (size) : -1;
}

ir_datatype_layout
ir_describe_datatype (ir_datatype type)
{
  ir_datatype_layout layout = {};
  layout.kind = get_datatype_kind (type);
  layout.uid = TYPE_UID (TYPE_MAIN_VARIANT (type));
  layout.bit_size = get_constant_size (TYPE_SIZE (type));
  switch (layout.kind)
    {
    case IR_DATATYPE_POINTER:
      layout.element = TREE_TYPE (type);
      [[fallthrough]];
    case IR_DATATYPE_BOOLEAN:
    case IR_DATATYPE_INTEGER:
    case IR_DATATYPE_ENUM:
      layout.precision = TYPE_PRECISION (type);
      layout.is_signed = !TYPE_UNSIGNED (type);
      layout.is_overflow_undefined
          = TREE_CODE (type) != OFFSET_TYPE && !TYPE_OVERFLOW_WRAPS (type);
      break;
    case IR_DATATYPE_FLOAT:
      if (!DECIMAL_FLOAT_TYPE_P (type))
        layout.precision = REAL_MODE_FORMAT (TYPE_MODE (type))->p;
      break;
    case IR_DATATYPE_COMPLEX:
    case IR_DATATYPE_VECTOR:
    case IR_DATATYPE_ARRAY:
    case IR_DATATYPE_FUNCTION:
      layout.element = TREE_TYPE (type);
      break;
    default:
      break;
    }
  return layout;
}

char *
ir_get_datatype_text (ir_datatype type)
{
  pretty_printer printer;
  pp_translate_identifiers (&printer) = false;
  dump_generic_node (&printer, TYPE_MAIN_VARIANT (type), 0,
                     TDF_SLIM | TDF_NOUID, false);
  return xstrdup (pp_formatted_text (&printer));
}

void
ir_visit_members (ir_datatype type, void (*visit) (const ir_member *, void *),
                  void *data)
{
  for (tree field = TYPE_FIELDS (TYPE_MAIN_VARIANT (type)); field;
       field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL)
      {
        ir_member member
            = { DECL_NAME (field) ? IDENTIFIER_POINTER (DECL_NAME (field))
                                  : nullptr,
                TREE_TYPE (field),
                tree_fits_shwi_p (DECL_FIELD_OFFSET (field))
                    ? int_bit_position (field)
                    : -1,
                get_constant_size (DECL_SIZE (field)) };
        visit (&member, data);
      }
}

ir_data_model
ir_get_data_model (void)
{
  flt_eval_method method
      = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);
  return { TYPE_PRECISION (ptr_type_node), BYTES_BIG_ENDIAN != 0,
           method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT
               && method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16 };
}
