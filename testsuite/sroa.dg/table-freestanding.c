/* Freestanding code gets no table that needs relocating.  */
/* { dg-options "-O2 -ffreestanding -fpie" } */

int first (int), second (int), third (int);

int
call (int i)
{
  int (*table[]) (int) = { first, second, third, first, second, third };
  return table[i](0);
}

int
look_up (int i)
{
  short table[9];
  table[0] = table[3] = table[6] = 5;
  table[1] = table[4] = table[7] = 8;
  table[2] = table[5] = table[8] = 13;
  return table[i];
}

/* { dg-final { scan-tree-dump-times "Transformation \\d+: table" 1 "sroa-details" } } */
