/* A small helper that takes and returns aggregates in registers is inlined
   into a loop.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-final { scan-ipa-dump-times "optimized: inlined 'add_values'" 2 "sroainline-details" } } */

struct value
{
  union
  {
    int integer;
    double real;
  };
  long tag;
};

struct value report_error (void);

struct value
add_values (struct value a, struct value b)
{
  if ((a.tag | b.tag) == 0)
    {
      long sum = (long)a.integer + b.integer;
      return sum == (int)sum ? (struct value){ .integer = sum }
                             : (struct value){ .real = sum, .tag = 1 };
    }
  if (a.tag == 2 && b.tag == 2)
    return (struct value){ .integer = a.integer | b.integer, .tag = 2 };
  if (a.tag == 3 || b.tag == 3)
    return a.tag == 3 ? b : a;
  if (a.tag > 1 || b.tag > 1)
    return report_error ();
  return (struct value){ .real = (a.tag ? a.real : a.integer)
                                 + (b.tag ? b.real : b.integer),
                         .tag = 1 };
}

struct value
sum_pairs (const struct value *values, int count)
{
  struct value total = {};
  for (int i = 0; i < count; i += 2)
    total = add_values (total, add_values (values[i], values[i + 1]));
  return total;
}
