/* A destructor is not inlined to free its object, but another member is.  */

struct table
{
  int *rows[4];
  int count;

#define BODY                                                                  \
  for (int i = 0; i < count; i++)                                             \
    for (int j = 0; j < 4; j++)                                               \
      if (rows[j] && rows[j][i] > j)                                          \
  total += rows[j][i] / (i + 1) + rows[j][i + 1] % (j + 2) + total / 7

  static int total;
  void add ();
  ~table ();
};

void
table::add ()
{
  BODY;
  total++;
}
table::~table () { BODY; }

void
use_tables (int *row, int count)
{
  for (int i = 0; i < count; i++)
    {
      table local = { { row, row + i, row, row }, count };
      local.add ();
    }
}

/* { dg-final { scan-ipa-dump {inlined 'add' to free} "sroainline-details" } } */
/* { dg-final { scan-ipa-dump-not {inlined '__dt} "sroainline-details" } } */
