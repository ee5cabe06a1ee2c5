/* Unrolling must not add a warning for the copies after the early exit.
   Each name has at most 3 characters.  */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall -Werror" } */

void use (char *);
static inline void copy_name (char *target, const char *source)
{
  for (int j = 0; j < 6; j++)
    {
      if (!source[j])
        break;
      target[j] = source[j] | 32;
    }
}
void visit_names (const char **names, int count)
{
  for (int i = 0; i < count; i++)
    {
      char name[4] = "";
      copy_name (name, names[i]);
      use (name);
    }
}
