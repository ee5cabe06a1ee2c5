#!/bin/bash
# The manual's examples work, with a plugin installed under DESTDIR.
# shellcheck source=support/script.sh
. "$TOP/testsuite/plugin.dg/support/script.sh"
require_native
require_programs pkg-config

root=$PWD/root
make_plugin install DESTDIR="$root"
plugin=$(find "$root" -name sroagsa.so)

mkdir bin pkgconfig
find "$root" -name '*.pc' -exec sed "s|^plugindir=.*|plugindir=${plugin%/*}|" {} + \
  >pkgconfig/sroagsa.pc
wrap_compiler () {
  printf '#!/bin/sh\nexec "%s" -iplugindir="%s" "$@"\n' "$(command -v "$2")" \
    "${plugin%/*}" >"bin/$1"
  chmod +x "bin/$1"
}
wrap_compiler gcc "$GCC"
wrap_compiler g++ "$GXX"
export PATH=$PWD/bin:$PATH PKG_CONFIG_PATH=$PWD/pkgconfig CC=gcc
package_directory=$(find "$root" -name sroagsa-config.cmake -printf %h)
export CMAKE_PREFIX_PATH=${package_directory%/*/cmake/*}
cp "$(find "$root" -name sroagsa-report)" bin
unset MAKEFLAGS CFLAGS LDFLAGS

# The manual shows the output for x86-64.
mode=status
[[ $(gcc -dumpmachine) != x86_64-* ]] || mode=exact

pages=$(grep -l '<!-- make check runs' "$TOP"/*.md "$TOP"/doc/*.md 2>/dev/null || true)
[ -n "$pages" ]
while read -r page; do
  directory=$(basename "$page" .md)
  mkdir "$directory"
  ln -s "$TOP/examples" "$PLUGIN" "$directory"
  (cd "$directory" && python3 "$TOP/testsuite/plugin.dg/support/run-page.py" "$page" $mode)
done <<<"$pages"
