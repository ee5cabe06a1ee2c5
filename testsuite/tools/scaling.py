"""Measure the growth of the analysis cost when a stress program grows tenfold.

A client plugin builds the analysis of each shape's kernel several times on
cold caches, and reports the least CPU time and the memory that the result
holds.
"""

import argparse
from pathlib import Path

import harness
import stress_shapes
from gates import build_client

MAX_GROWTH = 15


def measure_shape(meter, shape, size):
    """Return microseconds and bytes, thinned and then full, and the Opaque share;
    then the microseconds of all exports."""
    with harness.create_temp_directory() as directory:
        Path(directory, "shape.c").write_text(stress_shapes.generate_program(shape, size))
        exports = [f"{harness.ARG}gsa-{name}" for name in ("json", "smt", "dot")]
        output = harness.run_or_exit([harness.GCC, harness.get_plugin_flag(), *exports, meter,
                                      "-S", "shape.c"], cwd=directory).output
    return [float(word) for word in output.split()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=stress_shapes.SHAPES)
    parser.add_argument("-n", "--size", type=int, default=500,
                        help="the smaller size")
    arguments = parser.parse_args()
    meter = build_client("meter")
    print(f"{'':14}{'thinned':>32}{'full':>32}{'exports':>16}")
    print(f"{'':14}" + f"{'ms':>8}{'time':>8}{'memory':>8}{'opaque':>8}" * 2
          + f"{'ms':>8}{'time':>8}")
    failed_count = 0
    for shape in arguments.shapes:
        small = measure_shape(meter, shape, arguments.size)
        large = measure_shape(meter, shape, 10 * arguments.size)
        print(f"{shape:14}", end="")
        growth = []
        for i in (0, 3):
            time, memory = (large[j] / small[j] for j in (i, i + 1))
            growth += [time, memory]
            print(f"{large[i] / 1000:8.2f}{time:7.1f}x{memory:7.1f}x"
                  f"{large[i + 2]:8.0%}", end="")
        growth.append(large[6] / small[6])
        print(f"{large[6] / 1000:8.1f}{growth[-1]:7.1f}x", flush=True)
        failed_count += max(growth) > MAX_GROWTH
    harness.exit_with_summary(len(arguments.shapes) - failed_count, failed_count)


if __name__ == "__main__":
    main()
