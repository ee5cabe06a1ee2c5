/* Which members may hold a secret that a spill slot must not keep.  */

#ifndef SROAGSA_LEGALITY_SECRET_MEMBERS_H
#define SROAGSA_LEGALITY_SECRET_MEMBERS_H

#include "analysis/members.h"

/* Return those of MEMBERS that must stay in memory, because the program may
   later zeroize them and a copy in a spill slot would survive that.  */
member_set find_secret_members (const struct member_table *table,
                                member_set members);

#endif
