/* Under LTO these types are compatible, but pointer-swap cannot exchange
   their contents.  */
/* { dg-do run } */

struct small_buffer { int length; int values[4]; };
struct large_buffer { int length; int values[8]; };
__attribute__((noipa)) int iterate (int count, int seed)
{
  struct small_buffer a = { 4, { 1, 2, 3, seed } };
  struct large_buffer b = { 8, { 1, 2, 3, 4, 5, 6, 7, seed } };
  char *front = (char *) &a, *back = (char *) &b;
  int sum = 0;
  for (int i = 0; i < count; i++)
    {
      int *length = (int *) front, *values = (int *) (front + sizeof (int));
      sum += *length == 8 ? values[7] : values[3];
      values[3] += i;
      char *saved = front; front = back; back = saved;
    }
  return sum;
}
int main (void) { if (iterate (4, 1000) != 4000) __builtin_abort (); }
