/* Only the first loop has its exit moved, and none gets an inner loop.  */

void report (int);
int *grow (int *);
volatile int device;

#define APPEND_LOOP(name, pragma, condition, if_full, statement)              \
  int name (int *output, const int *input, int count, int limit)              \
  {                                                                           \
    int length = 0;                                                           \
    pragma for (int i = 0; i < count; i++) if (condition)                     \
    {                                                                         \
      if (length == limit)                                                    \
        if_full;                                                              \
      output[length++] = i;                                                   \
      statement;                                                              \
    }                                                                         \
    return length;                                                            \
  }

#define IS_SMALL (input[i] < 50)

APPEND_LOOP (defer, , IS_SMALL, return -1, )
APPEND_LOOP (keep_hint, , __builtin_expect (IS_SMALL, 0), return -1, )
APPEND_LOOP (keep_call, , IS_SMALL, return -1, report (i))
APPEND_LOOP (keep_volatile, , IS_SMALL, return -1, device = i)
APPEND_LOOP (keep_three_exits, , IS_SMALL, return -1,
             if (input[length] == 7) return -2;
             if (input[i] == 9) return -3)
APPEND_LOOP (keep_pragma, _Pragma ("GCC unroll 4"), IS_SMALL, return -1, )
APPEND_LOOP (keep_call_in_fast_path, , IS_SMALL, output = grow (output),
             report (i))
APPEND_LOOP (keep_pragma_with_slow_path, _Pragma ("GCC unroll 4"), IS_SMALL,
             output = grow (output), )
APPEND_LOOP (keep_novector_with_slow_path, _Pragma ("GCC novector"), IS_SMALL,
             output = grow (output), )
APPEND_LOOP (keep_volatile_with_slow_path, , IS_SMALL, output = grow (output),
             output[0] += device)
[[gnu::cold]] APPEND_LOOP (keep_cold, , IS_SMALL, return -1, )

    /* { dg-final { scan-tree-dump-times {so that (?:the|its?) (?:branch )?can be converted} 1 "gsalower-details" } } */
    /* { dg-final { scan-tree-dump {Function defer [^;]*loop exit moved} "gsalower-details" } } */
