// Each scope stores a local's address in a local that ends with it: in itself or in a view.
// { dg-do run { target { x86_64-*-* && lp64 } } }
// { dg-options "-O2" }

#include <cstdio>
#include <cstdlib>
#include <string_view>
long total;
struct small_vector
{ char *data; int size; char storage[4000];
  small_vector () : data (storage), size (0) {}
  ~small_vector () { if (data != storage) free (data); } };
[[gnu::noipa]] void grow_vector (small_vector *) {}
[[gnu::noipa]] void log_text (const std::string_view &) {}
#define REPEAT(scope) scope scope scope scope scope scope scope scope
[[gnu::noipa]] char *get_stack_pointer () { return (char *) __builtin_frame_address (0); }
[[gnu::noipa]] long measure_frame (char *caller_stack, int count)
{ int pair[2] = { count, 2 }; total += pair[count & 1];
  REPEAT ({ small_vector items; if (count > total) grow_vector (&items); if (items.size) total += items.data[count]; })
  REPEAT ({ char text[4000]; std::string_view view (text, snprintf (text, 4000, "%ld", total)); if (total & 1) log_text (view); })
  return caller_stack - get_stack_pointer (); }
int main () { long frame_bytes = measure_frame (get_stack_pointer (), 0); if (frame_bytes > 8000) abort (); }
