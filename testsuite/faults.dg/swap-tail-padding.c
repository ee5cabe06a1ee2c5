/* Under LTO these types are compatible, but their sizes differ.  */
/* { dg-do run } */

struct plain_state { int values[5]; };
struct aligned_state { int values[5]; } __attribute__((aligned (32)));
__attribute__((noipa)) int iterate (int count)
{
  struct aligned_state a = {{1, 2, 3, 4, 5}};
  struct plain_state b = {{0}};
  int *current = a.values, *next = b.values;
  for (int i = 0; i < count; i++)
    {
      next[0] = current[1] + i; next[1] = current[2]; next[2] = current[3];
      next[3] = current[4]; next[4] = current[0];
      int *saved = current; current = next; next = saved;
    }
  return current[0];
}
int main (void) { if (iterate (3) != 6) __builtin_abort (); }
