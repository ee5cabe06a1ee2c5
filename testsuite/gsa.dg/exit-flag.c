/* Joins whose exit flag is written in the source.  */
/* { dg-do run } */
/* { dg-options "-fno-thread-jumps -fplugin-arg-sroagsa-gsa-lower=all" } */

#include "support/compare-loops.h"

/* RESULT is used only behind the exit, so it shares a select with TERM.  The
   range of RESULT does not apply to that select.  */

LOOP (keep_range_of_select, {
  long sum = 0;
  for (int i = 0; i < count; i++)
    {
      unsigned first = input[i], second = (i + 1) * limit, result = 3, term;
      bool is_done = false;
      if (first < 8)
        is_done = true, result = term = first, output[0] = i;
      else
        {
          term = second, output[limit - 1] = i;
          if (second < 8)
            is_done = true, result = second;
        }
      sum += term / 8;
      if (is_done)
        return sum * 8 + result;
    }
  return sum;
})

/* The flag equals the result of an asm, which must stay as it is.  */

LOOP (flag_from_asm, {
  long sum = 0;
  for (int i = 0; i < count; i++)
    {
      bool is_large = input[i] > 90, is_done = false;
      __asm__ ("" : "+r"(is_large));
      if (is_large)
        is_done = true, sum *= 3;
      else
        sum += i;
      if (is_done)
        break;
    }
  return sum;
})

/* SUM is used on both sides of the test of the flag.  */

LOOP (use_on_both_sides, {
  long sum = 0;
  for (int i = 0; i < count; i++)
    {
      bool is_done = false;
      if (input[i] < THRESHOLD)
        {
          if (i > limit)
            is_done = true, sum ^= 85;
          else
            sum += input[i];
        }
      if (is_done)
        break;
    }
  return sum;
})

/* { dg-final { scan-tree-dump-times {branch replaced} 3 "gsalower-details" } } */
