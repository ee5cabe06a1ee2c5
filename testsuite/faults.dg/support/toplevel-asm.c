/* Two units, selected by UNIT.  GCC rejects the calls of advance_cursor as too
   large while run_cursor is in unit 1, and then inlines run_cursor into unit 2.
   advance_cursor must stay in unit 1, whose top-level asm defines `table'.  */

unsigned run_cursor (int count);
void record_value (unsigned value);

#if UNIT == 1

struct cursor { unsigned state, index, sum; };

static unsigned table[4];
asm (".pushsection .data\n.balign 16\n%cc0: .long 1, 2, 3, 4\n.popsection"
     : : ":" (table));

#define MIX(shift)                                                         \
  cursor->state = (cursor->state ^ (cursor->state >> shift)) * (2 * shift + 1) \
                  + table[cursor->index++ & 3];                            \
  cursor->sum += cursor->state;

static void
advance_cursor (struct cursor *cursor)
{
  MIX (3) MIX (5) MIX (7) MIX (9) MIX (11) MIX (13)
}

#define RECORD_4(n) record_value (n); record_value (n + 1); \
                    record_value (n + 2); record_value (n + 3);
#define RECORD_16(n) RECORD_4 (n) RECORD_4 (n + 4) RECORD_4 (n + 8) RECORD_4 (n + 12)

unsigned
run_cursor (int count)
{
  struct cursor cursor = { 1, 0, 0 };
  for (int i = 0; i < count; i++)
    {
      advance_cursor (&cursor);
      RECORD_16 (cursor.sum) RECORD_16 (i)
      advance_cursor (&cursor);
      RECORD_16 (cursor.state)
    }
  return cursor.index;
}

#else

volatile unsigned last_value;

__attribute__ ((noipa)) void
record_value (unsigned value)
{
  last_value = value;
}

__attribute__ ((noinline)) unsigned
count_steps (int count)
{
  return run_cursor (count) / 12;
}

int
main (int argc, char **argv)
{
  unsigned step_count = 0;
  for (int i = 0; i < 10; i++)
    step_count += count_steps (argc * 100 + i);
  return step_count != 1045;
}

#endif
