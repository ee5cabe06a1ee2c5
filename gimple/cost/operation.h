/* The cost of single operations.  These estimates hold, roughly, for any
   out-of-order processor.  */

#ifndef SROAGSA_COST_OPERATION_H
#define SROAGSA_COST_OPERATION_H

#include "ir/query/operation.h"

constexpr double MISPREDICTION_CYCLES = 18;
constexpr double INSTRUCTIONS_PER_CYCLE = 4;

/* Return the cycles from the operands of OPERATION to its result.  */
int estimate_latency (const struct ir_operation *operation);
int estimate_instruction_count (const struct ir_operation *operation);

/* Return true if OPERATION multiplies by a power of two, which is mostly part
   of an addressing mode.  */
bool is_address_scaling (const struct ir_operation *operation);

#endif
