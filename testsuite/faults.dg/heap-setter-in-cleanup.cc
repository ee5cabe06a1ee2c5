// DSE must not delete a call of a setter on the unwinding path.
// { dg-do run }
// { dg-options "-O2" }

#include <cstdlib>
#include <memory>
struct Connection { int state; };
[[gnu::noipa]] void throw_if (int condition) { if (condition) throw condition; }
[[gnu::noinline]] static void set_state (Connection *connection, int state) { connection->state = state; }
struct Session
{
  std::unique_ptr<int[]> scratch{new int[16] ()};
  Connection *connection;
  bool has_error;
  Session (Connection *connection, bool has_error) : connection (connection), has_error (has_error) {}
  ~Session ()
  {
    set_state (connection, 1);
    if (has_error)
      set_state (connection, 2);
  }
};
[[gnu::noipa]] int run (Connection *connection, int index, bool has_error)
{
  Session session (connection, has_error);
  session.scratch[index] = index;
  throw_if (session.scratch[1]);
  return session.scratch[2];
}
int main ()
{
  Connection connection = {};
  try { run (&connection, 1, false); } catch (int) {}
  if (connection.state != 1)
    abort ();
}
