// The handler reads VALUES after a call that is followed by a return.
// { dg-do run }

#include <cstdlib>
[[gnu::noipa]] int
throw_value (int value)
{
  throw value;
}
[[gnu::noipa]] void
fill_buffer (int *buffer)
{
  for (int i = 0; i < 64; i++)
    buffer[i] = -1;
}

[[gnu::noipa]] int
select_key (const int *keys, int count, int index)
{
  int values[64] = {};
  int selected_count = 0;
  for (int i = 0; i < count; i++)
    if (keys[i] & 1)
      values[selected_count++] = keys[i];
  try
    {
      return throw_value (selected_count);
    }
  catch (int)
    {
      {
        int buffer[64];
        fill_buffer (buffer);
      }
      return values[index];
    }
}

int
main ()
{
  int keys[64];
  for (int i = 0; i < 64; i++)
    keys[i] = i * 7;
  if (select_key (keys, 64, 3) != 49)
    abort ();
}
