// Values that reach their joins by exception edges.

#include "check.h"

KERNEL int
throw_if_set (int i)
{
  if (i % 3 == 0)
    throw i;
  if (i % 5 == 0)
    throw 1.0;
  return i;
}

int
main ()
{
  int total = 0;
  for (int i = 0; i < 30; i++)
    {
      int x = 1;
      try
        {
          x = throw_if_set (i);
          x += throw_if_set (i + 1);
        }
      catch (int)
        {
          x += 100;
        }
      catch (double)
        {
          x = -x;
        }
      total += x;
    }
  return total == 0;
}
