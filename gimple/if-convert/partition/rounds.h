/* The loops that test and swap blocks of elements.  */

#ifndef SROAGSA_IF_CONVERT_PARTITION_ROUNDS_H
#define SROAGSA_IF_CONVERT_PARTITION_ROUNDS_H

#include "if-convert/partition/state.h"

/* Emit them on the path of ROUNDS.  */
void emit_rounds (struct rounds *rounds);

#endif
