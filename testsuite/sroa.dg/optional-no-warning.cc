/* A copied optional's value gets no warning.  */
/* { dg-options "-O2 -Wall -Wextra -std=c++17" } */

#include <optional>
void use (long);
int cond ();
void
f (int n)
{
  std::optional<std::optional<short>> a;
  for (int i = 0; i < n; i++)
    {
      auto c = a;
      if (cond ())
        a.emplace ();
      else if (cond ())
        a = short (i);
      if (c && *c)
        use (**c);
    }
}
