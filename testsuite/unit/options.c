/* Any text is either applied as an argument or rejected by name.
   { dg-sources gimple/driver/options.c gimple/driver/transforms.c } */

#include "driver/options.h"
#include "support/host.h"
#include "property.h"
#include <string.h>

const char *
host_find_closest_word (const char *word, const char *const *candidates,
                        size_t count)
{
  (void)word;
  return candidates[count - 1];
}

static void
check_disable_list (void)
{
  bool expected[TRANSFORM_COUNT] = { false };
  char list[1000] = "";
  memset (options.disabled, 0, sizeof options.disabled);
  for (unsigned remaining = 1 + random_below (5); remaining--;)
    {
      unsigned transform = random_below (TRANSFORM_COUNT);
      expected[transform] = true;
      size_t used = strlen (list);
      snprintf (list + used, sizeof list - used, "%s%s",
                transform_names[transform], remaining ? "," : "");
    }
  CHECK (!parse_option ("disable", list));
  CHECK (memcmp (expected, options.disabled, sizeof expected) == 0);
}

static void
check_random_value (void)
{
  char value[5] = "";
  for (unsigned i = 0, length = 1 + random_below (4); i < length; i++)
    value[i] = "01|,-x9"[random_below (7)];

  char *error = (char *)parse_option ("sroa", value);
  if (strcmp (value, "0") == 0 || strcmp (value, "1") == 0)
    CHECK (!error && options.sroa == value[0] - '0');
  else
    CHECK (error && strstr (error, value) && strstr (error, "'sroa'"));
  free (error);
}

int
main (void)
{
  FOR_EACH_SEED (2000)
  {
    check_disable_list ();
    check_random_value ();
  }
}
