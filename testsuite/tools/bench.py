"""Compare the plugin's code and compile cost with other compilers'.

Times are medians of paired CPU-time ratios to plain GCC, from interleaved
runs.  With --shared-core the runs of a round are simultaneous on one core, so
that the host's load changes them alike.  Builds are cached by source, command and plugin.
"""

import argparse
import concurrent.futures
import itertools
import os
import re
import shlex
import shutil
import statistics
import sys

import harness
import programs
from harness import CACHE, compute_digest, get_or_compute, run_command, run_or_exit

CLANG = "clang-22"
CACHEGRIND = ["valgrind", "--tool=cachegrind", "--cache-sim=no",
              "--cachegrind-out-file=/dev/null"]


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", metavar="SET|PROGRAM",
                        help="globs; all programs by default")
    parser.add_argument("-c", "--compilers", type=lambda text: text.split(","),
                        default=["plugin"] + ["clang"] * bool(
                            shutil.which(CLANG)),
                        help="beside gcc: plugin, clang, O3, twin")
    parser.add_argument("--flags", type=shlex.split, default=["-O2"],
                        help="for every compiler, as --flags=-Os")
    parser.add_argument("--variant", action="append", default=[],
                        metavar="NAME=FLAGS",
                        help="an extra column: the plugin with these flags")
    parser.add_argument("--profile", action="store_true",
                        help="build with the profile of one run; not for clang")
    parser.add_argument("--shared-core", action="store_true",
                        help="run the binaries of a round at once, on one core")
    parser.add_argument("-r", "--rounds", type=int, default=9)
    parser.add_argument("--size", help="the programs' argument")
    parser.add_argument("-m", "--measure", default="time",
                        choices=["time", "instructions", "compiler", "compiler-time"],
                        help="run time; cachegrind's instruction count for the program "
                        "or for the compiler; or compile time on a shared core")
    arguments = parser.parse_args()
    arguments.variants = dict(text.split("=", 1) for text in arguments.variant)
    unknown = set(arguments.compilers) - {"gcc", "plugin", "clang", "O3", "twin"}
    if unknown:
        parser.error(f"unknown compiler {unknown.pop()}")
    arguments.columns = list(dict.fromkeys(
        ["gcc", *arguments.compilers, *arguments.variants]))
    if (arguments.measure == "compiler" or arguments.profile) and "clang" in arguments.columns:
        arguments.columns.remove("clang")
    return arguments


def count_stack_accesses(binary):
    listing = run_or_exit(["objdump", "-d", "--no-show-raw-insn", binary]).output
    return len(re.findall(r"\t(?!lea|nop).*(\(%[re]sp[,)]|\[sp\b)", listing))


def count_instructions(result):
    return sum(int(count.replace(",", ""))
               for count in re.findall(r"I +refs: +([\d,]+)", result.output))


class Build:
    """One program, built by the compiler of one column."""

    def __init__(self, program, column, arguments):
        source = program.reference_source if column == "twin" else program.source
        compiler = harness.get_driver(source)
        flags = list(arguments.flags)
        if column == "clang":
            harness.require_program(CLANG, CLANG)
            compiler = CLANG.replace("-", "++-") if harness.is_cxx(source) else CLANG
        elif column == "O3":
            flags.append("-O3")
        elif column not in ("gcc", "twin"):
            flags += [harness.get_plugin_flag(),
                      *shlex.split(arguments.variants.get(column, ""))]
        self.command = [compiler, *flags, "-w", source, *program.flags]
        self.key = compute_digest(harness.get_version(compiler), flags, program.flags,
                                  programs.compute_source_digest(source),
                                  *["profile"] * arguments.profile)
        self.uses_profile = arguments.profile
        self.binary = CACHE / "bench" / f"{source.stem}-{self.key}"
        self.execute_command = [self.binary, *filter(None, [arguments.size, program.data_kind])]

    def compile_and_measure(self):
        self.binary.parent.mkdir(parents=True, exist_ok=True)
        command = [*self.command, "-o", self.binary]
        if self.uses_profile:
            run_or_exit([*command, "-fprofile-generate"])
            run_or_exit(self.execute_command)
            command.append("-fprofile-use")
        result = run_or_exit(command)
        sections = run_or_exit(["size", "-A", self.binary]).output
        return {"compile": result.seconds, "memory": result.kilobytes,
                "stack": count_stack_accesses(self.binary),
                "text": int(re.search(r"^\.text +(\d+)", sections, re.M)[1])}

    def get_metrics(self):
        return get_or_compute(self.key, self.compile_and_measure)

    def count_compiler_instructions(self):
        # With -S the compiler proper is the only program that is wrapped.
        return get_or_compute((self.key, "compiler"), lambda: count_instructions(run_or_exit(
            [*self.command, "-S", "-o", "/dev/null",
             "-wrapper", ",".join(CACHEGRIND)])))

    def count_program_instructions(self):
        return get_or_compute(self.execute_command, lambda: count_instructions(
            run_or_exit([*CACHEGRIND, *self.execute_command])))


def run_on_shared_core(commands):
    """Run the values of COMMANDS at once on one core; return their results by key."""
    prefix = ["taskset", "-c", max(os.sched_getaffinity(0))]
    with concurrent.futures.ThreadPoolExecutor(len(commands)) as executor:
        return dict(zip(commands, executor.map(
            lambda command: run_or_exit([*prefix, *command], cpu_seconds=600),
            commands.values())))


def time_compilers(builds):
    results = run_on_shared_core({column: [*build.command, "-S", "-o", "/dev/null"]
                                  for column, build in builds.items()})
    return {column: result.seconds for column, result in results.items()}


def run_round(builds, shift, shares_core=False):
    """Run each build once, and check its checksum against plain GCC's."""
    order = list(builds)
    shift %= len(order)
    commands = {column: builds[column].execute_command
                for column in order[shift:] + order[:shift]}
    results = run_on_shared_core(commands) if shares_core else {
        column: run_command(command, cpu_seconds=600) for column, command in commands.items()}
    for column, result in results.items():
        if not result.ok or result.output != results["gcc"].output:
            sys.exit(f"WRONG RESULT: {harness.format_command(builds[column].command)}\n"
                     f"status {result.status}, printed {result.output!r}, "
                     f"expected {results['gcc'].output!r}")
    return {column: result.seconds for column, result in results.items()}


def measure_program(program, arguments):
    """Return {heading: {column: value}} for PROGRAM."""
    builds = {column: Build(program, column, arguments)
              for column in arguments.columns
              if column != "twin" or program.reference_source.exists()}
    metrics = {column: build.get_metrics() for column, build in builds.items()}

    def compute_ratios(samples):
        return {column: statistics.median(sample[column] / sample["gcc"]
                                          for sample in samples)
                for column in list(builds)[1:]}

    def get_metric(name):
        return {column: metrics[column][name] for column in builds}

    def count_for_each_build(count):
        return [{column: count(build) for column, build in builds.items()}]

    if arguments.measure == "compiler":
        samples = count_for_each_build(Build.count_compiler_instructions)
        return {"instructions": compute_ratios(samples),
                "peak memory": compute_ratios([get_metric("memory")]),
                "text size": compute_ratios([get_metric("text")])}
    if arguments.measure == "compiler-time":
        return {"compile time": compute_ratios([time_compilers(builds)
                                                for _ in range(arguments.rounds)]),
                "peak memory": compute_ratios([get_metric("memory")])}
    if arguments.measure == "instructions":
        run_round(builds, 0)
        samples = count_for_each_build(Build.count_program_instructions)
    else:
        samples = [run_round(builds, n, arguments.shared_core) for n in range(arguments.rounds)]
    return {arguments.measure: compute_ratios(samples),
            "stack accesses": get_metric("stack"),
            "text size": compute_ratios([get_metric("text")]),
            "compile time": compute_ratios([get_metric("compile")])}


def summarize_values(values):
    if values and isinstance(values[0], float):
        return statistics.geometric_mean(values)
    return sum(values) if values else None


def print_table(title, rows, all_columns):
    headings = {heading: [column for column in all_columns
                          if any(column in row[heading] for row in rows.values())]
                for heading in next(iter(rows.values()))}

    def print_row(label, format_cell):
        groups = ("".join(f"{format_cell(heading, column):>7}" for column in columns)
                  .rjust(len(heading)) for heading, columns in headings.items())
        print(f"{label:24}", " | ".join(groups))

    def format_value(value):
        if isinstance(value, float):
            return f"{value:.3f}"
        return "-" if value is None else value

    print(f"\n{'':24}", " | ".join(heading.rjust(7 * len(columns))
                                   for heading, columns in headings.items()))
    print_row(title, lambda heading, column: column[:6])
    for name, row in rows.items():
        print_row(name, lambda heading, column: format_value(row[heading].get(column)))
    print_row("geometric mean, or sum", lambda heading, column: format_value(summarize_values(
        [row[heading][column] for row in rows.values()
         if column in row[heading]])))


def main():
    arguments = parse_arguments()
    if arguments.measure in ("instructions", "compiler"):
        harness.require_program("valgrind", "valgrind")
    print("Ratios are to", harness.get_version(harness.GCC).splitlines()[0],
          *arguments.flags)
    for title, group in itertools.groupby(programs.select_programs(arguments.patterns),
                                          lambda program: program.group_name):
        rows = dict(harness.map_with_progress(title, lambda program: (
            program.name, measure_program(program, arguments)), list(group)))
        print_table(title, rows, arguments.columns)


if __name__ == "__main__":
    main()
