/* Scanning a function for its variables in memory and their slices.

   1. Number the statements, and create a use for each that names a local
   variable in memory.

   2. Follow pointers from the addresses of those variables (pointers.c),
   which adds the statements that use the pointers.

   3. Create the slices of each use (slices.c).

   4. Reject the variables that GCC must warn about (uninitialized.c).

   The scan changes only statement numbers, and is valid until the next
   edit.  */

#include "sroa/slice/scan.h"
#include "sroa/slice/pointers.h"
#include "sroa/slice/slices.h"
#include "sroa/slice/tables.h"
#include "sroa/slice/uninitialized.h"
#include "sroa/slice/zeroization.h"

static void
record_use (void *scan, ir_stmt stmt)
{
  create_use (scan, stmt);
}

void
scan_function (struct scan *scan)
{
  scan->stmt_limit = ir_number_statements (record_use, scan);
  if (scan->uses.count == 0)
    return;
  scan->use_of_number = POOL_NEW (struct use *, scan->stmt_limit);
  FOR_EACH (struct use, use, scan->uses)
    scan->use_of_number[use->number] = use;

  follow_pointers (scan);
  build_slices (scan);
  reject_uninitialized_variables (scan);
  if (scan->properties.has_memory_asm)
    FOR_EACH (struct variable, variable, scan->variables)
      reject_if_zeroized (scan, variable);
}

void
finish_variable (struct scan *scan, ir_decl decl)
{
  if (!scan->finished_variables)
    scan->finished_variables
        = htab_create (1, htab_hash_pointer, htab_eq_pointer, nullptr);
  *htab_find_slot (scan->finished_variables, decl, INSERT) = decl;
}

void
destroy_scan (struct scan *scan)
{
  if (scan->variable_of_decl)
    htab_delete (scan->variable_of_decl);
}
