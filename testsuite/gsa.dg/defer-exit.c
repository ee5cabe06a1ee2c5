/* An exit in an arm is moved behind the join, and the branch is sampled.  The
   short interval makes each loop switch between its versions.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra -Wnull-dereference -fplugin-arg-sroagsa-adaptive-interval=2" } */

#include "support/compare-loops.h"

LOOP (exit_before_store, {
  int length = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        if (length == limit)
          return -i;
        output[length++] = input[i];
      }
  return length;
})

LOOP (exit_after_store, {
  int length = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        output[length++] = input[i];
        if (length == limit)
          break;
      }
  return length;
})

/* The exit depends on the store before it.  */

LOOP (exit_on_stored_value, {
  long sum = output[0];
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        output[i & (limit - 1)] = input[i];
        if (output[0] == 7)
          return -sum;
        sum += i;
      }
  return sum;
})

/* The load must not precede the test of its index.  */

LOOP (exit_before_load, {
  long sum = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        if (i >= limit)
          return -sum;
        sum += output[i];
      }
  return sum;
})

LOOP (two_exits_in_one_arm, {
  int length = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        int product = input[i] * i;
        if (length == limit)
          return product + 1000;
        output[length++] = product;
        int difference = product - length;
        if (difference == 40)
          return -(long)product * difference - i;
      }
  return length;
})

LOOP (exit_in_each_arm, {
  int length = 0, sum = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        if (length == limit)
          return -sum;
        output[length++] = i;
      }
    else
      {
        sum += input[i];
        if (sum > 40 * limit)
          return sum * 1000L + length;
      }
  return length + sum;
})

LOOP (exits_to_different_loops, {
  long sum = 0;
  for (int row = 0; row < limit % 7; row++)
    {
      int length = 0;
      for (int i = row; i < count; i++)
        if (input[i] < THRESHOLD)
          {
            if (length == limit)
              goto next_row;
            output[length++] = i + row;
            if (input[i] == row)
              return -sum - length;
          }
      sum += length;
    next_row:
      sum = sum * 3 + output[0];
    }
  return sum;
})

LOOP (adjacent_loops, {
  int length = 0, i = 0, last = 0;
  for (; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        last = input[i] + length;
        if (length == limit)
          break;
        output[length++] = last;
      }
  for (; i < count; i++)
    if (input[i] >= THRESHOLD)
      {
        if (length == 0)
          break;
        output[--length] += last;
      }
  return i * 1000 + length;
})

LOOP (join_with_third_edge, {
  int length = 0;
  long sum = 0;
  for (int i = 0; i < count; i++)
    {
      int term = 5;
      if (i != limit)
        {
          term = 2;
          if (input[i] < THRESHOLD)
            {
              if (length == limit)
                return -sum;
              output[length++] = term = input[i];
            }
        }
      sum += term * i;
    }
  return sum;
})

/* The division raises no exception in the iterations that execute it.  */

LOOP (float_after_exit, {
  double sum = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        double quotient = 64.0 / (THRESHOLD - input[i]);
        if (i > limit)
          return (long)(quotient * 100 + sum);
        sum += quotient;
      }
  return (long)sum;
})

typedef int int_vector [[gnu::vector_size (16)]];

LOOP (vector_after_exit, {
  int_vector weights = { limit, 2, count, 4 };
  int length = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        int_vector sum = weights + input[i];
        if (length == limit)
          return sum[i & 3];
        output[length++] = sum[0] ^ sum[2];
      }
  return length;
})

LOOP (assumption_in_arm, {
  int length = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        if (length > MAX_COUNT + limit)
          __builtin_unreachable ();
        output[length++ & (limit - 1)] = i;
      }
  return length;
})

LOOP (assumption_and_exit, {
  int length = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        if (length > i)
          __builtin_unreachable ();
        output[length++] = i;
        if (length == limit)
          return -i;
      }
  return length;
})

KERNEL static long
flush_output (int *output, int length)
{
  long sum = 0;
  for (int i = 0; i < length; i++)
    sum += output[i] * (i + 1);
  return sum;
}

LOOP (call_in_arm, {
  int length = 0;
  long sum = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < THRESHOLD)
      {
        if (length == limit)
          sum += flush_output (output, length), length = 0;
        output[length++] = input[i];
      }
  return sum + length;
})

/* { dg-final { scan-tree-dump-times {loop exit moved behind} 14 "gsalower-details" { target { { x86_64-*-* aarch64-*-* } && lp64 } } } } */
/* Without vector registers, the arm of vector_after_exit is too large.  */
/* { dg-final { scan-tree-dump-times {loop exit moved behind} 13 "gsalower-details" { target { ia32 || s390x-*-* } } } } */
/* { dg-final { scan-tree-dump-times {assumption removed} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {iterations without a call} 1 "gsalower-details" } } */
/* All but vector_after_exit.  */
/* { dg-final { scan-tree-dump-times {branch sampled} 14 "gsalower-details" { target x86_64-*-* } } } */
