/* The transformations by name, for disable= and limit=.  */

#include "driver/transforms.h"

const char *const transform_names[TRANSFORM_COUNT] = {
  [TRANSFORM_SPLIT] = "split",
  [TRANSFORM_PACK] = "pack",
  [TRANSFORM_WIDEN] = "widen",
  [TRANSFORM_SPLIT_LOAD] = "split-load",
  [TRANSFORM_POINTER_CHOICE] = "pointer-choice",
  [TRANSFORM_POINTER_SWAP] = "pointer-swap",
  [TRANSFORM_UNROLL] = "unroll",
  [TRANSFORM_INDEX] = "index",
  [TRANSFORM_TABLE] = "table",
  [TRANSFORM_CACHE] = "cache",
  [TRANSFORM_RELAY] = "relay",
  [TRANSFORM_SHORT_COPY] = "short-copy",
  [TRANSFORM_INLINE] = "inline",
  [TRANSFORM_HEAP_TO_STACK] = "heap-to-stack",
  [TRANSFORM_LOOP_PROMOTION] = "loop-promotion",

  [TRANSFORM_SELECT] = "select",
  [TRANSFORM_KEEP_SELECT] = "keep-select",
  [TRANSFORM_ADAPTIVE] = "adaptive",
  [TRANSFORM_KEEP_BRANCH] = "keep-branch",
  [TRANSFORM_SHORT_LOOP] = "short-loop",
  [TRANSFORM_LOOK_AHEAD] = "look-ahead",
  [TRANSFORM_FLATTEN] = "flatten",
  [TRANSFORM_UNFLATTEN] = "unflatten",
  [TRANSFORM_DEFER_EXIT] = "defer-exit",
  [TRANSFORM_BLOCK_PARTITION] = "block-partition",
  [TRANSFORM_LOOKUP] = "lookup",
};
