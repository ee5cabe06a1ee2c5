/* A member that is read before any store is reported, although the address
   of its variable goes to a call.
   { dg-options "-Wall" } */
struct totals
{
  long count, sum;
};
void report_totals (struct totals *);

static inline void
add_value (struct totals *totals, int value)
{
  totals->count++;
  totals->sum += value; /* { dg-warning "totals.sum. is used uninit" } */
}

long
sum_values (const int *values, int count)
{
  struct totals totals;
  totals.count = 0;
  add_value (&totals, count);
  for (int i = 0; i < count; i++)
    {
      add_value (&totals, values[i]);
      if (__builtin_expect (values[i] < 0, 0))
        report_totals (&totals);
    }
  return totals.sum;
}
