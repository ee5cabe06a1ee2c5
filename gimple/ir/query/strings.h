/* The layout of std::string.  */

#ifndef SROAGSA_IR_QUERY_STRINGS_H
#define SROAGSA_IR_QUERY_STRINGS_H

#include "ir/query/handles.h"

C_DECLS_BEGIN

struct ir_byte_bounds
{
  int64_t begin, end;
};

/* Store up to CAPACITY inline buffers of the std::strings in LOCAL, and return
   how many.  */
unsigned ir_find_inline_characters (ir_decl local,
                                    struct ir_byte_bounds *arrays,
                                    unsigned capacity);

C_DECLS_END

#endif
