"""Run GCC's own tests: whatever passes without the plugin must pass with it.

Plain GCC is run only on a test that fails with the plugin.  Its results are
cached, and so is the result of running each distinct set of object files.
"""

import argparse
import collections
import fnmatch
import functools
import random
import re
import shlex
from pathlib import Path
from typing import NamedTuple

import downloads
import harness
from directives import Directives
from harness import ARG, CACHE, get_or_compute, run_command, run_or_exit

TESTS = CACHE / "gcc-16-tests"
GCC_TESTS = TESTS / "gcc" / "testsuite"
LIBRARY_TESTS = TESTS / "libstdc++-v3" / "testsuite"
DEFAULT_CXX_STANDARD = 20


class Suite(NamedTuple):
    globs: list
    default_action: str = "compile"
    is_cxx: bool = False
    root: Path = GCC_TESTS


def make_library_suite(*directories):
    return Suite([f"{directory}/**/*.cc" for directory in directories], "run", True,
                 LIBRARY_TESTS)


LIBRARY_SUITES = {
    "optional": make_library_suite("20_util/optional"),
    "variant": make_library_suite("20_util/variant"),
    "expected": make_library_suite("20_util/expected"),
    "tuple": make_library_suite("20_util/tuple"),
    "ranges": make_library_suite("std/ranges"),
    "vector": make_library_suite("23_containers/vector"),
    "string": make_library_suite("21_strings/basic_string"),
    "function": make_library_suite("20_util/function", "20_util/*_function",
                                   "20_util/function_ref"),
    "generator": make_library_suite("24_iterators/range_generators"),
}
TORTURE_SUITES = {
    "execute": Suite(["gcc.c-torture/execute/*.c", "gcc.c-torture/execute/ieee/*.c"], "run"),
    "builtins": Suite(["gcc.c-torture/execute/builtins/*.c"], "run"),
    "c": Suite(["gcc.dg/torture/**/*.c"]),
    "c++": Suite(["g++.dg/torture/**/*.C"], is_cxx=True),
    "common-c": Suite(["c-c++-common/torture/*.c"]),
    "common-c++": Suite(["c-c++-common/torture/*.c"], is_cxx=True),
}
SUITES = {
    **TORTURE_SUITES,
    "tree-ssa": Suite(["gcc.dg/tree-ssa/*.c"]),
    "compile": Suite(["gcc.c-torture/compile/*.c"]),
    "other-c": Suite(["gcc.dg/ipa/*.c"]),
    "other-c++": Suite([f"g++.dg/{directory}/*.C" for directory in (
        "opt", "tree-ssa", "ipa", "eh", "init", "abi", "coroutines/torture")], is_cxx=True),
    **LIBRARY_SUITES,
}
SUITE_GROUPS = {"torture": TORTURE_SUITES, "libstdc++": LIBRARY_SUITES}

FLAG_SETS = {
    "O1": "-O1", "O2": "-O2", "O3": "-O3", "Os": "-Os", "Og": "-Og",
    "lto": "-O2 -flto",
    "no-sra": "-O2 -fno-tree-sra",
    "lower-all": f"-O2 {ARG}gsa-lower=all",
    "O0-lower-all": f"-O0 {ARG}gsa-lower=all",
    "auto-init": "-O2 -ftrivial-auto-var-init=pattern",
    "c++23": "-O2 -std=c++23", "c++26": "-O2 -std=c++26",
    "compare-debug": "-O2 -g -fcompare-debug",
    "ggc": "-O2 --param ggc-min-expand=0 --param ggc-min-heapsize=0",
}
# These tests count the library calls that remain.
BUILTINS_FLAGS = ["-fno-tree-dse", "-fno-tree-loop-distribute-patterns", "-fno-tracer",
                  "-fno-ipa-ra", "-fno-inline-functions"]

# The stage at which a test fails, in the order of execution.
COMPILATION, LINK, EXECUTION, NO_FAILURE = range(4)


def unpack_tests():
    def unpack(directory):
        downloads.unpack_gcc_source(directory, "*/libstdc++-v3/testsuite", *(
            f"*/gcc/testsuite/{name}" for name in (
                "gcc.c-torture", "gcc.dg", "gcc.target", "g++.dg", "c-c++-common")))

    harness.create_cache_entry(TESTS, unpack)


def build_support_library():
    """Return the archive of helper functions that libstdc++'s tests link with."""
    def build(directory):
        names = ["testsuite_hooks", "testsuite_allocator", "testsuite_character"]
        run_or_exit([harness.GXX, "-w", "-c", f"-I{LIBRARY_TESTS}/util",
                     *(LIBRARY_TESTS / "util" / f"{name}.cc" for name in names)], cwd=directory)
        run_or_exit(["ar", "rcs", "support.a", *(f"{name}.o" for name in names)], cwd=directory)

    key = harness.compute_digest(harness.get_version(harness.GXX))
    return harness.create_cache_entry(CACHE / "libstdc++-support" / key, build) / "support.a"


def list_sources(suite):
    return sorted(path for glob in suite.globs for path in suite.root.glob(glob)
                  if not path.name.endswith("-lib.c"))


class Test:
    """One test of SUITE, compiled with FLAGS and the flags of its directives."""

    def __init__(self, source, suite, flags):
        standards = re.findall(r"-std=\w+\+\+(\d+)", " ".join(flags))
        directives = Directives(source, suite.default_action, int(
            (standards or [DEFAULT_CXX_STANDARD])[-1]) if suite.is_cxx else None)
        self.driver = harness.GXX if suite.is_cxx else harness.GCC
        self.sources = [source, *directives.additional_sources]
        self.flags = [*flags, "-fchecking", "-w", *directives.flags]
        self.libraries = list(harness.LINK_FLAGS)
        self.action = directives.action
        self.expects_failure = directives.expects_failure
        self.is_supported = directives.is_supported
        if suite is SUITES["builtins"]:
            self.sources += [source.with_stem(source.stem + "-lib"), source.parent / "lib/main.c"]
            self.flags += BUILTINS_FLAGS
        elif suite.root == LIBRARY_TESTS:
            # The compile-only tests check the front end, and generate little code.
            self.is_supported &= self.action == "run"
            self.flags.append(f"-I{LIBRARY_TESTS}/util")
            self.libraries.insert(0, build_support_library())

    def link_and_run(self, flags, objects, directory):
        result = run_command([self.driver, *flags, *objects, *self.libraries, "-o", "test"],
                             cwd=directory, cpu_seconds=60)
        if not result.ok:
            return LINK, "link failed\n" + result.output
        if self.action == "run":
            result = run_command([*harness.EMULATOR, "./test"], cwd=directory, cpu_seconds=20)
            if result.ok == self.expects_failure:
                return EXECUTION, f"exit status {result.status}\n{result.output[:1000]}"
        return NO_FAILURE, ""

    def find_failure(self, flags):
        """Return the stage at which the test fails with FLAGS, and the message."""
        with harness.create_temp_directory() as directory:
            objects = [f"{index}.o" for index in range(len(self.sources))]
            for source, object_name in zip(self.sources, objects):
                result = run_command([self.driver, *flags, "-c", source, "-o", object_name],
                                     cwd=directory, cpu_seconds=60, gigabytes=4)
                if not result.ok:
                    return COMPILATION, "compilation failed\n" + result.output
            if self.action not in ("link", "run") or "-fcompare-debug" in flags:
                return NO_FAILURE, ""
            link_and_run = functools.partial(self.link_and_run, flags, objects, directory)
            if "-flto" in flags:
                return link_and_run()
            return get_or_compute(
                (harness.get_version(self.driver), self.action, self.expects_failure,
                 [Path(directory, name).read_bytes() for name in objects]), link_and_run)

    def check(self):
        """Return the outcome.  Failing at an earlier stage than plain GCC is a failure."""
        flags = [harness.get_plugin_flag(), *self.flags]
        stage, message = self.find_failure(flags)
        if stage == NO_FAILURE:
            return "passed"
        plain_flags = harness.remove_plugin_flags(flags)
        plain_stage, _ = get_or_compute(
            (harness.get_version(self.driver), self.sources, plain_flags),
            lambda: self.find_failure(plain_flags))
        if plain_stage <= stage:
            return "also fail without the plugin"
        print(f"FAIL: {harness.format_command([self.driver, *flags, *self.sources])}",
              *message.splitlines()[:12], sep="\n  ", flush=True)
        return "failed"


def check_suite(suite_name, flag_set_name, arguments):
    """Return the count of each outcome."""
    suite, title = SUITES[suite_name], f"{suite_name} {flag_set_name}"
    flags = shlex.split(f"{FLAG_SETS[flag_set_name]} {arguments.flags}")
    sources = [path for path in list_sources(suite) if fnmatch.fnmatch(path.name, arguments.only)]
    random.Random(f"{arguments.seed} {flag_set_name}").shuffle(sources)
    tests, counts = [], collections.Counter()
    for source in sources:
        if len(tests) == arguments.sample:
            break
        test = Test(source, suite, flags)
        if not test.is_supported:
            counts["skipped"] += 1
        elif test.action == "run" or not arguments.run_tests:
            tests.append(test)
    for test, outcome in zip(tests, harness.map_with_progress(title, Test.check, tests,
                                                              arguments.jobs)):
        counts[outcome] += 1
        if arguments.verbose:
            print(f"{outcome}: {test.action} {test.sources[0]}", flush=True)
    print(f"{title}:", ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()),
          flush=True)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-s", "--suites", type=harness.make_name_list_parser(SUITES, SUITE_GROUPS),
                        default=["execute"], help=", ".join(["all", *SUITE_GROUPS, *SUITES]))
    parser.add_argument("-f", "--flag-sets", type=harness.make_name_list_parser(FLAG_SETS),
                        default=["O2"], help=", ".join(["all", *FLAG_SETS]))
    parser.add_argument("--flags", default="", help="added to each flag set")
    parser.add_argument("--only", default="*", help="a glob of test names")
    parser.add_argument("--run-tests", action="store_true",
                        help="skip the tests that are only compiled")
    parser.add_argument("-n", "--sample", type=int,
                        help="the number of tests for each suite and flag set")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-v", "--verbose", action="store_true", help="print each test's outcome")
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()
    unpack_tests()
    harness.get_plugin_flag()

    totals = collections.Counter()
    for suite_name in arguments.suites:
        for flag_set_name in arguments.flag_sets:
            if SUITES[suite_name].is_cxx or not flag_set_name.startswith("c++"):
                totals += check_suite(suite_name, flag_set_name, arguments)
    harness.exit_with_summary(totals["passed"], totals["failed"])


if __name__ == "__main__":
    main()
