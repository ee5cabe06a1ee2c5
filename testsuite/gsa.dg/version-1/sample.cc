// sample.gsa.json is the export of this file, with gsa-thinned=0, as the first
// release of format version 1 wrote it.  Do not regenerate it.

int may_throw (int);

int
classify (int a, int *count)
{
  int x = 0;
  switch (a)
    {
    case -5 ... - 1:
      x = 1;
      [[fallthrough]];
    case 9:
      ++*count;
      break;
    default:
      if (a > 100)
        return a;
    }
  return x;
}

int
sum_until_error (int n)
{
  int sum = 0;
  try
    {
      for (int i = 0; i < n; i++)
        sum += may_throw (i);
    }
  catch (int code)
    {
      sum = code;
    }
  return sum;
}
