/* An adaptive loop must not read LIMIT where it is uninitialized.  */
/* { dg-options "-Wall" } */

int get_limit (void);
int *copy_below (const int *values, int has_limit, int threshold, int *output)
{
  int limit;
  if (has_limit)
    limit = get_limit ();
  for (int i = 0;;)
    {
      if (values[i] < threshold)
        *output++ = values[i];
      if (!has_limit || ++i >= limit)
        break;
    }
  return output;
}
