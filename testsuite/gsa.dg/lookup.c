/* Branches on one byte become a table lookup.  Each function is compared, for
   all keys, with a copy that the plugin leaves alone.  */
/* { dg-do run } */

#include "support/check.h"

#define IS_BETWEEN(low, high) (c >= low && c <= high)
#define IS_WORD_CHARACTER                                                     \
  (IS_BETWEEN ('a', 'z') || IS_BETWEEN ('A', 'Z') || IS_BETWEEN ('0', '9')    \
   || c == '_')
#define DEFINE(name, type, ...)                                               \
  KERNEL long name (type c) { __VA_ARGS__; }                                  \
  [[gnu::no_sroagsa]] KERNEL long name##_reference (type c) { __VA_ARGS__; }

volatile int event_count;

/* Two outcomes.  */
DEFINE (count_word, char, if (IS_WORD_CHARACTER) return ++event_count & 0;
        return -1)

/* Entries of each type: unsigned, signed, and of 16 bits.  */
DEFINE (get_width, unsigned char,
        return c == 'a' || c == 'l'   ? 3
               : c == 'm' || c == ' ' ? 200
                                      : 7)
DEFINE (decode_base64, signed char,
        return IS_BETWEEN ('A', 'Z')   ? c - 'A'
               : IS_BETWEEN ('a', 'z') ? c - 'a' + 26
               : IS_BETWEEN ('0', '9') ? c - '0' + 52
                                       : -1)
DEFINE (get_weight, unsigned char,
        return IS_BETWEEN ('A', 'Z')   ? c + 30000
               : IS_BETWEEN ('a', 'z') ? c - 300
               : IS_BETWEEN ('0', '9') ? -32768
                                       : c)

/* A value and another outcome.  */
DEFINE (decode_digit, char, int digit;
        if (IS_BETWEEN ('0', '9')) digit = c - '0';
        else if (IS_BETWEEN ('a', 'z')) digit = c - 'a' + 10;
        else if (IS_BETWEEN ('A', 'Z')) digit = c - 'A' + 10;
        else return ++event_count & 0; event_count = digit;
        return event_count + 1)

/* The exit of a loop, whose tests GCC makes a switch.  */
DEFINE (find_delimiter, char, char text[] = { 'a', c, 'b', 0 };
        const char *volatile start = text; const char *p = start;
        while (*p && *p != '<' && *p != '&' && *p != '\n' && *p != ']') p++;
        return p - text)

/* These keep their branches: an entry would need 17 bits, and the key has too
   many values.  */
DEFINE (get_large_weight, unsigned char,
        return IS_BETWEEN ('A', 'Z')   ? c + 70000
               : IS_BETWEEN ('a', 'z') ? c - 300
               : IS_BETWEEN ('0', '9') ? 140000
                                       : 99999)
DEFINE (count_wide_word, int, if (IS_WORD_CHARACTER) return ++event_count & 0;
        return -1)

int
main (void)
{
  for (int c = -300; c < 600; c++)
    {
#define COMPARE(name) CHECK (name (c) == name##_reference (c))
      COMPARE (count_word);
      COMPARE (get_width);
      COMPARE (decode_base64);
      COMPARE (get_weight);
      COMPARE (decode_digit);
      COMPARE (find_delimiter);
      COMPARE (get_large_weight);
      COMPARE (count_wide_word);
    }
}

/* { dg-final { scan-tree-dump-times {Transformation \d+: lookup} 6 "gsalookup-details" { target x86_64-*-* } } } */
