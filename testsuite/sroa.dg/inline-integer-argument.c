/* An integer argument is not the address of a local, although GCC's summary of
 * the call may say so.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { scan-ipa-dump-not "Transformation" "sroainline-details" } } */

int mix_value (int);

static int
mix_pair (int a, int b)
{
  int sum = mix_value (a) + mix_value (b);
  sum += mix_value (sum);
  sum += mix_value (a + sum);
  sum += mix_value (b + sum);
  sum += mix_value (a * sum);
  sum += mix_value (b * sum);
  return sum + mix_value (sum ^ a);
}

int
mix_bytes (const unsigned char *bytes, int count)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += mix_pair (bytes[i], bytes[i + 1]);
  return sum;
}

int
mix_once (int a, int b)
{
  return mix_pair (a, b) + 1;
}
