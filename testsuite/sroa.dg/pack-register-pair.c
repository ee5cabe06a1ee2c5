/* Members that share a register of a pair are merged once, with no mask.  */
/* { dg-do run } */
/* { dg-final { scan-tree-dump "Transformation \\d+: pack" "sroa-details" { target { x86_64-*-* && lp64 } } } } */

struct rectangle
{
  int left, top, right, bottom;
};

[[gnu::noipa]] struct rectangle
grow_rectangle (struct rectangle rectangle, int margin)
{
  return (struct rectangle){ rectangle.left - margin, rectangle.top - margin,
                             rectangle.right + margin,
                             rectangle.bottom + margin };
}

int
main (void)
{
  struct rectangle result
      = grow_rectangle ((struct rectangle){ 1, 2, 3, 4 }, 5);
  return result.left != -4 || result.top != -3 || result.right != 8
         || result.bottom != 9;
}
