/* A loop is not copied if most of its branches on data would stay.  */

void record (int index);

float *
filter_with_two_branches (const int *a, const int *b, const float *x, int n,
                          float *output)
{
  for (int i = 0; i < n; i++)
    {
      if (a[i] < b[i])
        *output++ = x[i];
      if (a[i] & 1)
        record (i);
      if (b[i] & 2)
        record (-i);
    }
  return output;
}

float *
filter_with_one_branch (const int *a, const int *b, const float *x, int n,
                        float *output)
{
  for (int i = 0; i < n; i++)
    {
      if (a[i] < b[i])
        *output++ = x[i];
      if (a[i] & 1)
        record (i);
    }
  return output;
}

/* { dg-final { scan-tree-dump-times {would keep most of its other branches} 1 "gsalower-details" } } */
/* { dg-final { scan-tree-dump-times {branch sampled} 1 "gsalower-details" } } */
