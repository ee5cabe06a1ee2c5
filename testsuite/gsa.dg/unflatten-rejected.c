/* Only the first of these loops gets an inner loop.  */

void report (int);

#define WRAPPING_LOOP(name, pragma, statement, test, carry)                   \
  void name (int *sums, const int *input, int count, int period)              \
  {                                                                           \
    pragma for (int i = 0, x = 0; i < count; i++)                             \
    {                                                                         \
      sums[x++] += input[i];                                                  \
      statement;                                                              \
      if (test)                                                               \
        carry;                                                                \
    }                                                                         \
  }

WRAPPING_LOOP (unflatten, , , x == period, x = 0)
WRAPPING_LOOP (keep_short_period, , , x == 3, x = 0)
WRAPPING_LOOP (keep_varying_limit, , , x >= input[i], x = 0)
WRAPPING_LOOP (keep_frequent_carry, , , x != period, x = 0)
WRAPPING_LOOP (keep_without_reset, , , x == period, sums[0] = 0)
WRAPPING_LOOP (keep_call, , report (x), x == period, x = 0)
WRAPPING_LOOP (keep_other_branch, , if (input[i] & 1) sums[i] = 0, x == period,
               x = 0)
WRAPPING_LOOP (keep_pragma, _Pragma ("GCC unroll 4"), , x == period, x = 0)
[[gnu::cold]] WRAPPING_LOOP (keep_cold, , , x == period, x = 0)

    /* The counter stops at its limit, and is never set back.  */
    void pad_input (char *output, const char *input, int count, int length)
{
  for (int i = 0, offset = 0; i < count; i++)
    {
      output[i] = offset;
      if (offset < length)
        offset++;
    }
}

/* { dg-final { scan-tree-dump-times {does not wrap around} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump {Function unflatten [^;]*does not wrap around} "gsalower-details" } } */
