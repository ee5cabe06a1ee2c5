/* The protocol of every transformation: analyze, then apply.

   ANALYZE has no editor, so it cannot modify the IR; it may query the alias
   oracle.  It appends a plan for each change that is legal and profitable.
   The driver drops the plans that conflict with an earlier one or are past
   limit=, reports the others, and passes them to APPLY, which cannot fail.  */

#ifndef SROAGSA_DRIVER_DRIVER_H
#define SROAGSA_DRIVER_DRIVER_H

#include "analysis/context.h"
#include "driver/transforms.h"
#include "support/pool.h"

struct transform_plan
{
  void *data; /* For APPLY.  */
  /* If not null, the name under which the plan counts and can be disabled,
     instead of the transformation's.  */
  const enum transform_id *id;
  /* If not null, the text of a remark at VARIABLE or, without one, at STMT.
     In both cases STMT gives the remark its execution count.  */
  const char *remark;
  ir_decl variable;
  ir_stmt stmt;
  /* No two accepted plans share one of these.  */
  LIST (ir_stmt) modified_stmts;
};

struct plan_list
{
  struct transform_plan *at;
  size_t count;
};

/* Loop over the DATA of PLANS, which points to TYPE.  */
#define FOR_EACH_PLAN(type, item, plans)                                      \
  for (size_t item##_index = 0, item##_once = 1; item##_once;                 \
       item##_once = 0)                                                       \
    for (type * item; item##_index < (plans)->count                           \
                      && (item = (plans)->at[item##_index].data, 1);          \
         item##_index++)

/* What the driver establishes before ANALYZE and keeps until APPLY returns.
   Either may add and split blocks.  */
enum required_property : uint8_t
{
  REQUIRES_NOTHING,
  REQUIRES_TRIP_COUNTS, /* Preheaders, single latches, scalar evolutions.  */
  REQUIRES_CLOSED_LOOPS /* The same, in loop-closed SSA form.  */
};

/* What the driver does after APPLY.  */
enum commit_kind : uint8_t
{
  COMMIT_AND_SIMPLIFY, /* ir_commit.  */
  COMMIT_SSA_UPDATE,   /* ir_update_ssa.  */
  COMMIT_NOTHING       /* APPLY leaves valid SSA form.  */
};

struct transform
{
  /* Its name in disable= and in dumps; TRANSFORM_COUNT if each plan has its
     own.  */
  enum transform_id id;
  /* If not null, a cheap test that ANALYZE may find anything.  It runs before
     REQUIRED_PROPERTIES are established.  */
  bool (*is_applicable) (const struct function_context *context);
  enum required_property required_properties;
  void (*analyze) (const struct function_context *context,
                   struct plan_list *plans);
  void (*apply) (ir_editor editor, const struct function_context *context,
                 const struct plan_list *plans);
  /* If not null, dumps the DATA of a plan that has been accepted.  */
  void (*report) (const void *data);
  enum commit_kind commit;
  /* It only supports other transformations, so limit= does not count it.  */
  bool is_auxiliary;
};

/* Run TRANSFORM on the function of CONTEXT, and return whether any plan was
   applied.  Plans live in the pool.  */
bool run_transform (const struct transform *transform,
                    const struct function_context *context);

/* The same, in a context of its own with PASS_STATE; this releases the
   pool.  */
bool run_standalone_transform (const struct transform *transform,
                               void *pass_state);

/* If not null, this is called with a valid SSA form just before a
   transformation is applied, and just after, before the CFG is cleaned up.  */
extern void (*transform_observer) (enum transform_id transform, bool is_after);

bool is_transform_enabled (enum transform_id transform);

/* Ask just before changing code.  A yes counts towards limit=.  */
bool begin_transform (enum transform_id transform);

#endif
