// Unrolling shows that the access cannot trap, which deletes the handler and
// its loops while GCC's unroller still refers to them.
// { dg-do compile }
// { dg-options "-O2 -fnon-call-exceptions" }

unsigned table[8];

void
update_table (unsigned x, int count)
{
  try
    {
      try
        {
          for (int i = 0; i < count; i++)
            for (int j = 0; j < 3; j++)
              if ((x >> j & 7) != 3)
                table[j & 3] += x;
        }
      catch (int)
        {
          for (int i = 0; i < count; i++)
            for (int j = 0; j < 2; j++)
              {
                unsigned first = x, second = j;
                unsigned *volatile pointer = x & 1 ? &first : &second;
                x += *pointer;
              }
        }
    }
  catch (int)
    {
    }
}
