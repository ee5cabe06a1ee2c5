/* Leaving to GCC's warnings the variables that are read before any store.  */

#ifndef SROAGSA_SROA_SLICE_UNINITIALIZED_H
#define SROAGSA_SROA_SLICE_UNINITIALIZED_H

#include "sroa/slice/model.h"

void reject_uninitialized_variables (struct scan *scan);

#endif
