/* A loop with a choice inside and two ways out, to show each kind of gate.  */

int
first_above (const int *a, int n, int limit)
{
  int sum = 0;
  for (int i = 0; i < n; i++)
    {
      int x = a[i];
      if (x < 0)
        x = 0;
      sum += x;
      if (sum > limit)
        return i;
    }
  return -sum;
}
