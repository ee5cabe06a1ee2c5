/* Strings whose characters go to functions of the compiled libraries.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -Wall -Wextra" } */
/* { dg-additional-sources "support/count.c" } */

#include "support/count.h"
#include <string>
#include <unordered_map>

static std::unordered_map<std::string, int> settings;

OPAQUE static int
find_setting (const char *key)
{
  auto found = settings.find (key);
  return found == settings.end () ? 0 : found->second;
}

OPAQUE static void
add_setting (const char *key, int value)
{
  settings.emplace (key, value);
}

/* In C++, strtol has no leaf attribute, so this entry point seems to be
   recursive.  */
OPAQUE int
parse_value (const char *text)
{
  return strtol (std::string (text).c_str (), nullptr, 10);
}

/* If TEXT were a part of NAME, _M_replace_cold would move the characters.  */
OPAQUE static size_t
measure_replaced (const char *text, int count)
{
  size_t sum = 0;
  for (int i = 0; i < count; i++)
    {
      std::string name (20, '.');
      name.replace (i, 2, text);
      sum += name.find ('b');
    }
  return sum;
}

int
main ()
{
  add_setting ("network.timeout_seconds", 30);
  CHECK_ALLOCATIONS (0, find_setting ("network.timeout_seconds") == 30);
  CHECK_ALLOCATIONS (0, find_setting ("network.timeout_minutes") == 0);
  CHECK_ALLOCATIONS (0, parse_value ("00000000000000000012") == 12);
  CHECK_ALLOCATIONS (0, measure_replaced ("abc", 2) == 3);
}
