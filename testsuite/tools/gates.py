"""Run gcc.c-torture/execute with each gate checked against its PHI."""

import argparse
import collections
import os
import random
from pathlib import Path

import harness
import torture
from directives import Directives
from harness import CACHE, TOP, run_or_exit, run_command

PLUGINS = TOP / "testsuite" / "gsa.dg" / "plugins"
CHECKER = "-fplugin-arg-checker-"
MODES = {
    "thinned": ["-O0"],
    "full": ["-O0", CHECKER + "full"],
    "late-thinned": ["-O2", CHECKER + "late"],
    "late-full": ["-O2", CHECKER + "late", CHECKER + "full"],
}


def build_client(name):
    """Build a test plugin, and return the flag that loads it."""
    headers = run_or_exit([harness.GCC, "-print-file-name=plugin"]).output.strip()
    CACHE.mkdir(exist_ok=True)
    run_or_exit([os.environ.get("CXX", "g++"), "-std=gnu++23", "-shared", "-fPIC",
                 "-fno-rtti", f"-I{TOP}/gimple/gsa", "-isystem", f"{headers}/include",
                 PLUGINS / f"{name}.cc", "-o", CACHE / f"{name}.so"])
    return f"-fplugin={CACHE}/{name}.so"


def find_failure(source, flags, directory):
    """Build and run SOURCE; return the error message, or an empty string."""
    result = run_command([harness.GCC, "-w", *flags,
                          *Directives(source, "run").flags,
                          source, *harness.LINK_FLAGS, "-o", "test"],
                         cwd=directory, cpu_seconds=120)
    if result.ok:
        result = run_command([*harness.EMULATOR, "./test"], cwd=directory,
                             cpu_seconds=60, env={"GSA_COUNTS": "counts"})
    return "" if result.ok else result.output or f"status {result.status}"


def check_test(source, flags):
    counts = collections.Counter()
    with harness.create_temp_directory() as directory:
        error = find_failure(source, flags, directory)
        if not error:
            counts["passed"] = 1
            path = Path(directory, "counts")
            for line in path.read_text().splitlines() if path.exists() else []:
                key, number = line.split()
                counts[key] += int(number)
        elif find_failure(source, harness.remove_plugin_flags(flags), directory):
            counts["also fail unchecked"] = 1
        else:
            counts["failed"] = 1
            print(f"FAIL: {source.name}", *error.splitlines()[:8],
                  sep="\n  ", flush=True)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-m", "--modes", type=harness.make_name_list_parser(MODES),
                        default=list(MODES), help="all, " + ",".join(MODES))
    parser.add_argument("-n", "--sample", type=int,
                        help="this many tests in each mode")
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()
    torture.unpack_tests()
    checker, runtime = build_client("checker"), CACHE / "checker-runtime.o"
    run_or_exit([harness.GCC, "-O2", "-c", PLUGINS / "checker-runtime.c",
                 "-o", runtime])
    sources = torture.list_sources(torture.SUITES["execute"])

    totals = collections.Counter()
    for mode in arguments.modes:
        flags = [harness.get_plugin_flag(), checker, CHECKER + "counts=counts",
                 "-fchecking", *MODES[mode], runtime]
        random.Random(mode).shuffle(sources)
        counts = sum(harness.map_with_progress(mode, lambda source: check_test(source, flags),
                                               sources[:arguments.sample], arguments.jobs),
                     collections.Counter())
        print(f"{mode}:", ", ".join(f"{number} {key}" for key, number
                                    in sorted(counts.items())), flush=True)
        totals += counts
    harness.exit_with_summary(totals["passed"], totals["failed"])


if __name__ == "__main__":
    main()
