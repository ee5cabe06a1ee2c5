/* A search between the conditional store and use of a variable causes no
   warning.  */
/* { dg-options "-O3 -Wall" } */

int get_value (void);
void use_value (int);

int
find_index (const int *array, int count, int key, int is_enabled)
{
  int value;
  if (is_enabled)
    value = get_value ();
  int low = 0, high = count;
  while (low < high)
    {
      int middle = (low + high) / 2;
      if (array[middle] < key)
        low = middle + 1;
      else
        high = middle;
    }
  if (is_enabled)
    use_value (value);
  return low;
}

int
find_index_verbosely (const int *array, int count, int key, int is_enabled)
{
  int value;
  if (is_enabled)
    value = get_value ();
  int low = 0, high = count;
  while (low < high)
    {
      int middle = (low + high) / 2;
      if (is_enabled)
        use_value (value);
      if (array[middle] < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}
