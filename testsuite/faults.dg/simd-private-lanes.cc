// GCC constructs one private object for each of the safelen lanes.  The loop
// shares a local, but must not get more lanes when it loses its safelen.
// { dg-do run }
// { dg-options "-O3 -fopenmp-simd" }

constexpr int COUNT = 64;
int initial_addend = 5;
long null_address;

struct addend
{
  int value = initial_addend;
  int get_value () const { return value; }
};

struct closure
{
  int (*function) (const closure *self);
  int value;
};

static int
read_through_local (const closure *self)
{
  int local[4] = {};
  local[null_address & 3] = self->value;
  return local[0];
}

static inline int
is_local_null ()
{
  int local[4];
  return reinterpret_cast<long> (local) == null_address;
}

[[gnu::noipa]] static int
add_to_each (const int *inputs, int *outputs, int count)
{
  closure reader = { read_through_local, 0 };
  int result = null_address ? reader.function (&reader) : 0;
  addend shared;
#pragma omp simd safelen(2) private(shared)
  for (int i = 0; i < count; i++)
    outputs[i] = inputs[i] + is_local_null () + shared.get_value ();
  return result;
}

int
main ()
{
  static int inputs[COUNT], outputs[COUNT];
  add_to_each (inputs, outputs, COUNT);
  for (int output : outputs)
    if (output != 5)
      __builtin_abort ();
}
