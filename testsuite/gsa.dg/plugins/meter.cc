/* A plugin that measures the analysis of the function named kernel, thinned
   and full, and then the gsa pass.  It prints the figures and stops the
   compiler.  */

#include <malloc.h>

#include "gcc-plugin.h"

#include "backend.h"
#include "tree.h"
#include "tree-pass.h"
#include "context.h"

#include <sroagsa-gsa.h>

int plugin_is_GPL_compatible;

constexpr int ROUND_COUNT = 5;

static double
get_microseconds ()
{
  timespec now;
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static size_t
get_allocated_bytes ()
{
  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
}

/* In a compilation the analysis runs once.  Repeated on warm caches, a small
   function would look cheaper than it is.  */

static void
flush_caches ()
{
  static volatile char buffer[128 << 20];
  for (size_t i = 0; i < sizeof buffer; i += 64)
    buffer[i] = buffer[i] + 1;
}

static void
measure_analysis (const gsa_api *api, bool thinned)
{
  double minimum_time = 1e12, opaque = 0;
  size_t bytes = 0;
  for (int round = 0; round < ROUND_COUNT; round++)
    {
      flush_caches ();
      size_t before = get_allocated_bytes ();
      double start = get_microseconds ();
      const gsa *gates = api->build (thinned);
      minimum_time = MIN (minimum_time, get_microseconds () - start);
      bytes = get_allocated_bytes () - before;
      opaque = 0;
      for (unsigned i = 0; i < gates->gate_count; i++)
        opaque += double (gates->gates[i]->is_opaque) / gates->gate_count;
      api->release (gates);
    }
  printf ("%f %zu %f\n", minimum_time, bytes, opaque);
}

static void
measure_pass (opt_pass *pass)
{
  double minimum_time = 1e12;
  for (int round = 0; round < ROUND_COUNT; round++)
    {
      flush_caches ();
      double start = get_microseconds ();
      pass->execute (cfun);
      minimum_time = MIN (minimum_time, get_microseconds () - start);
    }
  printf ("%f\n", minimum_time);
}

static void
measure_before_gsa_pass (void *data, void *)
{
  opt_pass *pass = static_cast<opt_pass *> (data);
  if (strcmp (pass->name, "gsa") != 0
      || strcmp (function_name (cfun), "kernel") != 0)
    return;
  measure_analysis (gsa_find_api (), true);
  measure_analysis (gsa_find_api (), false);
  measure_pass (pass);
  exit (0);
}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  /* Keep freed memory, so that small and large sizes fault in pages alike.  */
  mallopt (M_MMAP_MAX, 0);
  mallopt (M_TRIM_THRESHOLD, INT_MAX);
  register_callback (plugin->base_name, PLUGIN_PASS_EXECUTION,
                     measure_before_gsa_pass, nullptr);
  return 0;
}
