#!/bin/bash
# find_package (sroagsa) sets the flags, rebuilds after the plugin changes, and
# rejects at configure time a compiler that cannot load it.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"
require_native
require_programs cmake
unset MAKEFLAGS CFLAGS CXXFLAGS LDFLAGS

root="$PWD/staged root é"
make_plugin install DESTDIR="$root"
plugin=$(find "$root" -name sroagsa.so)
package_directory=$(find "$root" -name sroagsa-config.cmake -printf %h)

mkdir source
cat >source/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 4.4)
project(main ${LANGUAGES})
find_package(sroagsa ${REQUEST})
message(STATUS "found: ${sroagsa_FOUND}")
if(sroagsa_FOUND)
  add_library(library STATIC library.c)
  target_link_libraries(library PRIVATE sroagsa::sroagsa)
  set_target_properties(library PROPERTIES SROAGSA_ARGUMENTS "disable=pack,index;limit=9")
  add_executable(main main.cc)
  target_link_libraries(main library)
endif()
END
echo 'int get_status (void) { return 0; }' >source/library.c
echo 'extern "C" int get_status (); int main () { return get_status (); }' >source/main.cc

# Configure the build directory $1 with the find_package arguments $2.
configure_project () {
  CC=$GCC CXX=$GXX cmake -S source -B "$1" -DREQUEST="$2" -DLANGUAGES='C;CXX' \
    -DCMAKE_PREFIX_PATH="${package_directory%/*/cmake/*}" "${@:3}" 2>&1 | tr -s ' \n' ' '
}

configure_project build REQUIRED
cmake --build build -v >build.log
build/main
grep -F -- "-fplugin=$plugin" build.log >commands.log
grep -- '-arg-sroagsa-disable=pack,index -fplugin-arg-sroagsa-limit=9 .*library\.c$' commands.log
# The static library passes the flag to the link, but not to main.cc.
grep -- '-o main ' commands.log
[ "$(wc -l <commands.log)" = 2 ]

[[ $(cmake --build build) != *Building* ]]
echo rebuilt >>"$plugin"
[[ $(cmake --build build) == *'Building C object'*'Linking CXX executable'* ]]

version=$(sed -n 's/^Version: //p' "$(dirname "$PLUGIN")/sroagsa.pc")
configure_project build "$version;EXACT;REQUIRED"
configure_project build '0.0...<999;REQUIRED'
for request in 999 0.0 "0.0...<$version"; do
  expect_failure "version: $version" configure_project build "$request;REQUIRED"
done
expect_failure 'component Fortran is not an enabled language' \
  configure_project build 'REQUIRED;Fortran'
expect_failure 'enable C, CXX or Fortran' configure_project none REQUIRED -DLANGUAGES=NONE

configure_project build 'REQUIRED;CXX'
cmake --build build -v >build.log
grep -- '-c .*library\.c$' build.log | grep -v -- -fplugin

cat >other-gcc <<END
#!/bin/sh
case \$1 in -dumpmachine) echo other-linux-gnu ;; *) exec "$GCC" "\$@" ;; esac
END
chmod +x other-gcc
expect_failure 'built for GCC .* on other-linux-gnu' \
  configure_project other REQUIRED -DLANGUAGES=C -DCMAKE_C_COMPILER="$PWD/other-gcc"

echo truncated >"$plugin"
expect_failure 'the C compiler .* cannot load .*file too short' configure_project build REQUIRED
[[ $(configure_project build '') == *'found: 0'* ]]
rm "$plugin"
expect_failure 'sroagsa.so does not exist' configure_project build REQUIRED

require_programs clang-22
cp "$PLUGIN" "$plugin"
expect_failure '\(Clang [0-9.]+\) cannot load .* built for GCC' \
  configure_project clang REQUIRED -DLANGUAGES=C -DCMAKE_C_COMPILER=clang-22
