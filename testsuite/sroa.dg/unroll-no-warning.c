/* Unreachable copies of a guarded store get no warning.  */

extern char out[4];
static inline void
put (char *o, const char *s, int n)
{
  char t[7];
  for (int i = 0; i < 7; i++)
    t[i] = s[i] * 3;
  for (int i = 0; i < 7; i++)
    if (i < n)
      o[i] = t[i];
}
void
f (const char *s, int n)
{
  put (out, s, n);
}
