#!/bin/sh
# A function is specialized for its callback, at link time too, unless a flag,
# an attribute or a zeroizing callback prevents that.
set -eu

cat >apply.c <<'END'
ATTRIBUTES void apply (unsigned *values, int count, void (*update) (unsigned *))
{
  for (int i = 0; i < count; i++)
    update (values + i);
}
END
cat >main.c <<'END'
void apply (unsigned *, int, void (*) (unsigned *));
static void triple (unsigned *value) { BODY; }
static void increment (unsigned *value) { ++*value; }
__attribute__ ((noipa)) void run (unsigned *values, int count)
{
  apply (values, count, triple);
  apply (values, count, increment);
}
int main (void)
{
  unsigned values[9] = { 5, 7 };
  run (values, 2);
  return values[0] != 16 || values[1] != 22;
}
END
cat apply.c main.c >both.c
printf '%s\n' '#ifndef ATTRIBUTES' '#define ATTRIBUTES __attribute__ ((noinline))' '#endif' \
  '#ifndef BODY' '#define BODY *value *= 3' '#endif' >defaults.h

is_specialized () {
  "$GCC" -O2 -fplugin="$PLUGIN" -include defaults.h -fchecking -fopt-info-optimized "$@" \
    2>remarks || exit
  grep -q "a copy of 'apply' that calls 'triple' directly" remarks
}

is_specialized -S both.c
grep -q 'apply\.constprop' both.s
is_specialized -flto -static main.c apply.c
$EMULATOR ./a.out
nm a.out | grep -q 'apply\.constprop'
for flag in -O1 -Os -fno-inline -fno-ipa-cp -fno-ipa-cp-clone -fPIC \
  -flive-patching=inline-only-static -fplugin-arg-sroagsa-disable=inline \
  '-DATTRIBUTES=__attribute__ ((noinline, noclone))' \
  '-DATTRIBUTES=__attribute__ ((noinline, no_sroagsa))' \
  '-DBODY=__builtin_memset (value, 0, 32)'; do
  if is_specialized -S both.c "$flag"; then
    echo "specialized under $flag"
    exit 1
  fi
done

"$GCC" -O2 -fplugin="$PLUGIN" -include defaults.h -flto -fno-ipa-cp-clone -c both.c
if is_specialized -flto -static both.o; then
  echo "-fno-ipa-cp-clone was lost at the link"
  exit 1
fi
