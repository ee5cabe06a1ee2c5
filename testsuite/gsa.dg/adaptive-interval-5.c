/* Adaptive loops that switch versions after 5 iterations.  */
/* { dg-do run } */
/* { dg-options "-O2 -g -fplugin-arg-sroagsa-adaptive-interval=5" } */

#include "support/adaptive-loops.h"

/* { dg-final { scan-tree-dump-times {Transformation \d+: adaptive} 27   "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
