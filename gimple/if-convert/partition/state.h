/* The registers of the rounds, and the code that their entry shares with them.
 */

#ifndef SROAGSA_IF_CONVERT_PARTITION_STATE_H
#define SROAGSA_IF_CONVERT_PARTITION_STATE_H

#include "emit/replay.h"
#include "ir/query/operation.h"

constexpr double FAILURE_PROBABILITY = 0.02;
constexpr double LOOP_PROBABILITY = 0.9;

/* A PHI of the loop's header.  */
struct state_variable
{
  ir_value name;
  ir_decl variable;
};

struct rounds
{
  ir_editor editor;
  const struct partition_proof *proof;
  const struct hoare_loop *loop;
  /* What has replaced the restart edge as a predecessor.  */
  ir_edge restart_path;
  LIST (struct state_variable) state;
  /* The rounds are entered only while the span is less than this.  */
  ir_decl resume_span;
  ir_edge path;    /* Where code is added.  */
  ir_block resume; /* It returns to the header of LOOP.  */
};

/* The cursors at the header of the loop, and the distance of their elements,
   which is negative once they have crossed.  */
struct position
{
  ir_value cursors[SCAN_COUNT], span;
};

ir_value emit_with_constant (ir_editor editor, enum ir_operator op,
                             ir_value value, int64_t constant);

ir_value emit_as_size (ir_editor editor, ir_value value);

/* Emit HIGH - LOW, of two cursors, in the index type.  For escape analysis,
   only a difference of pointers reveals no address.  */
ir_value emit_distance (ir_editor editor, ir_value low, ir_value high);

/* Emit the test that the size VALUE is from LOW to LOW + RANGE.  */
ir_value emit_range_test (ir_editor editor, ir_value value, ir_value low,
                          ir_value range);

void add_rounds_exit (struct rounds *rounds, ir_value condition, ir_block dest,
                      double probability);

/* Make a branch at the end of PATH, and return the path that it takes if
   CONDITION is true.  That leads to the destination of PATH, which has no
   PHIs.  */
ir_edge add_conditional_path (ir_editor editor, ir_edge path,
                              ir_value condition, double probability);

void resume_unless (struct rounds *rounds, ir_value condition,
                    double probability);

struct replay load_state (const struct rounds *rounds);

struct position emit_position (const struct rounds *rounds);

#endif
