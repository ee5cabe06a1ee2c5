/* Locals of unusual size, shape and type.
   { dg-do run }
   { dg-options "-w -Wno-psabi" } */

#include <string.h>

#define OPAQUE __attribute__ ((noipa))

struct empty
{
};

struct flexible
{
  int count;
  struct empty nothing;
  short items[];
};

OPAQUE int
dead_overruns (int never)
{
  struct
  {
    int a, b;
  } pair = { 1, 2 };
  if (never)
    {
      ((int *)&pair)[2] = 3;
      ((int *)&pair)[-1] = 4;
      *(long long *)&pair.b = 5;
      memset (&pair.b, 0, 64);
      memcpy (&pair, (char *)&pair + __PTRDIFF_MAX__ - 2, 8);
      memset (&pair, 0, -1);
    }
  return pair.a + pair.b;
}

OPAQUE struct empty
empties (struct empty in, int *out)
{
  struct empty several[4] = { in }, copy = several[*out & 3];
  struct flexible head = { 5, copy }, other = head;
  int none[0];
  memcpy (none, &other, 0);
  *out = other.count;
  return other.nothing;
}

OPAQUE int
flexible_in_buffer (int i)
{
  union
  {
    struct flexible list;
    char room[12];
  } u = { .room = { 0 } };
  u.list.items[3] = 6;
  u.list.items[i] += 1;
  return u.list.items[3];
}

/* Never called: only compile time and memory are tested.  */
int
gigabyte (int i)
{
  struct
  {
    int head;
    char bulk[1 << 29];
    int tail;
  } a = { 1 }, b;
  a.tail = i;
  a.bulk[i] = 2;
  b = a;
  return b.head + b.tail + b.bulk[1 << 28];
}

OPAQUE int
variable_length (int n)
{
  struct
  {
    int head, rest[n], tail;
  } a, b;
  memset (&a, 0, sizeof a);
  a.head = 1;
  a.tail = 2;
  a.rest[n - 1] = 4;
  b = a;
  return b.head + b.tail + b.rest[2];
}

OPAQUE int
complexes (float x)
{
  union
  {
    _Complex float whole;
    float parts[2];
  } u = { .parts = { x, 2 } };
  struct
  {
    _Complex long double wide;
    _Complex short narrow;
  } s = { u.whole * 2, 1 }, t;
  __imag__ s.narrow = 3;
  t = s;
  __real__ u.whole = __imag__ t.wide;
  return u.parts[0] + __real__ t.wide + __imag__ t.narrow;
}

OPAQUE int
atomics (int n)
{
  struct
  {
    _Atomic int counter;
    int plain;
  } s = { n, 1 };
  s.counter += s.plain;
  return s.counter;
}

OPAQUE int
in_asm (int n)
{
  struct
  {
    short a, b;
  } in_memory = { n, 1 }, in_register = { 2, n };
  __asm__ ("" : "+m"(in_memory.a), "+r"(in_register));
  return in_memory.a + in_memory.b + in_register.a + in_register.b;
}

OPAQUE int
bit_precise (int n)
{
#if __BITINT_MAXWIDTH__ >= 200
  struct
  {
    _BitInt (7) small;
    unsigned _BitInt (200) huge;
    _BitInt (100) field : 70;
  } s = { -n, n, -1 }, t;
  s.huge <<= 150;
  memcpy (&t, &s, sizeof t);
  return t.small + (int)(t.huge >> 149) + (int)(t.field >> 68) + 1;
#else
  return n;
#endif
}

int
main (void)
{
  int count = 0;
  empties ((struct empty){}, &count);
  return !(dead_overruns (0) == 3 && count == 5 && flexible_in_buffer (3) == 7
           && variable_length (3) == 7 && complexes (1) == 9
           && atomics (2) == 3 && in_asm (4) == 11 && bit_precise (5) == 5);
}
