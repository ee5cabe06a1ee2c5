/* Dumps and remarks.  */

#ifndef SROAGSA_IR_QUERY_REPORT_H
#define SROAGSA_IR_QUERY_REPORT_H

#include "ir/query/handles.h"
#include <stdio.h>

C_DECLS_BEGIN

/* The running pass's dump, or null; the second only with -details.  */
FILE *ir_get_dump (void);
FILE *ir_get_detailed_dump (void);

/* Print with no newline.  */
void ir_print_type (FILE *file, ir_datatype type);
void ir_print_decl (FILE *file, ir_decl decl);
void ir_print_stmt (FILE *file, ir_stmt stmt);

/* Add one to the counter NAME of -stats and -fdump-statistics.  */
void ir_count_event (const char *name);

/* Run GCC's verifiers of GIMPLE, SSA form, the CFG and loops on the current
   function, if there is one.  */
void ir_verify_function (void);

struct ir_position
{
  const char *file; /* Null, and LINE 0, if unknown.  */
  int line;
};

struct ir_position ir_get_stmt_position (ir_stmt stmt);
struct ir_position ir_get_decl_position (ir_decl decl);
struct ir_position ir_get_function_position (void);

enum ir_remark_kind
{
  IR_OPTIMIZED,
  IR_MISSED
};

/* Whether a dump, -fopt-info or an optimization record takes remarks.  */
bool ir_are_remarks_enabled (void);

/* Make a remark at STMT's line.  */
void ir_remark (enum ir_remark_kind kind, ir_stmt stmt, const char *format,
                ...) __attribute__ ((format (printf, 3, 4)));

/* Return how often STMT ran in the profile; negative if there is none, or if
   STMT is null.  */
int64_t ir_get_execution_count (ir_stmt stmt);

/* Make a remark at DECL's line.  Optimization records store EXECUTION_COUNT,
   unless it is negative.  */
void ir_remark_on_decl (enum ir_remark_kind kind, ir_decl decl,
                        int64_t execution_count, const char *format, ...)
    __attribute__ ((format (printf, 4, 5)));

C_DECLS_END

#endif
