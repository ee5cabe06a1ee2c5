/* A block partition must copy the operand of a negation in a key.  */
/* { dg-do run } */

#include <algorithm>
#include <cstdlib>
#include <vector>
int main ()
{
  auto is_less = [] (unsigned a, unsigned b) { return -a < -b; };
  for (int round = 0; round < 100; round++)
    {
      std::vector<unsigned> values (100);
      for (unsigned &value : values)
        value = std::rand ();
      std::sort (values.begin (), values.end (), is_less);
      for (int i = 0; i < 50; i++)
        if (is_less (values[50], values[i]))
          std::abort ();
    }
}
