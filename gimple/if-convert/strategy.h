/* The choice between branches, selects, and a decision at run time.  */

#ifndef SROAGSA_IF_CONVERT_STRATEGY_H
#define SROAGSA_IF_CONVERT_STRATEGY_H

#include "if-convert/adaptive/loop-traits.h"
#include "if-convert/barrier.h"
#include "if-convert/locality.h"
#include "if-convert/search/version.h"

enum strategy_kind : uint8_t
{
  STRATEGY_BRANCH,
  STRATEGY_UNLIKELY_BRANCH, /* And GCC gets another probability for it.  */
  STRATEGY_SELECT,
  /* The rest use selects in the select version of an adaptive loop.  With this
     one, only if another region makes the loop adaptive.  */
  STRATEGY_FOLLOW,
  /* Likewise; otherwise a version for long loops makes the branch rare.  */
  STRATEGY_RARE_IF_LONG,

  /* Only if no other region does: selects would lose much if this one is
     predictable and the other is not.  */
  STRATEGY_SAMPLE_ALONE,
  STRATEGY_SAMPLE,
  /* Selects, in a version of the loop for searches whose keys vary.  */
  STRATEGY_SEARCH
};

struct strategy
{
  enum strategy_kind kind;
  const char *explanation;    /* For remarks.  */
  ir_edge rare_edge;          /* The update of a running maximum.  */
  struct search_loop *search; /* For a step of a search.  */
  struct barrier barrier;
  scattered_index_list scattered_indices; /* For a sample to watch.  */
  bool is_likely_mispredicted;
  double iteration_cycles; /* With predicted branches.  */
  double loss;             /* The cycles that selects add to that.  */
};

/* LOOP is the one around CONVERSION, or null if there is none.  */
struct strategy choose_strategy (struct conversion *conversion,
                                 const struct loop_traits *loop);

#endif
