/* Compare partition loops with their copies at -O0: the order of the elements,
   the result, the side table and the floating-point exception flags.  The
   array starts or ends at an inaccessible page.  */

#include "check.h"
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

constexpr int MAX_COUNT = 700;
constexpr int KEY_LIMIT = 1000;
/* A multiple of every page size.  */
constexpr size_t REGION_SIZE = 1 << 16;

typedef struct
{
  int key, minor_key, index;
} record;

/* Kernels may read and write it.  */
int side_table[KEY_LIMIT];

#define MAKE_int(key, index) (key)
#define MAKE_char(key, index) ((key) / 8)
#define MAKE_double(key, index) ((key) % 499 == 7 ? __builtin_nan ("") : (key))
#define MAKE_record(key, index) ((record){ key, (index) * 7 % 5, index })

#define SWAP(first, second)                                                   \
  do                                                                          \
    {                                                                         \
      auto saved = first;                                                     \
      first = second;                                                         \
      second = saved;                                                         \
    }                                                                         \
  while (0)

enum key_order
{
  ORDER_RANDOM,
  ORDER_FEW_KEYS,
  ORDER_ASCENDING,
  ORDER_DESCENDING,
  ORDER_PERIODIC,
  ORDER_RANDOM_ENDS,
  ORDER_COUNT
};

static unsigned random_state;

static int
generate_key (enum key_order order, int index, int count)
{
  random_state = random_state * 1664525 + 1013904223;
  int key = (random_state >> 12) % KEY_LIMIT;
  switch (order)
    {
    case ORDER_FEW_KEYS:
      return key % 9 * 100;
    case ORDER_ASCENDING:
      return index;
    case ORDER_DESCENDING:
      return count - index;
    case ORDER_PERIODIC:
      return index % 4 * 250;
    case ORDER_RANDOM_ENDS:
      return index < 20 || index > count - 20 ? key : index;
    default:
      return key;
    }
}

/* It fills COUNT elements at ARRAY in ORDER, and partitions them.  */
typedef long partition_runner (void *array, int count, enum key_order order,
                               bool is_reference);

static char *
get_guarded_region (void)
{
  static char *mapping;
  if (!mapping)
    {
      mapping = mmap (nullptr, 3 * REGION_SIZE, PROT_NONE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      CHECK (mapping != MAP_FAILED);
      CHECK (!mprotect (mapping + REGION_SIZE, REGION_SIZE,
                        PROT_READ | PROT_WRITE));
    }
  return mapping + REGION_SIZE;
}

static void
compare_partitions (const char *name, partition_runner *run,
                    size_t element_size)
{
  static struct outcome
  {
    long result, exception_flags;
    int side_table[KEY_LIMIT];
    char elements[MAX_COUNT * sizeof (record)];
  } outcomes[2];
  for (int trial = 0; trial < 600; trial++)
    {
      int count = 3 + trial * 37 % (MAX_COUNT - 3);
      size_t size = count * element_size;
      char *array = get_guarded_region () + trial % 2 * (REGION_SIZE - size);
      for (int is_reference = 0; is_reference < 2; is_reference++)
        {
          struct outcome *outcome = &outcomes[is_reference];
          random_state = trial;
          for (int i = 0; i < KEY_LIMIT; i++)
            side_table[i] = i * 389 % KEY_LIMIT;
          feclearexcept (FE_ALL_EXCEPT);
          outcome->result
              = run (array, count, trial / 2 % ORDER_COUNT, is_reference);
          outcome->exception_flags = fetestexcept (FE_ALL_EXCEPT);
          memcpy (outcome->side_table, side_table, sizeof side_table);
          memcpy (outcome->elements, array, size);
        }
      if (memcmp (&outcomes[0], &outcomes[1], sizeof *outcomes))
        {
          fprintf (stderr, "%s differs in trial %d\n", name, trial);
          exit (EXIT_FAILURE);
        }
    }
}

/* Define a function of the N elements of TYPE at A, and compare it before main
   runs.  PIVOT is a copy of the middle element, and TABLE is SIDE_TABLE.  */
#define PARTITION(type, name, ...)                                            \
  KERNEL long name (type *a, int n, [[maybe_unused]] type pivot,              \
                    [[maybe_unused]] int *table)                              \
  {                                                                           \
    __VA_ARGS__                                                               \
  }                                                                           \
  [[gnu::optimize ("O0"), gnu::no_sroagsa]] static long reference_##name (    \
      type *a, int n, [[maybe_unused]] type pivot,                            \
      [[maybe_unused]] int *table)                                            \
  {                                                                           \
    __VA_ARGS__                                                               \
  }                                                                           \
  static long run_##name (void *array, int count, enum key_order order,       \
                          bool is_reference)                                  \
  {                                                                           \
    type *a = array;                                                          \
    for (int i = 0; i < count; i++)                                           \
      {                                                                       \
        int key = generate_key (order, i, count);                             \
        a[i] = MAKE_##type (key, i);                                          \
      }                                                                       \
    return (is_reference ? reference_##name : name) (a, count, a[count / 2],  \
                                                     side_table);             \
  }                                                                           \
  [[gnu::constructor]] static void compare_##name (void)                      \
  {                                                                           \
    compare_partitions (#name, run_##name, sizeof (type));                    \
  }

/* Hoare's loop on the cursors I and J, which start outside the elements.  */
#define HOARE_LOOP(skips_up, skips_down, ...)                                 \
  for (;;)                                                                    \
    {                                                                         \
      do                                                                      \
        i++;                                                                  \
      while (skips_up);                                                       \
      do                                                                      \
        j--;                                                                  \
      while (skips_down);                                                     \
      if (i >= j)                                                             \
        break;                                                                \
      __VA_ARGS__;                                                            \
    }

/* The loop of Wirth's quicksort.  I and J start at the first and last
   elements.  */
#define WIRTH_LOOP(skips_up, skips_down, ...)                                 \
  do                                                                          \
    {                                                                         \
      while (skips_up)                                                        \
        i++;                                                                  \
      while (skips_down)                                                      \
        j--;                                                                  \
      if (i <= j)                                                             \
        {                                                                     \
          __VA_ARGS__;                                                        \
          i++, j--;                                                           \
        }                                                                     \
    }                                                                         \
  while (i <= j)

/* Likewise, but each scan also ends where the cursors cross.  */
#define GUARDED_LOOP(skips_up, skips_down, ...)                               \
  for (;;)                                                                    \
    {                                                                         \
      while (i <= j && (skips_up))                                            \
        i++;                                                                  \
      while (i <= j && (skips_down))                                          \
        j--;                                                                  \
      if (i >= j)                                                             \
        break;                                                                \
      __VA_ARGS__;                                                            \
      i++, j--;                                                               \
    }

int
main (void)
{
}
