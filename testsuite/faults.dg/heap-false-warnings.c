/* The size of a stack buffer and the null test of a lowered strdup must not
   cause warnings.  */
/* { dg-options "-Wall" } */
/* { dg-final { scan-tree-dump-times "moved allocations of up to" 5 "heap-details" } } */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct entry { char directory[1024], name[1024]; };
int print_path (const struct entry *entry)
{
  char *path = malloc (strlen (entry->directory) + strlen (entry->name) + 2);
  if (!path) return 0;
  sprintf (path, "%s/%s", entry->directory, entry->name);
  int status = puts (path);
  free (path);
  return status;
}
int get_initial (const struct entry *entry, size_t size)
{
  char *copy = malloc (size);
  if (!copy) return 0;
  snprintf (copy, size, "%s", entry->name);
  int initial = copy[0];
  free (copy);
  return initial;
}
void print_copy (const char *text)
{
  char *copy = strdup (text);
  printf ("x %s\n", copy);
  free (copy);
}
int read_counter (size_t size, int index) /* SIZE is at least 800.  */
{
  int *counters = malloc (size);
  if (!counters) return 0;
  for (int i = 0; i < 200; i++) counters[i] = 0;
  counters[index] = 1;
  int value = counters[index + 1];
  free (counters);
  return value;
}
int print_label (const char *text)
{
  char label[16], *copy = strdup (text);
  if (!copy) return 0;
  snprintf (label, sizeof label, "%s", copy);
  free (copy);
  return puts (label);
}
