/* How soon and how often the exits of a loop region are taken.  */

#ifndef SROAGSA_LOOP_PROMOTION_EXITS_H
#define SROAGSA_LOOP_PROMOTION_EXITS_H

#include "analysis/members.h"

/* Return true if the loop of TABLE's region is known or likely to be short. */
bool has_few_iterations (const struct member_table *table);

/* Return why the side exits of TABLE's region rule out a promotion.  */
struct rejection check_side_exits (const struct member_table *table);

#endif
