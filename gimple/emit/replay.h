/* Emitting the statements of a Hoare loop again, for other cursors.  */

#ifndef SROAGSA_EMIT_REPLAY_H
#define SROAGSA_EMIT_REPLAY_H

#include "ir/query/handles.h"
#include "legality/hoare-partition.h"

struct replayed_name
{
  ir_value name, value;
};

/* The values that the names of the loop of PROOF have in one replay.  */
struct replay
{
  ir_editor editor;
  const struct partition_proof *proof;
  LIST (struct replayed_name) names;
};

void set_replayed_value (struct replay *replay, ir_value name, ir_value value);

/* Return the value of NAME in REPLAY, and emit the statements that it still
   lacks for that.  It has the values of the PHIs among those.  */
ir_value replay_value (struct replay *replay, ir_value name);

/* Likewise emit CONDITION.  */
ir_value replay_condition (struct replay *replay,
                           struct edge_comparison condition);

/* Emit the assignments of BLOCK, except for clobbers.  */
void replay_block (struct replay *replay, const struct graph_block *block);

/* Give the PHIs of the destination of EDGE their arguments for it.  */
void replay_edge (struct replay *replay, ir_edge edge);

#endif
