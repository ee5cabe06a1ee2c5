/* The payload of an empty optional<bool> is copied, and holds 0x42.
   { dg-do run } */
#include <cstdio>
#include <cstring>
#include <new>
#include <optional>

[[gnu::noipa]] int
get_flag (const std::optional<bool> *source)
{
  std::optional<bool> copy = *source;
  return copy.value_or (true);
}

[[gnu::noipa]] std::optional<bool> *
construct_empty (void *storage)
{
  return new (storage) std::optional<bool>;
}

int
main ()
{
  alignas (8) unsigned char storage[sizeof (std::optional<bool>)];
  std::memset (storage, 0x42, sizeof storage);
  int flag = get_flag (construct_empty (storage));
  std::printf ("value_or (true) = %d\n", flag);
  return flag != 1;
}
