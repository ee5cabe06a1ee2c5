/* With its limit and its pointer in registers, the loop is vectorized.  */
/* { dg-do compile { target x86_64-*-* } } */

struct image
{
  unsigned char *pixels;
  long size;
  unsigned char bias;
};

void
add_bias (struct image *image)
{
  for (long i = 0; i < image->size; i++)
    image->pixels[i] += image->bias;
}

/* { dg-final { scan-assembler "paddb" } } */
