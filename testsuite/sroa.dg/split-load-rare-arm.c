/* A store in one arm of a loop seldom precedes a load in another.  */
/* { dg-do compile } */
/* { dg-final { scan-tree-dump-not "load split" "sroaloads-details" } } */

struct color
{
  unsigned char foreground, background;
};

void
paint_cells (struct color *current, struct color *cells, const char *text)
{
  for (; *text; text++)
    switch (*text)
      {
      case 1:
        current->foreground = text[1];
        break;
      case 2:
        *cells++ = *current;
        break;
      case 3:
        cells += 80;
        break;
      }
}
