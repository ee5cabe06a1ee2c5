/* Replacements cover a cluster, and a wide one is exactly one access.

   { dg-sources gimple/sroa/partition/split-points.c } */

#include "sroa/partition/split-points.h"
#include "property.h"

constexpr int CAPACITY = 600;
constexpr int MAX_COUNT = 8;

static struct access_summary
create_random_summary (int64_t bits)
{
  struct access_summary summary
      = { .kind = random_below (SUMMARY_UNCONSTRAINED + 1),
          .reads = random_below (9),
          .writes = random_below (9) };
  if (summary.kind == SUMMARY_OPAQUE)
    summary.kind = SUMMARY_INTEGER;
  bool is_bit_field = summary.kind == SUMMARY_INTEGER && random_below (2);
  int64_t size = is_bit_field                    ? 1 + random_below (64)
                 : summary.kind == SUMMARY_FLOAT ? 32 << random_below (2)
                                                 : 8 << random_below (5);
  summary.begin = random_below (bits - size + 1);
  if (!is_bit_field)
    summary.begin -= summary.begin % (random_below (2) ? size : 8);
  summary.end = summary.begin + size;
  return summary;
}

static void
check_coverage (void)
{
  struct access_summary summaries[MAX_COUNT];
  int64_t ends[CAPACITY], bits = 128 + 8 * random_below (48), begin = 0;
  size_t count = 1 + random_below (MAX_COUNT);
  for (size_t i = 0; i < count; i++)
    summaries[i] = create_random_summary (bits);
  int replacements
      = choose_split_points (summaries, count, 0, bits, ends, CAPACITY);
  CHECK (replacements > 0 && ends[replacements - 1] == bits);
  for (int i = 0; i < replacements; begin = ends[i++])
    {
      bool matches_summary = false;
      for (size_t j = 0; j < count; j++)
        matches_summary |= summaries[j].begin == begin
                           && summaries[j].end == ends[i]
                           && is_scalar_summary (&summaries[j]);
      CHECK (ends[i] > begin);
      CHECK (ends[i] - begin <= MAX_INTEGER_REPLACEMENT_BITS
             || matches_summary);
    }
  CHECK (
      choose_split_points (summaries, count, 0, bits, ends, replacements - 1)
      == -1);
}

/* Whichever of a word and its halves is used far more decides.  */

static void
check_preference (void)
{
  bool halves_are_hot = random_below (2);
  double word = halves_are_hot ? 1 : 100, half = halves_are_hot ? 100 : 1;
  int64_t middle = 1 + random_below (63), ends[CAPACITY];
  const struct access_summary summaries[]
      = { { .begin = 0, .end = 64, .reads = word, .writes = word },
          { .begin = 0, .end = middle, .reads = half, .writes = half },
          { .begin = middle, .end = 64, .reads = half, .writes = half } };
  CHECK (choose_split_points (summaries, 3, 0, 64, ends, CAPACITY)
         == 1 + halves_are_hot);
}

int
main (void)
{
  FOR_EACH_SEED (20000)
  {
    check_coverage ();
    check_preference ();
  }
}
