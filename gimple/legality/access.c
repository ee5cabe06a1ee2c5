/* The rules for adding or moving a load or a store.  */

#include "legality/access.h"
#include "ir/query/alias.h"
#include "ir/query/cfg.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"
#include "support/host.h"
#include "support/pool.h"

constexpr unsigned MAX_PRECEDING_STMTS = 100;

struct access_proof
{
  struct ir_ref ref;
  unsigned permissions;
  bool is_anticipated; /* It holds for each input of REF's pointer.  */
};

static struct access_proof *
allocate_proof (const struct ir_ref *ref, unsigned permissions)
{
  struct access_proof *proof = POOL_NEW (struct access_proof, 1);
  proof->ref = *ref;
  proof->permissions = permissions;
  return proof;
}

const struct access_proof *
create_access_proof (const struct ir_ref *ref, unsigned permissions)
{
  return allocate_proof (ref, permissions);
}

const struct ir_ref *
get_proven_ref (const struct access_proof *proof,
                enum access_permission permission)
{
  ASSERT (proof && proof->permissions & permission);
  return &proof->ref;
}

const struct access_proof *
prove_existing_access (const struct ir_stmt_info *info,
                       const struct ir_ref *ref)
{
  ASSERT (ref == &info->to || ref == &info->from);
  if (!ref->source || ref->is_opaque_access || info->may_throw)
    return nullptr;
  return allocate_proof (ref, ref == &info->to && info->kind != IR_COMPARE
                                  ? MAY_STORE
                                  : MAY_LOAD);
}

const struct access_proof *
prove_local_access (ir_decl decl, enum local_sharing sharing)
{
  ASSERT (ir_is_local (decl));
  struct ir_ref ref = ir_get_variable_ref (decl);
  return allocate_proof (
      &ref, MAY_LOAD | (sharing == LOCAL_IS_SHARED ? 0 : MAY_STORE));
}

const struct access_proof *
prove_table_load (ir_decl table)
{
  ASSERT (ir_is_read_only_global (table));
  struct ir_ref ref = ir_get_variable_ref (table);
  return allocate_proof (&ref, MAY_LOAD);
}

/* Return true if STMT may free a block, or let a thread or an interrupt
   handler write memory.  The alias oracle knows only what STMT itself
   writes.  */

static bool
may_free_or_synchronize (ir_stmt stmt)
{
  struct ir_stmt_info info;
  ir_describe_stmt (stmt, &info);
  return info.kind == IR_CALL
         || (info.kind != IR_CLOBBER && ir_is_volatile (stmt));
}

const struct access_proof *
prove_repeated_load (const struct ir_ref *ref, ir_stmt first, ir_stmt last,
                     int *budget)
{
  bool is_shared
      = !ref->decl
        || !(ir_is_local (ref->decl) || ir_is_read_only_global (ref->decl));
  ir_value initial_state = ir_get_memory_after (first);
  LIST (ir_value) states = {};
  APPEND (states, ir_get_memory_before (last));
  for (size_t i = 0; i < states.count; i++)
    {
      size_t first_index = 0;
      while (states.at[first_index] != states.at[i])
        first_index++;
      if (first_index < i || states.at[i] == initial_state)
        continue;
      ir_stmt stmt = ir_get_definition (states.at[i]);
      *budget -= stmt && ir_is_phi (stmt) ? ir_get_input_count (stmt) : 1;
      if (!stmt || *budget < 0)
        return nullptr;
      if (ir_is_phi (stmt))
        for (int j = 0; j < ir_get_input_count (stmt); j++)
          APPEND (states, ir_get_input (stmt, j));
      else if (ir_may_write_ref (stmt, ref)
               || (is_shared && may_free_or_synchronize (stmt)))
        return nullptr;
      else
        APPEND (states, ir_get_memory_before (stmt));
    }
  return allocate_proof (ref, MAY_LOAD);
}

const struct access_proof *
prove_anticipated_load (const struct ir_ref *ref, ir_stmt stmt,
                        bool (*is_private_store) (void *, ir_stmt), void *data)
{
  unsigned count = 0;
  for (ir_stmt earlier = ir_get_first_stmt (ir_get_block (stmt));
       earlier != stmt; earlier = ir_get_next_stmt (earlier))
    if (++count > MAX_PRECEDING_STMTS
        || (!ir_is_phi (earlier) && ir_has_effects (earlier)
            && !is_private_store (data, earlier)))
      return nullptr;
  struct access_proof *proof = allocate_proof (ref, MAY_LOAD);
  proof->is_anticipated = true;
  return proof;
}

const struct access_proof *
restrict_access_proof (const struct access_proof *proof,
                       const struct ir_ref *ref)
{
  const struct ir_ref *whole = &proof->ref;
  /* Within a run-time length, the emitted branches keep REF in bounds.  */
  ASSERT (proof->is_anticipated
              ? ref->size == whole->size
              : whole->size < 0
                    || (ref->decl == whole->decl
                        && ref->offset.min >= whole->offset.min
                        && ref->offset.max + ref->size
                               <= whole->offset.min + whole->size));
  return allocate_proof (ref, proof->permissions);
}
