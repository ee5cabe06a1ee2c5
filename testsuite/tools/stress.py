"""Check that compile time stays in proportion on very large functions.

For each shape of stress_shapes.py: at the small size, the result must be
right and the whole compilation at most 1.25 times as long as plain GCC's; at
the large size, the plugin's own passes must have grown about linearly.
"""

import argparse
import functools
import os
import re
import statistics
from pathlib import Path

import harness
from harness import GCC, run_or_exit, run_command
from stress_shapes import SHAPES, generate_program

MAX_SLOWDOWN = 1.25
MAX_GROWTH = 3  # times the growth in size
TIMER_RESOLUTION = 0.02  # of -ftime-report, in seconds
GIGABYTES = 4


def sum_plugin_seconds(report):
    """Return the wall time of the plugin's passes in the -ftime-report output REPORT."""
    return sum(map(float, re.findall(r"^ (?:sroa|gsa)\w* +: *([\d.]+) \(", report, re.M)))


@functools.cache
def build_stopper_plugin():
    library = harness.CACHE / "stopper.so"
    library.parent.mkdir(parents=True, exist_ok=True)
    run_or_exit(["g++", "-shared", "-fPIC", "-fno-rtti", "-o", library,
                 "-isystem", os.environ["PLUGIN_INCLUDE"],
                 Path(__file__).with_name("stop-before-rtl.cc")])
    return f"-fplugin={library}"


def check_shape(shape, arguments):
    with harness.create_temp_directory() as directory:
        def compile_shape(size, *flags):
            Path(directory, "test.c").write_text(generate_program(shape, size))
            return run_command([GCC, "-O2", *flags, "test.c"], cwd=directory,
                               cpu_seconds=arguments.timeout, gigabytes=GIGABYTES)

        def link_and_run(*inputs):
            run_or_exit([GCC, *inputs, *harness.LINK_FLAGS], cwd=directory)
            return run_or_exit([*harness.EMULATOR, "./a.out"], cwd=directory).output

        plugin = [harness.get_plugin_flag(), "-ftime-report", "-S"]
        pairs = [(compile_shape(arguments.small, *plugin, "-o", "plugin.s"),
                  compile_shape(arguments.small, *plugin[1:], "-o", "plain.s"))
                 for _ in range(arguments.rounds)]
        errors = ["wrong result"] * (link_and_run("plugin.s") != link_and_run("plain.s"))
        slowdown = statistics.median(a.seconds / b.seconds for a, b in pairs)
        small = statistics.median(sum_plugin_seconds(a.output) for a, _ in pairs)
        line = f"{shape:14} {pairs[0][1].seconds:7.2f} {slowdown:8.2f} {small:7.2f}"
        errors += ["too slow"] * (slowdown > MAX_SLOWDOWN)

        if arguments.large:
            result = compile_shape(arguments.large, *plugin, build_stopper_plugin())
            if result.ok:
                large = sum_plugin_seconds(result.output)
                line += f" {large:7.2f} {result.kilobytes // 1024:7}"
                allowed = MAX_GROWTH * arguments.large / arguments.small
                errors += ["not linear"] * (large > allowed * max(small, TIMER_RESOLUTION))
            elif not re.search("out of memory|CPU time limit", result.output):
                errors.append(result.output[-500:])
            elif compile_shape(arguments.large, *plugin[1:], build_stopper_plugin()).ok:
                errors.append("out of time or memory")
            else:
                line += "   not measured: plain GCC exceeds the limits as well"
    print(line, *(f"FAIL: {error}" for error in errors), flush=True)
    return not errors


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=list(SHAPES))
    parser.add_argument("--small", type=int, default=1000)
    parser.add_argument("--large", type=int, default=10000, help="0 for none")
    parser.add_argument("-r", "--rounds", type=int, default=3)
    parser.add_argument("--timeout", "--patience", type=int, default=60,
                        help="CPU seconds for one compilation")
    arguments = parser.parse_args()
    print("Seconds, except for the ratio and the peak memory")
    print(f"{'':14}   plain    ratio  plugin   plugin at {arguments.large}, MB")
    results = [check_shape(shape, arguments) for shape in arguments.shapes]
    harness.exit_with_summary(sum(results), results.count(False))


if __name__ == "__main__":
    main()
