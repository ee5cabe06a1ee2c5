/* A loop over an odd number of words is unrolled only after the vectorizer has
   combined the pairs.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-O2" } */

struct set
{
  unsigned long words[3];
};

unsigned long
propagate (const struct set *uses, const struct set *definitions, int count)
{
  struct set live = {};
  for (int i = 0; i < count; i++)
    {
      struct set kept;
      for (int j = 0; j < 3; j++)
        kept.words[j] = live.words[j] & ~definitions[i].words[j];
      for (int j = 0; j < 3; j++)
        live.words[j] = kept.words[j] | uses[i].words[j];
    }
  return live.words[0] + live.words[1] * live.words[2];
}

/* { dg-final { scan-assembler {\tv?pandn\t} } } */
