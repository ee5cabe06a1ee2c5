/* The ten algorithms get rounds under C++23, and give the same order.  */
/* { dg-do run } */
/* { dg-options "-O2 -std=c++23 -Wall -Wextra -fplugin-arg-sroagsa-copy-limit=100000" } */

#include "support/partition-algorithms.h"

/* { dg-final { scan-tree-dump-times {optimized: partition tests blocks} 10 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
