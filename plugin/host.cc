/* Implements support/host.h, and the C++ allocation functions.  */

#include "gcc-headers.h"

#include "spellcheck.h"
#include "context.h"
#include "plugin-version.h"

#include "support/host.h"

void
host_report_internal_error (const char *file, int line, const char *condition)
{
  internal_error ("sroagsa: assertion %qs failed at %s:%d", condition, file,
                  line);
}

/* With these the plugin needs nothing from libstdc++.so, which would add
   3 million instructions to each compilation just to load.  */

void *
operator new (size_t size)
{
  return xmalloc (size);
}

void
operator delete (void *object) noexcept
{
  free (object);
}

void
operator delete (void *object, size_t) noexcept
{
  free (object);
}

void *
operator new[] (size_t size)
{
  return xmalloc (size);
}

void
operator delete[] (void *object) noexcept
{
  free (object);
}

void
operator delete[] (void *object, size_t) noexcept
{
  free (object);
}

const char *
host_find_closest_word (const char *word, const char *const *candidates,
                        size_t count)
{
  auto_vec<const char *> words;
  for (size_t i = 0; i < count; i++)
    words.safe_push (candidates[i]);
  return find_closest_string (word, &words);
}
