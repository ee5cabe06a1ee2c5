/* A recursive writer is not inlined: a call would remain in the loop.  */
/* { dg-do compile } */
/* { dg-final { scan-ipa-dump-not "to keep its cursor" "writerinline-details" } } */

struct output
{
  char *cursor;
};

struct tree
{
  const struct tree *children;
  int child_count;
  char label;
};

void write_children (struct output *output, const struct tree *tree);

void
write_tree (struct output *output, const struct tree *tree)
{
  *output->cursor++ = tree->label;
  *output->cursor++ = '(';
  write_children (output, tree);
  *output->cursor++ = ')';
}

void
write_children (struct output *output, const struct tree *tree)
{
  for (int i = 0; i < tree->child_count; i++)
    {
      write_tree (output, &tree->children[i]);
      *output->cursor++ = ',';
    }
}
