/* How small aggregates are passed and returned.  */

#ifndef SROAGSA_IR_QUERY_ABI_H
#define SROAGSA_IR_QUERY_ABI_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* The bits of an aggregate that one register carries.  */
struct ir_register
{
  int64_t begin, end;
  ir_datatype type;     /* What lives in such a register.  */
  ir_datatype moved_as; /* How the expander loads and stores it.  */
};

constexpr int IR_MAX_REGISTERS = 4;

struct ir_passing
{
  int count; /* 0 for in memory.  */
  struct ir_register registers[IR_MAX_REGISTERS];
  /* If not null, a return loads both registers from memory as this integer, of
     which the first is the lower half.  */
  ir_datatype pair_type;
};

/* How the target returns TYPE.  */
struct ir_passing ir_describe_passing (ir_datatype type);

C_DECLS_END

#endif
