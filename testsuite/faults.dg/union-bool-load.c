/* The byte of a copied bool member holds part of another union member.
   { dg-do run } */
#include <stdbool.h>
enum kind
{
  KIND_NULL,
  KIND_FLAG,
  KIND_NUMBER
};
struct setting
{
  enum kind kind;
  union
  {
    bool flag;
    long number;
  };
};
struct setting settings[4];

__attribute__ ((noipa)) int
count_enabled (const struct setting *list, int count)
{
  int enabled_count = 0;
  for (int i = 0; i < count; i++)
    {
      struct setting copy = list[i];
      bool is_enabled = copy.kind != KIND_FLAG || copy.flag;
      enabled_count += is_enabled;
    }
  return enabled_count;
}

int
main (void)
{
  for (int i = 0; i < 4; i++)
    settings[i] = (struct setting){ KIND_NUMBER, .number = 42 };
  return count_enabled (settings, 4) != 4;
}
