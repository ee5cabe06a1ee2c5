/* Branches, PHIs and their SSA names, for Gated SSA.  */

#ifndef SROAGSA_IR_QUERY_BRANCH_H
#define SROAGSA_IR_QUERY_BRANCH_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

/* Whether there is a current function, and it is GIMPLE in SSA form.  */
bool ir_is_in_ssa_form (void);

ir_block ir_get_entry_block (void);

/* Null for a fake edge, which control never takes.  */
ir_block ir_get_real_dest (ir_edge edge);

/* The last statement but for debug statements, or null.  */
ir_stmt ir_get_final_stmt (ir_block block);

enum ir_edge_condition
{
  IR_IF_TRUE,
  IR_IF_FALSE,
  IR_IF_CASE,
  IR_IF_DEFAULT,
  IR_IF_RETURNS,
  IR_IF_THROWS,
  IR_IF_UNKNOWN
};

/* When EDGE is taken, rather than another one of its source.  */
enum ir_edge_condition ir_get_edge_condition (ir_edge edge);

struct ir_case
{
  ir_value low, high;
  ir_block dest;
};

/* The cases of a switch, ascending, without the default.  */
unsigned ir_get_case_count (ir_stmt test);
struct ir_case ir_get_nth_case (ir_stmt test, unsigned i);

/* A block's PHIs, virtual ones included.  */
ir_stmt ir_get_first_phi (ir_block block);
ir_stmt ir_get_next_phi (ir_stmt phi);
ir_value ir_get_phi_name (ir_stmt phi);
ir_value ir_get_phi_argument (ir_stmt phi, ir_edge edge);

bool ir_is_virtual (ir_value value);
bool ir_are_equal_values (ir_value a, ir_value b);
unsigned ir_hash_value (ir_value value);

/* Call VISIT for each real SSA name that STMT, which is no PHI, reads.  */
void ir_visit_names (ir_stmt stmt, void (*visit) (ir_value, void *),
                     void *data);

/* Return text as in GCC's dumps, from malloc.  The text of TEST is its
   condition, its index or its callee.  */
char *ir_get_value_text (ir_value value);
char *ir_get_stmt_text (ir_stmt stmt);
char *ir_get_test_text (ir_stmt test);

/* The name in the source of the variable that VALUE belongs to, or null.  */
const char *ir_get_source_name (ir_value value);
const char *ir_get_function_name (void);

/* A hash key for the location of STMT, with the calls that it was inlined
   through; null if it has none.  */
void *ir_get_location_key (ir_stmt stmt);

/* Whether NAME belongs to a variable that the compiler has created, such as a
   scalar replacement.  */
bool ir_is_artificial_name (ir_value name);

C_DECLS_END

#endif
