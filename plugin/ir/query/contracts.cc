/* Implements contracts.h.  */

#include "ir/query/contracts.h"

/* Whether FORMAT is a literal whose conversions print no pointer.  */

static bool
is_format_without_pointers (tree format)
{
  const char *text = c_getstr (format);
  while (text && *text)
    if (*text++ == '%')
      {
        text += strspn (text, "-+ #0123456789.*$'hlLjzt");
        if (!*text || !strchr ("%diouxXeEfFgGaAcs", *text))
          return false;
        text++;
      }
  return text;
}

static ir_callee_contract
get_builtin_contract (gcall *call)
{
  unsigned format_index;
  switch (DECL_FUNCTION_CODE (gimple_call_fndecl (call)))
    {
    case BUILT_IN_FPUTS:
    case BUILT_IN_FWRITE:
    case BUILT_IN_MEMPCPY:
    case BUILT_IN_MEMPCPY_CHK:
    case BUILT_IN_PUTS:
    case BUILT_IN_STPCPY:
    case BUILT_IN_STPCPY_CHK:
    case BUILT_IN_STRCAT:
    case BUILT_IN_STRCAT_CHK:
    case BUILT_IN_STRCPY:
    case BUILT_IN_STRCPY_CHK:
    case BUILT_IN_STRNCAT:
    case BUILT_IN_STRNCAT_CHK:
    case BUILT_IN_STRNCPY:
    case BUILT_IN_STRNCPY_CHK:
      return IR_CONTRACT_WRITES;
    case BUILT_IN_PRINTF:
      format_index = 0;
      break;
    case BUILT_IN_FPRINTF:
    case BUILT_IN_PRINTF_CHK:
    case BUILT_IN_SPRINTF:
      format_index = 1;
      break;
    case BUILT_IN_FPRINTF_CHK:
    case BUILT_IN_SNPRINTF:
      format_index = 2;
      break;
    case BUILT_IN_SPRINTF_CHK:
      format_index = 3;
      break;
    case BUILT_IN_SNPRINTF_CHK:
      format_index = 4;
      break;
    default:
      return IR_CONTRACT_NONE;
    }
  return is_format_without_pointers (gimple_call_arg (call, format_index))
             ? IR_CONTRACT_WRITES
             : IR_CONTRACT_NONE;
}

/* A function of the compiled C++ library that has no attribute for its
   contract, and that returns no address.  */
struct library_function
{
  const char *prefix; /* Of the mangled name.  */
  ir_callee_contract contract;
  bool ignores_this;
};

static const library_function *
find_library_function (gcall *call)
{
  static constexpr library_function functions[] = {
    { "_ZSt11_Hash_bytesPKv", IR_CONTRACT_READS, false },
    { "_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE15_M_replace_"
      "coldEPc",
      IR_CONTRACT_WRITES, true },
  };
  tree callee = gimple_call_fndecl (call);
  if (!callee || !DECL_ASSEMBLER_NAME_SET_P (callee)
      || !gimple_call_num_args (call))
    return nullptr;
  const char *name = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME_RAW (callee));
  for (const library_function &function : functions)
    /* A clone has a suffix, and may have other parameters.  */
    if (startswith (name, function.prefix) && !strchr (name, '.'))
      return &function;
  return nullptr;
}

/* Whether CALL calls strtol or a related function of the C library.  */

static bool
parses_number (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  if (!callee || !DECL_EXTERNAL (callee) || !DECL_IN_SYSTEM_HEADER (callee)
      || gimple_call_num_args (call) < 2 || !DECL_FILE_SCOPE_P (callee))
    return false;
  for (const char *name : { "strtod", "strtof", "strtol", "strtold", "strtoll",
                            "strtoul", "strtoull" })
    if (DECL_NAME (callee) && id_equal (DECL_NAME (callee), name))
      /* A C++ overload has a mangled name.  */
      return !startswith (IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (callee)),
                          "_Z");
  return false;
}

/* Whether CALL has a callee that a system header declares without a void *
   parameter.  Any other function might read the allocator's record of a block,
   as malloc_usable_size does.  */

static bool
is_typed_library_call (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  if (!callee || !DECL_IN_SYSTEM_HEADER (callee))
    return false;
  for (tree parameter = TYPE_ARG_TYPES (TREE_TYPE (callee)); parameter;
       parameter = TREE_CHAIN (parameter))
    if (POINTER_TYPE_P (TREE_VALUE (parameter))
        && VOID_TYPE_P (TREE_TYPE (TREE_VALUE (parameter))))
      return false;
  return true;
}

call_contract
get_call_contract (gcall *call)
{
  if (const library_function *function = find_library_function (call))
    return { function->contract, false, function->ignores_this };
  if (parses_number (call))
    return { integer_zerop (gimple_call_arg (call, 1)) ? IR_CONTRACT_READS
                                                       : IR_CONTRACT_PARSES,
             false, false };
  int flags = gimple_call_flags (call);
  tree result = gimple_call_lhs (call);
  bool is_builtin = gimple_call_builtin_p (call, BUILT_IN_NORMAL);
  call_contract contract = {};
  /* GCC ignores the effects of a call that does not return, so a function that
     is pure but may loop can still call free.  */
  if (flags & (ECF_CONST | ECF_PURE)
      && !(flags & (ECF_LOOPING_CONST_OR_PURE | ECF_NORETURN))
      && (is_builtin || is_typed_library_call (call)))
    contract.kind = IR_CONTRACT_READS;
  else if (is_builtin)
    contract.kind = get_builtin_contract (call);
  contract.may_return_argument = result
                                 && (!is_builtin || flags & ECF_CONST
                                     || POINTER_TYPE_P (TREE_TYPE (result)));
  return contract;
}
