/* GCC's loop-invariant motion would load a _BitInt member of a union before
   the test of its tag, unless GCC's SRA has removed the variable.
   { dg-do run { target bitint } }
   { dg-options "-O2" } */
struct setting
{
  union
  {
    unsigned _BitInt (1) flag;
    long number;
  };
  unsigned char is_number;
};

__attribute__ ((noipa)) long
count_enabled (struct setting *list, int count)
{
  long enabled_count = 0;
  struct setting copy = list[0];
  for (int i = 0; i < count; i++)
    enabled_count = enabled_count * 3 + (copy.is_number || copy.flag);
  list[count & 1] = copy;
  return enabled_count;
}

int
main (void)
{
  struct setting list[2] = { { .number = 42, .is_number = 1 } };
  return count_enabled (list, 2) != 4;
}
