"""Build Debian's sources of whole programs with the plugin; run their tests.

Sources are fetched with apt-get into the cache.  Nothing is installed.
"""

import argparse
import os
import re
import sys
from typing import NamedTuple

import downloads
import harness
from harness import CACHE, run_command


class Program(NamedTuple):
    build_command: str
    test_command: str
    summary_pattern: str  # matches the lines in which the tests give a count
    required_packages: tuple[str, ...] = ()
    test_package: str = ""  # a source package to unpack in the subdirectory test-package
    apply_patches: bool = True


# Lua's releases omit its test suite, but GopherLua's source has that of Lua 5.1.
# Of the other scripts, big, main, math and pm fail with plain GCC, and api,
# checktable and code need a debug library.
LUA_TESTS = ("attrib calls closure constructs db errors events files gc literals locals "
             "nextvar sort strings vararg verybig")

# SQLite's tests check file permissions, and exit if they run as root.
DROP_PRIVILEGES = ("chown -R nobody . && setpriv --reuid=nobody --regid=nogroup --clear-groups "
                   'env HOME="$PWD" ' if os.geteuid() == 0 else "")

PROGRAMS = {
    "pcre2": Program("./configure --disable-shared && make", "make check",
                     r"^# (?:PASS|FAIL): .*"),
    "xz-utils": Program(
        "autoreconf -fi && ./configure --disable-shared --disable-nls --disable-doc && make",
        "make check", r"^# (?:PASS|FAIL): .*|^All \d+ tests passed", ("libtool", "autopoint")),
    "ninja-build": Program("cmake -B out . && cmake --build out", "cd out && ./ninja_test",
                           r"\[(\d+)/\1\]|^passed", ("cmake",)),
    "zlib": Program("./configure && make", "make test", r"zlib [\w -]*test OK"),
    # Debian's patches replace Lua's build system.
    "lua5.1": Program(
        'make posix CC="$CC" CFLAGS="$CFLAGS -DLUA_USE_POSIX"',
        f"cd test-package/_lua5.1-tests && count=0 && for name in {LUA_TESTS}; do "
        "LUA_PATH='?;./?.lua' ../../src/lua $name.lua || exit; count=$((count + 1)); done"
        ' && echo && echo "$count scripts passed"',
        r"^\d+ scripts passed", test_package="golang-github-yuin-gopher-lua",
        apply_patches=False),
    # The target tcltest runs veryquick.test.  Its test io-5.5 expects upstream's
    # SQLITE_MAX_DEFAULT_PAGE_SIZE, which a patch of Debian raises.
    "sqlite3": Program(
        "./configure --disable-shared CPPFLAGS=-DSQLITE_MAX_DEFAULT_PAGE_SIZE=8192"
        " && make testfixture", DROP_PRIVILEGES + "make tcltest",
        r"^\d+ errors out of \d+ tests", ("tcl-dev", "zlib1g-dev")),
    # binary.tar, if present, has the input files of tests that Debian's patches add.
    # With no-asm the compiler builds the ciphers too.  test_cmp_http connects to
    # hosts and ports on which it has started no server.  The tests reject our $TOP.
    "openssl": Program(
        "if [ -f debian/binary.tar ]; then tar xf debian/binary.tar; fi"
        " && ./Configure no-asm no-shared && make build_sw",
        "env -u TOP make test TESTS=-test_cmp_http", r"^Files=\d+, Tests=\d+"),
}


def check_package(name, arguments):
    program = PROGRAMS[name]
    title, tree = downloads.download_source_package(name).stem, CACHE / "debian" / name
    downloads.unpack_source_package(name, tree, program.apply_patches)
    if program.test_package:
        downloads.unpack_source_package(program.test_package, tree / "test-package")
    remarks = tree / "remarks.txt"
    flags = (f"{harness.get_plugin_flag()} {arguments.flags} -fchecking "
             f"-fopt-info-optimized={remarks}")
    environment = {"CC": harness.GCC, "CXX": harness.GXX, "CFLAGS": flags,
                   "CXXFLAGS": flags, "MAKEFLAGS": f"-j{arguments.jobs}",
                   "HARNESS_JOBS": str(arguments.jobs)}
    print(f"{title}: building", file=sys.stderr, flush=True)
    result = run_command(["sh", "-c", f"({program.build_command}) && {program.test_command}"],
                         cwd=tree, env=environment)
    (tree / "output.txt").write_text(result.output)
    if not result.ok:
        print(f"FAIL: {title} in {tree}; see output.txt there\n{result.output[-3000:]}")
        return False
    split_count = len(re.findall(r"optimized: (?:replaced|packed|split|kept) '",
                                 remarks.read_text(errors="replace")))
    counts = (match[0] for match in re.finditer(program.summary_pattern, result.output, re.M))
    print(f"{title}: {split_count} variables split;", ", ".join(counts), flush=True)
    return split_count > 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="?", type=harness.make_name_list_parser(PROGRAMS),
                        default=list(PROGRAMS), help=",".join(PROGRAMS))
    parser.add_argument("--flags", default="-O2")
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()
    harness.require_packages({"dpkg-dev", *(package for name in arguments.programs
                                            for package in PROGRAMS[name].required_packages)})
    results = [check_package(name, arguments) for name in arguments.programs]
    harness.exit_with_summary(sum(results), results.count(False))


if __name__ == "__main__":
    main()
