// The source of the facts that check-json.py expects; it names lines and
// columns of this file.

struct record
{
  int key;
  short values[8];
};

int may_throw (int);

// The offset, stride and member of a load.

int
read_member (record *pointer, int index)
{
  return pointer->values[index];
}

int
handle (int value)
{
  try
    {
      return may_throw (value);
    }
  catch (const record &)
    {
      return 1;
    }
  catch (int)
    {
      return 2;
    }
  catch (...)
    {
      return 3;
    }
}

static inline int
inner (int value)
{
  return may_throw (value) + 1;
}
static inline int
middle (int value)
{
  return inner (value) * 3;
}

int
outer (int value)
{
  return middle (value) - 5;
}

#define CASE(number)                                                          \
  case number:                                                                \
    sum += number;

int
fall_through (int value, int sum)
{
  switch (value)
    {
      CASE (1) CASE (2) CASE (3) CASE (4) CASE (5);
      CASE (6) CASE (7) CASE (8) CASE (9);
    }
  return sum;
}
