/* Inlining before the profile pass neither adds counters to a function with
   no_profile_instrument_function nor removes those of another.  */
/* { dg-do compile } */
/* { dg-additional-options "-fprofile-arcs" } */
/* { dg-final { scan-ipa-dump-not "to keep its cursor" "writerinline-details" } } */
/* { dg-final { scan-assembler "__gcov0\.put_instrumented" } } */

struct writer
{
  char *cursor;
  unsigned checksum, column;
};

#define DEFINE_WRITER(name, separator)                                        \
  static void name (struct writer *w, char character)                         \
  {                                                                           \
    *w->cursor++ = character;                                                 \
    w->checksum = w->checksum * 33 + character;                               \
    if (++w->column == 8)                                                     \
      {                                                                       \
        *w->cursor++ = separator;                                             \
        w->column = 0;                                                        \
      }                                                                       \
  }

DEFINE_WRITER (put_instrumented, '/')
[[gnu::no_profile_instrument_function]] DEFINE_WRITER (put_uninstrumented, ',')

    void put_digits_instrumented (struct writer *w, int count)
{
  for (int i = 0; i < count; i++)
    {
      put_uninstrumented (w, '0' + i / 10);
      put_uninstrumented (w, '0' + i % 10);
    }
}

[[gnu::no_profile_instrument_function]] void
put_digits_uninstrumented (struct writer *w, int count)
{
  for (int i = 0; i < count; i++)
    {
      put_instrumented (w, '0' + i / 10);
      put_instrumented (w, '0' + i % 10);
    }
}
