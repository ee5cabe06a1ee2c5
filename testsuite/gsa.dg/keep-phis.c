/* gsa-replace-phis=0 emits the selects, and keeps PHIs and branches.  */
/* { dg-do run } */
/* { dg-options "-O0 -fgimple -fplugin-arg-sroagsa-gsa-lower=all -fplugin-arg-sroagsa-gsa-replace-phis=0" } */

#include "support/lowered.h"

/* { dg-final { scan-tree-dump-times {# x_\d+ = PHI} 5 "optimized" } } */
/* { dg-final { scan-tree-dump-times { = _\d+ \? } 7 "gsalower" } } */
/* { dg-final { scan-tree-dump {branch kept beside 1 select} "gsalower-details" } } */
