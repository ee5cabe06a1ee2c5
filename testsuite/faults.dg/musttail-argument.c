/* STATE is passed by value to a musttail call, and has a clobber that is removed.  */
/* { dg-do run { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

struct state { long values[6]; };
struct state *current_state;
long total;
__attribute__ ((noipa, pure)) int is_accepted (void) { return current_state->values[0] == 2; }
__attribute__ ((noipa)) long finish_request (struct state state, int count)
{ return state.values[0] + state.values[5]; }
__attribute__ ((noipa)) long run_steps (struct state initial, int count)
{
  union { int word; char bytes[4]; } view = { count };
  total += view.bytes[1];
  if (count > 100) return run_steps (initial, count / 2) ^ 1;
  for (int i = 0; i < count; i++)
    {
      struct state state = initial;
      state.values[0] = i;
      current_state = &state;
      if (is_accepted ())
        {
          state.values[5] = 40;
          current_state = 0;
          __attribute__ ((musttail)) return finish_request (state, i);
        }
    }
  current_state = 0;
  return -1;
}
int main (void) { if (run_steps ((struct state){}, 5) != 42) __builtin_abort (); }
