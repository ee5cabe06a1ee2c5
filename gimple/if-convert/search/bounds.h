/* The variables that a search narrows, and the size of their range.  */

#ifndef SROAGSA_IF_CONVERT_SEARCH_BOUNDS_H
#define SROAGSA_IF_CONVERT_SEARCH_BOUNDS_H

#include "if-convert/conversion.h"
#include "if-convert/loop-body.h"

struct search_bounds
{
  /* The PHIs of the loop header that the step of the search selects.  */
  LIST (struct body_stmt *) integers, pointers;
  int64_t max_length; /* Of the range on entry, in elements.  */
};

/* Return the bounds of the search in BODY whose step is CONVERSION.  */
struct search_bounds find_search_bounds (const struct loop_body *body,
                                         const struct conversion *conversion);

typedef LIST (ir_value) bound_value_list;

/* Return values of BOUNDS that tell where a search in BODY has ended, if it
   leaves the loop from the block EXIT.  */
bound_value_list get_final_bounds (const struct loop_body *body,
                                   const struct search_bounds *bounds,
                                   const struct graph_block *exit);

/* Return true if emit_is_range_longer can measure BOUNDS.  */
bool is_range_measurable (const struct search_bounds *bounds);

/* Emit whether BOUNDS enclose more than LENGTH elements of ELEMENT_BYTES each
   on ENTRY_EDGE.  The result may be true for a short range far from 0.  */
ir_value emit_is_range_longer (ir_editor editor,
                               const struct search_bounds *bounds,
                               ir_edge entry_edge, int64_t length,
                               int64_t element_bytes);

#endif
