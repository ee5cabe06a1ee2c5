/* Applying a plan of loop promotion.  */

#ifndef SROAGSA_LOOP_PROMOTION_REWRITE_H
#define SROAGSA_LOOP_PROMOTION_REWRITE_H

#include "loop-promotion/model.h"

/* The loops of the plans that one editor applies must be disjoint.  */
void apply_promotion (ir_editor editor, const struct promotion_plan *plan);

#endif
