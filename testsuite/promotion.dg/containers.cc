/* Containers that are filled by element, and exceptions from their growth.  */
/* { dg-do run } */

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

[[gnu::noipa]] std::string
fill_string (std::string_view text)
{
  std::string result;
  for (char symbol : text)
    result += static_cast<char> (symbol + 1);
  return result;
}

[[gnu::noipa]] void
fill_vector (std::vector<char> &bytes, int n)
{
  for (int i = 0; i < n; i++)
    bytes.push_back (static_cast<char> (i));
}

struct writer
{
  char *cursor, *end;
  unsigned sum;
};

[[gnu::noipa]] void
throw_overflow ()
{
  throw 1;
}

[[gnu::noipa]] unsigned
fill_until_exception (writer &w, int n)
{
  try
    {
      for (int i = 0; i < n; i++)
        {
          w.sum += i;
          if (w.cursor == w.end)
            throw_overflow ();
          *w.cursor++ = 1;
        }
    }
  catch (int)
    {
      return w.sum;
    }
  return 0;
}

int
main ()
{
  for (int n = 0; n < 70; n++)
    {
      std::vector<char> bytes;
      fill_vector (bytes, n);
      if (fill_string (std::string (n, 'a')) != std::string (n, 'b')
          || bytes.size () != static_cast<size_t> (n)
          || (n && bytes.back () != n - 1))
        std::abort ();
    }
  char buffer[10];
  writer w = { buffer, buffer + 10, 0 };
  if (fill_until_exception (w, 20) != 55 || w.cursor != w.end)
    std::abort ();
}

/* { dg-final { scan-tree-dump "kept '_M_string_length', '_M_p'" "sroaloops-details" { target lp64 } } } */
/* { dg-final { scan-tree-dump "kept '_M_finish'" "sroaloops-details" } } */
/* { dg-final { scan-tree-dump "kept 'sum', 'cursor', 'end'" "sroaloops-details" { target lp64 } } } */
