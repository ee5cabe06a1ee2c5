/* Loops with each kind of bound and each kind of masked access.  Each is
   compared with the same source compiled at -O0 without the plugin.  */

#include "check.h"
#include <limits.h>

enum
{
  LENGTH = 90
};

struct record
{
  short key, value, extra;
};

static int data[LENGTH + 2], other_data[LENGTH + 2];
static struct record records[LENGTH];
static int static_output[LENGTH];
const int *data_end, **data_end_address = &data_end;

#define STEP(value)                                                           \
  do                                                                          \
    {                                                                         \
      int item = (value);                                                     \
      if (item & 4)                                                           \
        sum = sum * 3 + item, hash ^= sum;                                    \
      else                                                                    \
        hash = hash * 5 + 1;                                                  \
    }                                                                         \
  while (0)

#define DEFINE_LOOP(name, ...)                                                \
  KERNEL unsigned name (const int *a, const int *b, int n, int *out)          \
  {                                                                           \
    unsigned sum = 0, hash = 1;                                               \
    __VA_ARGS__;                                                              \
    return sum ^ hash << 7;                                                   \
  }                                                                           \
  __attribute__ ((optimize ("O0"), no_sroagsa)) unsigned reference_##name (   \
      const int *a, const int *b, int n, int *out)                            \
  {                                                                           \
    unsigned sum = 0, hash = 1;                                               \
    __VA_ARGS__;                                                              \
    return sum ^ hash << 7;                                                   \
  }                                                                           \
  static void check_##name (void)                                             \
  {                                                                           \
    for (int n = 0; n <= LENGTH; n++)                                         \
      {                                                                       \
        int actual[LENGTH] = { 0 }, expected[LENGTH] = { 0 };                 \
        CHECK (name (data, other_data, n, actual)                             \
               == reference_##name (data, other_data, n, expected));          \
        CHECK (__builtin_memcmp (actual, expected, sizeof actual) == 0);      \
      }                                                                       \
  }                                                                           \
  __attribute__ ((constructor)) static void register_##name (void)            \
  {                                                                           \
    checks[check_count++] = check_##name;                                     \
  }

static void (*checks[32]) (void);
static int check_count;

/* clang-format off */
DEFINE_LOOP (less, for (int i = 0; i < n; i++) STEP (a[i]))
DEFINE_LOOP (less_or_equal, for (int i = 1; i <= n; i += 3) STEP (a[i]))
DEFINE_LOOP (lagging, for (int i = 0; i + 1 < n; i++) STEP (a[i] + a[i + 1]))
DEFINE_LOOP (downward, for (long i = n; i > 2; i--) STEP (a[i]))
DEFINE_LOOP (down_to_zero, for (unsigned long i = n; i--;) STEP (a[i]))
DEFINE_LOOP (pointer, for (const int *p = a; p != a + n; p++) STEP (*p))
DEFINE_LOOP (odd_stride,
  for (struct record *p = records + n; p != records; p--) STEP (p[-1].key))
DEFINE_LOOP (near_maximum,
  for (int i = INT_MAX - n; i < INT_MAX - b[0] % 2; i++) STEP (a[INT_MAX - i]))
DEFINE_LOOP (wrapping,
  for (unsigned i = -7; i != n - 7u; i++) STEP (a[i + 7]))
DEFINE_LOOP (starts_past_limit,
  unsigned i = 40; do STEP (a[i]); while (++i < (unsigned)n))
DEFINE_LOOP (early_exit,
  for (int i = 0; i < LENGTH - b[0] % 2; i++)
    { if (i == n) return hash; STEP (a[i]); })
DEFINE_LOOP (sentinel, for (const int *p = a + n; *p >= 0; p++) STEP (*p))
DEFINE_LOOP (two_cursors,
  int i = 0, j = 0;
  while (i < n && j < 50)
    if (a[i] < b[j]) sum += a[i++]; else hash ^= b[j++];
  sum += i * j)
DEFINE_LOOP (common_limit,
  int i = 0, j = 0;
  while (i < n && j < n)
    if (a[i] < b[j]) sum += a[i++]; else hash ^= b[j++])
DEFINE_LOOP (conditional_pointer,
  const int *p = a, *q = b;
  while (q != b + n / 2 && p != a + n)
    if (*p < *q) sum += *p++; else hash ^= *q++)
DEFINE_LOOP (converging,
  for (int low = 0, high = n; low < high;)
    if (a[low] < b[high]) sum += low++; else hash ^= high--)
DEFINE_LOOP (short_inner,
  for (int i = 0; i + 20 < n; i++) for (int j = 0; j < 20; j++) STEP (a[i + j]))
DEFINE_LOOP (triangular,
  for (int i = 0; i < n; i++) for (int j = i; j < n; j++) STEP (a[j]))
DEFINE_LOOP (consecutive,
  for (int i = 0; i < n; i++) STEP (a[i]);
  unsigned first = hash;
  for (int i = 0; i < n; i++) if (b[i] & 2) sum += first, hash ^= sum)
DEFINE_LOOP (masked_store,
  for (int i = 0; i < n; i++) if (a[i] < 60) out[sum++] = i)
DEFINE_LOOP (masked_null_store,
  int *null = b[0] < 0 ? out : 0;
  for (int i = 0; i < n; i++) if (a[i] < 0) null[sum++] = i)
DEFINE_LOOP (masked_load,
  for (int i = 0; i < n; i++)
    {
      unsigned index = a[i] % 2 ? a[i] << 23 : a[i] / 2;
      if (index < LENGTH && b[index] > 30) sum += i, hash ^= b[index];
    })
/* GCC's combiner would load from NULL - 1 whatever the condition is.  */
DEFINE_LOOP (masked_pointer_chain,
  unsigned long value = n;
  data_end = a + LENGTH;
  for (int i = 0; i < n; i++)
    {
      if (value & 1) value = (unsigned)(*data_end_address)[-1];
      value = value * 0x9e3779b97f4a7c15 >> 9;
    }
  sum = value)
DEFINE_LOOP (masked_static,
  for (int i = 0; i < n; i++) if (a[i] < 60) static_output[sum++] = i + n;
  hash = sum ? static_output[sum / 2] : 0)
DEFINE_LOOP (masked_local_copy,
  struct record kept[LENGTH];
  const struct record *source = b[0] < 0 ? 0 : records;
  for (int i = 0; i < n; i++) if (a[i] < 60) kept[sum++] = source[i];
  hash = sum ? kept[sum / 2].extra : 0)
DEFINE_LOOP (load_after_masked_store,
  for (int i = 0; i < n; i++)
    if (a[i] & 1) out[a[i] % 4] = i, sum += out[b[i] % 4])
/* clang-format on */

int
main (void)
{
  unsigned seed = 1;
  for (int i = 0; i <= LENGTH; i++)
    {
      seed = seed * 1664525 + 1013904223;
      data[i] = seed >> 25, other_data[i] = seed >> 16 & 127;
      records[i % LENGTH] = (struct record){ data[i], 0, i };
    }
  data[LENGTH + 1] = -1;
  CHECK (check_count == 26);
  for (int i = 0; i < check_count; i++)
    checks[i]();
  return 0;
}
