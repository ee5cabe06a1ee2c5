/* If the branch stays after all, jump threading removes the exit flag.  */

int
append_quotients (int *output, const int *input, int count, int limit)
{
  int length = 0;
  for (int i = 0; i < count; i++)
    if (input[i] < 50)
      {
        if (length == limit)
          return -1;
        output[length++] = i / input[i];
      }
  return length;
}

/* { dg-final { scan-tree-dump {loop exit moved behind} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {branch sampled} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {(?:_Bool|bool) _\d+;} "gsalower-details" } } */
/* { dg-final { scan-tree-dump-not {(?:_Bool|bool) } "optimized" } } */
