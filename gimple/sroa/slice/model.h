/* The data that one iteration of scalar replacement computes for a function.
   Offsets are in bits, and ranges exclude their end.

   slice/ fills a scan with uses, variables and slices; a slice is the range of
   one variable that one statement accesses.  partition/ divides each candidate
   into partitions, which are byte ranges stored in memory, in registers or in
   both.  A partition in registers has one or more scalar replacements, which
   rewrite/ substitutes for it.

   Every access to a variable that is not rejected has a slice.  The partitions
   of a candidate cover it in order without overlap, and the replacements of a
   partition cover it likewise; verify.c checks both.  The data lives in the
   pool, and is stale once a transformation commits.  */

#ifndef SROAGSA_SROA_SLICE_MODEL_H
#define SROAGSA_SROA_SLICE_MODEL_H

#include "driver/options.h"
#include "ir/query/variable.h"
#include "legality/access.h"
#include "sroa/slice/access-summary.h"
#include "support/pool.h"
#include "support/reason.h"
#include <hashtab.h>

enum sroa_position
{
  SROA_EARLY,       /* Before most inlining.  */
  SROA_MAIN,        /* After inlining, before the loop passes.  */
  SROA_VECTORIZED,  /* Between the vectorizer and GCC's last unrolling.  */
  SROA_AFTER_LOOPS, /* Indices have become constants, and loads vectors.  */
  SROA_LAST         /* Nothing follows but expansion.  */
};

/* A statement that names a local variable or uses a pointer to one.  */
struct use
{
  ir_stmt stmt; /* Null for the function entry, which sets parameters.  */
  ir_block block;
  unsigned number;
  double weight; /* Executions per call of the function.  */
  struct ir_stmt_info info;
  struct slice *to, *from; /* Operands that do not require memory.  */
  bool has_slices;
  bool is_queued;
};

enum slice_kind
{
  SLICE_SCALAR, /* A load or store.  */
  SLICE_BLOCK,  /* A copy, fill or comparison; splittable anywhere.  */
  SLICE_CLOBBER,
  SLICE_MEMORY /* The statement requires the variable's memory.  */
};

/* Why a statement requires memory, in increasing priority for remarks.  A set
   of these is a mask.  */
enum memory_use_kind
{
  USE_BY_VALUE = 1 << 0, /* An argument, parameter or result.  */
  USE_ALIAS = 1 << 1,    /* Through an address captured earlier.  */
  USE_OTHER = 1 << 2,
  USE_POINTER_MERGE = 1 << 3, /* Through a pointer with several targets.  */
  USE_INDEX = 1 << 4,         /* At a run-time offset.  */
  USE_LENGTH = 1 << 5,        /* Of run-time length.  */
  USE_CAPTURE = 1 << 6,       /* The address is stored or converted.  */
  USE_CALL = 1 << 7           /* A callee gets the address.  */
};

struct slice
{
  enum slice_kind kind;
  struct variable *variable;
  struct use *use;
  int64_t begin, end;
  ir_datatype type;
  bool reads, writes;

  /* The rest is for SLICE_MEMORY.  */
  enum memory_use_kind memory_use;
  struct ir_offset offset; /* Where the access starts.  */
  unsigned slot;
  bool overwrites;  /* Writes every bit, unless it throws.  */
  bool may_overrun; /* As far as GCC knows.  */
  bool is_by_name;  /* Not through a pointer.  */
  bool captures;
  bool is_shared;           /* The address may have escaped before this.  */
  uint64_t write_back_mask; /* For an escaped variable, by partition.  */
};

enum storage
{
  STORAGE_NONE = 0, /* Padding, or never both written and read.  */
  STORAGE_MEMORY = 1,
  STORAGE_REGISTERS = 2,
  STORAGE_BOTH = STORAGE_MEMORY | STORAGE_REGISTERS /* Stores write through. */
};

struct replacement
{
  int64_t begin, end;
  ir_datatype type;
  ir_decl decl;
};

struct partition
{
  int64_t begin, end;
  enum storage storage;
  enum reason_code memory_reason;
  bool is_block_only; /* No load or store touches it.  */
  bool is_written;
  /* Wherever its address has escaped, the source stores it on every path to a
     write-back.  */
  bool is_stored_before_write_backs;
  LIST (struct replacement) replacements;
};

struct variable
{
  ir_decl decl;
  int64_t number; /* From 1, within the scan.  */
  struct ir_variable_info info;
  LIST (struct slice *) slices; /* In statement order, reads first.  */
  unsigned memory_uses;
  bool is_captured;
  struct rejection rejection;

  /* The rest is the plan of split.c.  */
  bool is_candidate;
  bool is_promoted_escaped; /* In registers although its address escapes.  */
  bool is_packed;
  bool is_deferred_until_inlining, is_deferred_until_vectorization;
  LIST (struct access_summary) summaries;
  LIST (struct slice *) links;        /* Copies to and from candidates.  */
  unsigned propagation_id;            /* The last summary propagated to it,  */
  int64_t propagation_offset;         /* and its offset.  */
  LIST (struct partition) partitions; /* They cover the variable.  */
};

constexpr int MAX_TARGETS = 8;

struct target
{
  struct variable *variable;
  struct ir_offset offset;
};

/* The locations that a pointer or a reference may refer to.  */
struct targets
{
  int count;
  bool has_unknown_target; /* It may also refer to other memory.  */
  struct target at[MAX_TARGETS];
};

struct scan
{
  enum sroa_position position;
  struct ir_function_properties properties;
  bool may_defer_tables; /* Until their loops have been unrolled.  */
  bool has_deferred_tables;
  /* Variables that keep their memory and have been split.  Their write-backs
     and reloads must not be split again.  May be null.  */
  htab_t finished_variables;
  LIST (struct variable *) variables;
  LIST (struct use *) uses;
  htab_t variable_of_decl;
  struct use **use_of_number;
  struct targets **targets_of_name;
  unsigned stmt_limit, name_limit;
  ir_block cached_block;
  double block_weight;
};

static inline bool
overlaps (int64_t begin, int64_t end, int64_t other_begin, int64_t other_end)
{
  return begin < other_end && other_begin < end;
}

static inline bool
is_exact (const struct ir_offset *offset)
{
  return offset->min == offset->max && !offset->is_variable;
}

static inline bool
is_plain_access (const struct use *use)
{
  enum ir_stmt_kind kind = use->info.kind;
  return kind == IR_LOAD || kind == IR_STORE || kind == IR_COPY
         || kind == IR_FILL;
}

/* Reject VARIABLE for REASON at USE, unless it is rejected already.  */
static inline void
reject_variable (struct variable *variable, const struct use *use,
                 enum reason_code reason)
{
  if (reason && !variable->rejection.code)
    variable->rejection = (struct rejection){ reason, use->stmt };
}

/* Return the proof for VARIABLE's own memory.  Where its address escapes,
   only write-backs may store, and they have a proof of their own.  */
static inline const struct access_proof *
prove_variable_access (const struct variable *variable)
{
  return prove_local_access (variable->decl, variable->is_captured
                                                 ? LOCAL_IS_SHARED
                                                 : LOCAL_IS_PRIVATE);
}

/* Return the operand of SLICE, whose statement must be a plain access.  */
static inline const struct ir_ref *
get_slice_ref (const struct slice *slice)
{
  return slice->writes ? &slice->use->info.to : &slice->use->info.from;
}

/* Return the slice on the other side of the copy or comparison SLICE, or
   null.  */
static inline struct slice *
get_peer_slice (const struct slice *slice)
{
  return slice->use->to == slice ? slice->use->from : slice->use->to;
}

/* Return true if VARIABLE is not rejected, its address does not escape, and
   each use that requires memory is by value or in the mask ALLOWED.  */
static inline bool
has_only_memory_uses (const struct variable *variable, unsigned allowed)
{
  return !variable->rejection.code && !variable->is_captured
         && !(variable->memory_uses & ~(allowed | USE_BY_VALUE));
}

/* Whether SLICE is a store that the stack protector may have to catch.  */
static inline bool
must_reach_canary (const struct scan *scan, const struct slice *slice)
{
  return scan->properties.protects_stack && slice->writes
         && slice->may_overrun;
}

/* Return true if SCAN's function allows transformations other than splitting.
   Sanitizers must see the original accesses, and SSA names on abnormal edges
   cannot be moved.  */
static inline bool
may_restructure (const struct scan *scan)
{
  return !scan->properties.checks_memory
         && !scan->properties.has_abnormal_edges && options.sroa_promote;
}

#endif
