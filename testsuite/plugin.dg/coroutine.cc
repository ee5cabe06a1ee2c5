// Locals that live across a suspension belong to the coroutine's frame.
// { dg-do run }
// { dg-options "-std=c++20" }

#include <coroutine>

struct triple
{
  int a, b, c;
};

struct generator
{
  struct promise_type
  {
    triple value;
    generator
    get_return_object ()
    {
      return { std::coroutine_handle<promise_type>::from_promise (*this) };
    }
    std::suspend_always
    initial_suspend ()
    {
      return {};
    }
    std::suspend_always
    final_suspend () noexcept
    {
      return {};
    }
    std::suspend_always
    yield_value (triple next)
    {
      value = next;
      return {};
    }
    void
    unhandled_exception ()
    {
    }
  };
  std::coroutine_handle<promise_type> handle;
};

generator
tribonacci (triple state)
{
  for (;;)
    {
      triple next = { state.b, state.c, state.a + state.b + state.c };
      co_yield next;
      state = next;
    }
}

int
main ()
{
  generator numbers = tribonacci ({ 0, 0, 1 });
  for (int i = 0; i < 8; i++)
    numbers.handle.resume ();
  triple last = numbers.handle.promise ().value;
  numbers.handle.destroy ();
  return !(last.a == 24 && last.b == 44 && last.c == 81);
}
