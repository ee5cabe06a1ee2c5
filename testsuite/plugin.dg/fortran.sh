#!/bin/bash
# The plugin uses no symbol of the C front ends, so it loads in f951.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"

require_programs "$GFORTRAN"
[ "$("$GFORTRAN" -dumpfullversion)" = "$("$GCC" -dumpfullversion)" ] ||
  skip_test "$GFORTRAN and $GCC differ in version; set GFORTRAN"

cat >points.f90 <<'END'
program points
  type point
    real :: x, y
    integer :: tags(3)
  end type
  type(point) :: p, q
  p = point(1.0, 2.0, [1, 2, 3])
  do i = 1, 10 + command_argument_count()
    q = p
    p = point(q%y, q%x + 1, cshift(q%tags, 1))
  end do
  if (p%x /= 6 .or. p%y /= 7 .or. any(p%tags /= [2, 3, 1])) stop 1
end
END
flags=(-O2 -fplugin="$PLUGIN" -fchecking points.f90)
link_and_run "$GFORTRAN" "${flags[@]}"
[ "$(count_transformations "$GFORTRAN" "${flags[@]}" -S)" -gt 0 ]
