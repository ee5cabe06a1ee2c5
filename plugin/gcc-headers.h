/* The GCC headers that most of plugin/ needs, in the order they need.  */

#ifndef SROAGSA_GCC_HEADERS_H
#define SROAGSA_GCC_HEADERS_H

#include "gcc-plugin.h"

#include "backend.h"
#include "target.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "tree-pass.h"
#include "ssa.h"
#include "diagnostic-core.h"
#include "fold-const.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "tree-cfg.h"
#include "tree-eh.h"

#endif
