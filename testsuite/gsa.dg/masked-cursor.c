/* Beside a masked store, the cursor is selected.  Adding the condition to it
   would wait for a register that has held the address of the store.  */
/* { dg-options "-fplugin-arg-sroagsa-adaptive-interval=2" } */

long
copy_small (int *output, const int *input, long count)
{
  long length = 0;
  for (long i = 0; i < count; i++)
    if (input[i] < 50)
      output[length++] = input[i];
  return length;
}

/* { dg-final { scan-tree-dump {has 1 select and masked accesses} "gsalower-details" } } */
/* { dg-final { scan-tree-dump {= _\d+ \? \w+ : length_\d+;} "gsalower-details" } } */
