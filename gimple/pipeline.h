/* Where each pass runs in GCC's pipeline.  */

#ifndef SROAGSA_PIPELINE_H
#define SROAGSA_PIPELINE_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

enum pass_side : uint8_t
{
  PASS_BEFORE,
  PASS_AFTER
};

struct pass_descriptor
{
  /* Of the pass and its dump.  Passes of one name are numbered from 1.  */
  const char *name;
  enum pass_side side;
  const char *reference;    /* A pass of GCC.  */
  bool is_at_each_instance; /* Of REFERENCE; otherwise the first is meant.  */
  /* The gate.  It must not read the function's body: -fdump-passes has
     none.  */
  bool (*is_enabled) (void);
  void (*execute) (void);
  /* If not null, whether the arguments ask for the pass at all.  */
  bool (*is_registered) (void);
  bool is_ipa;
  bool is_simple_ipa;     /* For the whole unit, with the bodies in memory.  */
  bool ignores_exemption; /* no_sroagsa and stored arguments do not apply.  */
};

/* In execution order, up to an entry with no name.  Those that run at each
   instance of a pass come last.  */
extern const struct pass_descriptor pipeline[];

C_DECLS_END

#endif
