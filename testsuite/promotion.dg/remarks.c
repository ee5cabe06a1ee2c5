/* One true cause for each loop that is not promoted.  */
/* { dg-do compile } */

struct state
{
  unsigned sum, limit;
  unsigned long key[12];
  unsigned char *cursor;
};

void report (struct state *);

#define STEP (s->sum = s->sum * 3 + 1)

void
promote (struct state *s, char *out, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = STEP;
}
/* { dg-final { scan-tree-dump "remarks.c:19:\\d+: optimized: kept 'sum' in registers during the loop; overlap tests: 1 before it, 0 in it" "sroaloops-details" } } */

void
call_always (struct state *s, char *out, int n)
{
  for (int i = 0; i < n; i++)
    {
      out[i] = STEP;
      report (s);
    }
}
/* { dg-final { scan-tree-dump "remarks.c:28:\[^\n\]*every iteration makes a call\[^\n\]*line 29" "sroaloops-details" } } */

void
call_often (struct state *s, char *out, int n)
{
  for (int i = 0; i < n; i++)
    if ((out[i] = STEP) & 1)
      report (s);
}
/* { dg-final { scan-tree-dump "remarks.c:38:\[^\n\]*not known to be rare .line 39" "sroaloops-details" } } */

void
drain_bits (struct state *s, char *out)
{
  for (; s->sum >= 8; s->sum -= 8)
    *out++ = 1;
}
/* { dg-final { scan-tree-dump-times "too few iterations" 1 "sroaloops-details" } } */

void
unroll_by_pragma (struct state *s, char *out, int n)
{
#pragma GCC unroll 4
  for (int i = 0; i < n; i++)
    out[i] = STEP;
}
/* { dg-final { scan-tree-dump-times "a pragma applies" 1 "sroaloops-details" } } */

void
store_other_type (struct state *s, float *out, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = s->limit;
}
/* { dg-final { scan-tree-dump-times "no store in it forces a reload" 1 "sroaloops-details" } } */

void
scatter (struct state *s, char *out, const long *indices, int n)
{
  for (int i = 0; i < n; i++)
    out[indices[i]] = s->limit;
}
/* { dg-final { scan-tree-dump-times "no cheap overlap test" 1 "sroaloops-details" } } */

#define MIX(i) s->key[i] += s->key[(i + 1) % 12] >> 3;
#define MIX4(i) MIX (i) MIX (i + 1) MIX (i + 2) MIX (i + 3)

void
mix_key (struct state *s, char *out, int n)
{
  for (int i = 0; i < n; i++)
    {
      MIX4 (0) MIX4 (4) MIX4 (8) out[i] = s->key[0];
    }
}
/* AArch64 has enough registers to promote the key.  */
/* { dg-final { scan-tree-dump-times "may hold a secret" 1 "sroaloops-details" { target { ! aarch64*-*-* } } } } */

#define TIMES4(text) text text text text

void
exceed_limit (struct state *s, int n)
{
  for (int i = 0; i < n; i++)
    {
      TIMES4 (TIMES4 (TIMES4 (*s->cursor++ = STEP;)))
    }
}
/* { dg-final { scan-tree-dump-times "exceeds the size limit" 1 "sroaloops-details" } } */

/* { dg-final { scan-tree-dump-times "Transformation \\d+: loop-promotion" 1 "sroaloops-details" { target { ! aarch64*-*-* } } } } */
