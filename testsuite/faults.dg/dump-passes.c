/* GCC calls each gate on a function that has no body.
   { dg-options "-fdump-passes" }
   { dg-prune-output ":  (ON|OFF)" } */

int
get_answer (void)
{
  return 42;
}
