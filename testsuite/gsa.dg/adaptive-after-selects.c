/* The first three branches become selects, which lengthens an iteration.  The
   last two must still be part of the version with selects.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump-times "branch replaced by 2 selects" 3 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */
/* { dg-final { scan-tree-dump-times "branch sampled" 4 "gsalower-details" { target { x86_64-*-* && lp64 } } } } */

struct cell
{
  int h, e;
};

[[gnu::noipa]] int
align_sequences (const char *query, const char *target, int length,
                 struct cell *restrict row, char *restrict moves, int open,
                 int extend, int *restrict position)
{
  int best = 0, best_i = 0, best_j = 0;
  for (int i = 0; i < length; i++)
    for (int j = 0, f = 0, left = 0; j < 150; j++)
      {
        int h = row[j].h, e = row[j].e;
        char move = 0;
        row[j].h = left;
        if (query[j] == target[i])
          h += 3;
        else
          h -= 2;
        if (e > h)
          h = e, move = 1;
        if (f > h)
          h = f, move = 2;
        if (h <= 0)
          h = 0, move = 3;
        if (h > best)
          best = h, best_i = i, best_j = j;
        left = h, h -= open, e -= extend, f -= extend;
        if (e > h)
          move |= 4;
        else
          e = h;
        if (f > h)
          move |= 8;
        else
          f = h;
        row[j].e = e;
        moves[i * 150 + j] = move;
      }
  *position = best_i * 150 + best_j;
  return best;
}

/* Random sequences make the loop choose its selects.  The expected values are
   those of -O0.  */

[[gnu::no_sroagsa]] int
main (void)
{
  static char query[300], target[300], moves[300 * 150];
  static struct cell row[150];
  unsigned state = 1, checksum = 0;
  for (int i = 0; i < 300; i++)
    {
      state = state * 1103515245 + 12345;
      query[i] = state >> 30;
      target[i] = state >> 20 & 3;
    }
  int position,
      best = align_sequences (query, target, 300, row, moves, 4, 1, &position);
  for (int i = 0; i < 300 * 150; i++)
    checksum = checksum * 31 + moves[i];
  return best != 98 || position != 25795 || checksum != 3961064691U;
}
