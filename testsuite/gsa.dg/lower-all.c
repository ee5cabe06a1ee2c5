/* gsa-lower=all removes every lowerable PHI, and no other.  */
/* { dg-do run } */
/* { dg-options "-O0 -fgimple -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/lowered.h"

/* { dg-final { scan-tree-dump-times {\[lowerable} 5 "gsa" } } */
/* { dg-final { scan-tree-dump-times {# x_\d+ = PHI} 0 "optimized" } } */
/* { dg-final { scan-tree-dump-times {# kept_\d+ = PHI} 1 "optimized" } } */
/* { dg-final { scan-tree-dump-not {switch} "optimized" } } */
/* { dg-final { scan-tree-dump-times {made at the join; the branch stays} 1 "gsalower-details" } } */
