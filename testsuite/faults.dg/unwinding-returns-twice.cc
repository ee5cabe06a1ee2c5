// No read is inserted before a call that returns twice.
// { dg-options "-O2" }

void may_throw ();
void release (int) noexcept;
struct Handle { int value; ~Handle () { release (value); } };
int stage;
[[gnu::returns_twice, gnu::noinline]] static char *allocate_buffer (unsigned long size) { return new char[size]; }
static inline void use_handle (int value) { Handle handle = { value }; may_throw (); }
char *run (int size)
{
  use_handle (size);
  stage = 1;
  char *buffer = allocate_buffer (size);
  may_throw ();
  return buffer;
}
