/* With -DLIBRARY a shared object, and otherwise a program that uses it.  Each
   has its own vtables, and both call the program's create_shape.  */

#define EXPORTED __attribute__ ((visibility ("default")))
#define REPEAT_4(statements) statements statements statements statements

struct shape
{
  virtual ~shape () = default;
  virtual int count_sides () = 0;
};

template <int side_count> struct polygon : shape
{
  int
  count_sides () override
  {
    return side_count;
  }
};

/* Its updates make the factories too large for the early inliner.  */
inline unsigned checksum;

EXPORTED inline shape *
create_shape (int kind)
{
  REPEAT_4 (REPEAT_4 (checksum = (checksum * kind + 3) ^ checksum >> 3;))
  return kind ? static_cast<shape *> (new polygon<4>) : new polygon<3>;
}

EXPORTED int sum_sides (int count, int kind);

#ifdef LIBRARY
int *(*integer_factory) (int);

static int *
create_integer (int value)
{
  REPEAT_4 (checksum = (checksum * value + 3) ^ checksum >> 3;)
  return new int (value);
}

/* Inlining create_integer is profitable, and inlining create_shape is not.  */
int
sum_sides (int count, int kind)
{
  integer_factory = create_integer;
  int sum = 0;
  for (int i = 0; i < count; i++)
    {
      int *integer = create_integer (i);
      sum += *integer;
      delete integer;
    }
  if (__builtin_expect (count == 1, false))
    {
      shape *created = create_shape (kind);
      sum += created->count_sides ();
      delete created;
    }
  return sum;
}
#else
shape *(*volatile shape_factory) (int) = create_shape;

int
main ()
{
  return sum_sides (1, 0) != 3 || sum_sides (1, 1) != 4;
}
#endif
