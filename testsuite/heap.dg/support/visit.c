/* The other unit of external-recursion.c.  */

#include <stdlib.h>

void recurse_by_name (int depth, size_t size);

void
visit_node (int depth, size_t size)
{
  recurse_by_name (depth, size);
}

void
call_visitor (void (*visit) (int depth, size_t size), int depth, size_t size)
{
  visit (depth, size);
}

void
report_error (void)
{
  abort ();
}
