/* A factory and a destructor with several callers hide the allocations.  */

#define ROUNDS 15000
#include "driver.h"

struct window
{
  uint32_t *samples;
  size_t length;
  uint32_t minimum, maximum;
};

struct window *
create_window (const uint32_t *words, size_t length)
{
  struct window *window = malloc (sizeof *window);
  if (!window)
    return nullptr;
  window->samples = malloc (length * sizeof *window->samples);
  if (!window->samples)
    {
      free (window);
      return nullptr;
    }
  window->length = length;
  window->minimum = UINT32_MAX;
  window->maximum = 0;
  for (size_t i = 0; i < length; i++)
    {
      uint32_t sample = window->samples[i] = words[i] >> 8;
      window->minimum = sample < window->minimum ? sample : window->minimum;
      window->maximum = sample > window->maximum ? sample : window->maximum;
    }
  return window;
}

void
destroy_window (struct window *window)
{
  if (!window)
    return;
  free (window->samples);
  free (window);
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i += 8)
    {
      struct window *left = create_window (words + i, 3 + i / 1024);
      struct window *right = create_window (words + i + 4, 3);
      if (left && right)
        sum = sum * 3 + left->maximum - right->minimum
              + left->samples[left->length / 2] + right->samples[1];
      destroy_window (left);
      destroy_window (right);
    }
  return sum;
}
