/* The plugin's arguments.  */

#ifndef SROAGSA_DRIVER_OPTIONS_H
#define SROAGSA_DRIVER_OPTIONS_H

#include "driver/transforms.h"
#include "ir/query/handles.h"

C_DECLS_BEGIN

enum gsa_lowering
{
  GSA_LOWER_NONE,
  GSA_LOWER_PROFITABLE,
  GSA_LOWER_ALL,
  GSA_LOWER_BY_LEVEL /* No argument: the function's -O level decides.  */
};

enum gsa_position
{
  GSA_AT_SSA,
  GSA_AT_SROA,
  GSA_AT_OPTIMIZED,
  GSA_AT_IF_CONVERSION
};

struct sroagsa_options
{
  int sroa, sroa_promote;
  int gsa_thinned, gsa_replace_phis, gsa_json, gsa_dot, gsa_smt;
  int gsa_memory, gsa_main_file;
  const char **gsa_functions; /* Patterns; none selects every function.  */
  size_t gsa_function_count;
  int gsa_lower; /* enum gsa_lowering */
  int gsa_at;    /* enum gsa_position */
  bool disabled[TRANSFORM_COUNT];
  long adaptive_interval; /* 0 lets samples decide.  */
  long copy_limit;        /* In instructions.  */
  long limit;             /* Negative for none.  */
};

/* While a pass runs, those of its function; see function-options.h.  */
extern struct sroagsa_options options;

/* Apply one argument; VALUE is null if it had no '='.  Return null, or a
   message that says what is wrong with it.  */
const char *parse_option (const char *key, const char *value);

/* Call VISIT for each given argument that changes the generated code.  */
void visit_code_arguments (void (*visit) (const char *key, const char *value));

/* Apply such an argument, unless OPTIONS already transforms less.  */
void restrict_option (const char *key, const char *value);

const char *get_options_help (void);

/* Return gsa-lower, or else its default for the current function.  */
enum gsa_lowering get_lowering_mode (void);

C_DECLS_END

#endif
