#!/bin/bash
# compilers.sh SOURCE_DIRECTORY BUILD_DIRECTORY TARGET COMPILER...
# Build the plugin for each COMPILER, with warnings as errors, in a subdirectory
# of BUILD_DIRECTORY, and make TARGET there.  Cross compilers use qemu-user.
set -u

source_directory=$1 build_directory=$2 target=$3
shift 3
failed=0

require_program () {
  command -v "$1" >/dev/null && return
  echo "$1 is missing: install $2"
  return 1
}

# The body is a subshell, so that it may change directory.
check_compiler () (
  packages=$(sed -E 's/(.*)-gcc-(.*)/g++-\2-\1/; s/^gcc-/g++-/' <<<"$1")
  require_program "$1" "$packages" || exit
  machine=$("$1" -dumpmachine)
  emulator=
  if [ "${machine%%-*}" != "$(uname -m)" ]; then
    emulator=qemu-${machine%%-*}
    emulator=${emulator/i686/i386}
    require_program "$emulator" qemu-user || exit
  fi
  directory=$build_directory/$machine-$("$1" -dumpversion)
  mkdir -p "$directory" && cd "$directory" || exit
  [ -f Makefile ] || "$source_directory/configure" --quiet --with-gcc="$1" \
    EMULATOR="$emulator" CPPFLAGS=-Werror || exit
  make --no-print-directory -s V=1 "$target"
)

for compiler; do
  echo "==== $compiler"
  check_compiler "$compiler" || { echo "FAIL: $compiler"; failed=$((failed + 1)); }
done
echo "$(($# - failed)) passed, $failed failed"
[ $failed = 0 ]
