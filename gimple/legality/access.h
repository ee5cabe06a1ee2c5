/* Proofs that memory may be loaded or stored.

   emit/ adds no access without a proof, and only legality/ creates one.  A
   function that returns a proof returns null if the access may be unsafe.
   Proofs live in the pool.  */

#ifndef SROAGSA_LEGALITY_ACCESS_H
#define SROAGSA_LEGALITY_ACCESS_H

#include "ir/query/statement.h"

struct access_proof;

enum access_permission : uint8_t
{
  MAY_LOAD = 1 << 0,
  MAY_STORE = 1 << 1
};

/* For the rules in legality/ alone, which make lint enforces: record that all
   of REF may be accessed as the mask PERMISSIONS says.  */
const struct access_proof *create_access_proof (const struct ir_ref *ref,
                                                unsigned permissions);

/* Return the memory that PROOF covers, and assert that it has PERMISSION.  */
const struct ir_ref *get_proven_ref (const struct access_proof *proof,
                                     enum access_permission permission);

/* Any part of REF, which is the TO or FROM of INFO, may be accessed in place
   of INFO's statement, in the way that the statement accesses it.  */
[[nodiscard]] const struct access_proof *
prove_existing_access (const struct ir_stmt_info *info,
                       const struct ir_ref *ref);

/* What the caller has established about other threads and a local.  */
enum local_sharing : uint8_t
{
  LOCAL_IS_PRIVATE, /* Its address does not escape.  */
  /* It does, but the source stores the same bytes on every path since the last
     statement that could synchronize.  */
  LOCAL_IS_SHARED_AND_STORED,
  LOCAL_IS_SHARED /* A new store could race.  */
};

/* DECL is a local, whose bytes may be loaded anywhere in its scope, and stored
   unless SHARING forbids it.  */
[[nodiscard]] const struct access_proof *
prove_local_access (ir_decl decl, enum local_sharing sharing);

/* The read-only TABLE may be loaded anywhere.  */
[[nodiscard]] const struct access_proof *prove_table_load (ir_decl table);

/* The load of REF by the statement FIRST may be repeated just before LAST,
   which FIRST dominates, and gives the same value.  Each statement that is
   examined takes one from *BUDGET.  This queries the alias oracle.  */
[[nodiscard]] const struct access_proof *
prove_repeated_load (const struct ir_ref *ref, ir_stmt first, ir_stmt last,
                     int *budget);

/* The load of REF by STMT may move to the edges into its block, through the
   pointer that each edge supplies.  IS_PRIVATE_STORE tells whether a statement
   only stores to a local whose address does not escape.  */
[[nodiscard]] const struct access_proof *
prove_anticipated_load (const struct ir_ref *ref, ir_stmt stmt,
                        bool (*is_private_store) (void *data, ir_stmt stmt),
                        void *data);

/* For emit/: return PROOF for REF, which is another spelling of memory that it
   covers.  */
const struct access_proof *
restrict_access_proof (const struct access_proof *proof,
                       const struct ir_ref *ref);

#endif
