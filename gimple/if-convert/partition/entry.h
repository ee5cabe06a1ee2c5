/* Connecting the rounds to a Hoare loop.  */

#ifndef SROAGSA_IF_CONVERT_PARTITION_ENTRY_H
#define SROAGSA_IF_CONVERT_PARTITION_ENTRY_H

#include "ir/query/handles.h"
#include "legality/hoare-partition.h"

void add_block_rounds (ir_editor editor, const struct partition_proof *proof);

#endif
