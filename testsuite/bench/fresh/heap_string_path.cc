/* A key is built by concatenation, past the inline capacity, to be looked up.
 */

#define ROUNDS 4000
#include "driver.h"
#include <map>
#include <string>

static const std::string sections[]
    = { "network.interfaces", "storage.volumes.local", "users", "logging" };
static const std::map<std::string, uint32_t> settings
    = { { "network.interfaces/timeout_seconds", 30 },
        { "users/timeout_seconds", 600 } };

OPAQUE static uint32_t
find_setting (const std::string &key)
{
  auto found = settings.find (key);
  return found == settings.end () ? key.size () : found->second;
}

OPAQUE static uint32_t
find_timeout (const std::string &section)
{
  std::string key = section;
  key += '/';
  key += "timeout_seconds";
  return find_setting (key);
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i += 2)
    sum = sum * 3 + find_timeout (sections[(i / 64 + words[0]) % 4]);
  return sum;
}
