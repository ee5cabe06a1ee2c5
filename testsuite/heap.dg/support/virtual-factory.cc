/* With -DLIBRARY a shared object, and otherwise a program that uses it.  The
   vtable of factory is in the shared object, and refers to that module's copy
   of an inline method.  Each module has its own vtables of polygon.  */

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

/* Its updates make the functions too large for the early inliner.  */
inline unsigned checksum;

struct EXPORTED factory
{
  virtual void emit_vtable ();
  virtual shape *
  create_shape (int kind)
  {
    return kind ? static_cast<shape *> (new polygon<4>) : new polygon<3>;
  }
};

#ifdef LIBRARY
void
factory::emit_vtable ()
{
}
#else
int *(*integer_factory) (int);

static int *
create_integer (int value)
{
  REPEAT_4 (checksum = (checksum * value + 3) ^ checksum >> 3;)
  return new int (value);
}

shape *
call_factory (factory *source, int kind)
{
  REPEAT_4 (REPEAT_4 (checksum = (checksum * kind + 3) ^ checksum >> 3;))
  return source->create_shape (kind);
}

/* Inlining create_integer is profitable, and inlining call_factory is not.  */
__attribute__ ((noipa)) static int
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
      factory source;
      shape *created = call_factory (&source, kind);
      sum += created->count_sides ();
      delete created;
    }
  return sum;
}

int
main ()
{
  return sum_sides (1, 0) != 3 || sum_sides (1, 1) != 4;
}
#endif
