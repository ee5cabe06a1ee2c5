/* Proving that both scans of a Hoare loop compute the same key from an
   element, and that no store changes the key of an unvisited one.  */

#ifndef SROAGSA_LEGALITY_SCAN_KEYS_H
#define SROAGSA_LEGALITY_SCAN_KEYS_H

#include "analysis/hoare-loop.h"
#include "support/reason.h"

enum key_load_kind : uint8_t
{
  KEY_LOAD_ELEMENT,   /* Its address is affine in the cursor.  */
  KEY_LOAD_INVARIANT, /* Such as that of a pivot in memory.  */
  KEY_LOAD_INDIRECT   /* Its address depends on an element.  */
};

/* Two loads that give the same value for the same element.  */
struct key_load
{
  enum key_load_kind kind;
  struct ir_ref refs[SCAN_COUNT];
  struct affine_value address; /* Of an element, in the upward scan.  */
};

/* A run-time test that the invariant INDEX is from 0 to MAX.  */
struct index_limit
{
  ir_value index;
  int64_t max;
};

struct scan_keys
{
  const struct hoare_loop *loop;
  LIST (struct key_load) loads;
  /* Both scans visit the same element if the upward cursor equals the downward
     one plus this.  */
  int64_t cursor_offset;
  unsigned stmt_count; /* That one test depends on.  */

  struct key_load array; /* The first element load.  */
  /* As constants of the address of ARRAY at each cursor: the first byte that
     the upward side stores, and the end of what the downward side stores.  */
  int64_t store_limits[SCAN_COUNT];
  /* Invariant loads that must lie outside those limits at run time.  Each has
     a pointer and a constant offset.  */
  LIST (struct ir_ref) tested_refs;
  LIST (struct index_limit) tested_indices;
};

/* A store, on some path through the loop.  */
struct scan_store
{
  ir_stmt stmt;
  struct ir_ref ref;
  /* Unless SIDE is SCAN_COUNT, its address in terms of that side's cursor, and
     whether the element at the cursor has been visited.  */
  enum scan_side side;
  struct affine_value address;
  bool is_visited;
};

/* Fill KEYS, whose LOOP is set, and return why its tests may differ in more
   than their comparisons.  */
struct rejection match_scan_keys (struct scan_keys *keys);

/* Complete KEYS, and return why one of the COUNT STORES may change a key even
   if the run-time tests pass.  */
struct rejection check_key_stores (struct scan_keys *keys,
                                   const struct scan_store *stores,
                                   size_t count);

#endif
