// A copy or a division that faults throws, and the handler sees the locals.
// { dg-do run { target { native && x86_64-*-* && lp64 } } }
// { dg-options "-fnon-call-exceptions" }

#include <csignal>

struct triple
{
  int a, b, c;
};

static void
raise_exception (int)
{
  throw 1;
}

__attribute__ ((noipa)) int
copy_from (const triple *source, bool outside)
{
  triple kept = { 1, 2, 3 }, other = { 7, 8, 9 };
  try
    {
      kept.b = 5;
      triple loaded = *(outside ? source : &other);
      kept.b = loaded.c;
    }
  catch (int)
    {
      kept.c = 4;
    }
  return kept.a * 100 + kept.b * 10 + kept.c;
}

__attribute__ ((noipa)) int
divide (int by)
{
  triple kept = { 12, 0, 0 };
  try
    {
      kept.b = 1;
      kept.c = by < 5 ? kept.a / by : 0;
      kept.b = 2;
    }
  catch (int)
    {
    }
  return kept.b * 10 + kept.c;
}

int
main ()
{
  struct sigaction action = {};
  action.sa_handler = raise_exception;
  action.sa_flags = SA_NODEFER;
  sigaction (SIGSEGV, &action, nullptr);
  sigaction (SIGFPE, &action, nullptr);
  return !(copy_from (nullptr, true) == 154
           && copy_from (nullptr, false) == 193 && divide (0) == 10
           && divide (4) == 23);
}
