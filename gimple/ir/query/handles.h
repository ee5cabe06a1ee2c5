/* Opaque handles to GCC's objects.  Each is valid for one execution of a
   pass, and every function in ir/ works on the function being compiled.

   plugin/ sees GCC's own types, so it needs no casts.  */

#ifndef SROAGSA_IR_HANDLES_H
#define SROAGSA_IR_HANDLES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define C_DECLS_BEGIN                                                         \
  extern "C"                                                                  \
  {
#define C_DECLS_END }
#else
#define C_DECLS_BEGIN
#define C_DECLS_END
#endif

typedef struct basic_block_def *ir_block;
typedef struct edge_def *ir_edge;
typedef struct loop *ir_loop;
typedef struct gimple *ir_stmt;

/* An SSA name, a constant or an invariant address.  */
typedef union tree_node *ir_value;

/* A type, and a declared variable, parameter or result.  To C these are
   distinct from each other and from a value.  */
#ifdef __cplusplus
typedef union tree_node *ir_datatype, *ir_decl;
#else
typedef struct ir_type_handle *ir_datatype;
typedef struct ir_decl_handle *ir_decl;
#endif

/* The permission to modify the IR; see ir/edit/editor.h.  */
typedef struct editor_state *ir_editor;

#endif
