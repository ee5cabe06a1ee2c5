/* Adaptive loops that switch versions as often as they can.  */
/* { dg-do run } */
/* { dg-options "-O2 -g -fplugin-arg-sroagsa-adaptive-interval=1" } */

#include "support/adaptive-loops.h"

/* { dg-final { scan-tree-dump-times {Transformation \d+: adaptive} 27   "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
