/* Each musttail call that GCC accepts still compiles.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2 -fplugin-arg-sroagsa-gsa-lower=all" } */

struct state
{
  long word[3];
};

struct span
{
  int begin, end;
  long size;
};

long run_step (struct state, struct state, const struct state *);
struct span trim_span (struct span);
long finish (long, long);
[[gnu::const]] long hash_word (long);
void load_span (struct span *);

long
copy_parameters (struct state current, struct state previous,
                 const struct state *next)
{
  previous = current;
  current = *next;
  [[gnu::musttail]] return run_step (previous, current, next);
}

long
copy_through_local (struct state current, struct state previous,
                    const struct state *next)
{
  struct state saved = *next;
  current = saved;
  [[gnu::musttail]] return run_step (current, previous, next);
}

struct span
pack_argument (struct span span)
{
  if (span.begin == span.end)
    return (struct span){ 0, 1, span.size };
  span.begin++;
  [[gnu::musttail]] return trim_span (span);
}

long
cache_local (long count, long sum)
{
  {
    struct span span;
    load_span (&span);
    for (long i = 0; i < count; i++)
      span.size += span.begin * i;
    sum += span.size;
  }
  [[gnu::musttail]] return finish (count, sum);
}

long
select_result (long value, long other)
{
  if (value > other)
    [[gnu::musttail]] return hash_word (value);
  return other;
}

/* The PHI at the return has operands that a select could use.  */
long
select_other_results (long value, long other)
{
  if (value > other)
    return value + 1;
  if (value < 0)
    return other;
  [[gnu::musttail]] return finish (value, other);
}

[[gnu::noinline]] static long
return_seven (long value)
{
  finish (value, 0);
  return 7;
}

/* GCC replaces the call's result by 7, so that all operands are constants.  */
long
select_constant_result (long value)
{
  if (value > 0)
    [[gnu::musttail]] return return_seven (value);
  return 3;
}
