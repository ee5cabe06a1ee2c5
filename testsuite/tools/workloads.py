"""Check the benchmark programs, real libraries among them, for side effects.

result         the checksum is plain GCC's, with -fchecking
warnings       -Wall -Wextra reports nothing that plain GCC does not
compare-debug  -g does not change the code
valgrind       the plugin makes no memory error inside the compiler
"""

import argparse
import re
import shlex
from pathlib import Path

import harness
import programs
from harness import get_or_compute, run_or_exit, run_command

# Debian's GCC is not built for valgrind: its sparse sets read uninitialized memory.
VALGRIND = "valgrind,-q,--num-callers=6,--leak-check=full,--keep-debuginfo=yes"


def get_plain_gcc_result(command, compute):
    plain_command = harness.remove_plugin_flags(command)
    source_digests = [programs.compute_source_digest(word) for word in command
                      if isinstance(word, Path)]
    return get_or_compute(
        (compute.__name__, harness.get_version(command[0]), plain_command, source_digests),
        lambda: compute(plain_command))


def compute_checksum(command):
    with harness.create_temp_directory() as directory:
        built = run_command([*command, "-w", "-fchecking", *harness.LINK_FLAGS], cwd=directory)
        if not built.ok:
            return built.output
        return run_command([*harness.EMULATOR, "./a.out"], cwd=directory, cpu_seconds=300).output


def list_warnings(command):
    # Include warnings from /usr/include, as vendored copies would give them.
    output = run_or_exit([*command, "-Wall", "-Wextra", "-Wsystem-headers", "-S",
                          "-o", "/dev/null"]).output
    return re.findall(r"^(\S+?:\d+):\d+: warning: (.*) (\[-W.*\])$", output, re.M)


def check_result(command):
    actual = compute_checksum(command)
    expected = get_plain_gcc_result(command, compute_checksum)
    return "" if actual == expected else f"expected {expected!r}, got {actual!r}"


def check_warnings(command):
    plain_warnings = {(location, option)
                      for location, _, option in get_plain_gcc_result(command, list_warnings)}
    return "\n".join({f"{location}: {text} {option}"
                      for location, text, option in list_warnings(command)
                      if (location, option) not in plain_warnings})


def get_compare_debug_error(command):
    with harness.create_temp_directory() as directory:
        outcome = run_command([*command, "-w", "-g", "-fcompare-debug", "-S"], cwd=directory)
    return "" if outcome.ok else outcome.output


def get_machine_code(command):
    with harness.create_temp_directory() as directory:
        run_or_exit([*command, "-w", "-c", "-o", "test.o"], cwd=directory)
        return run_or_exit(["objdump", "-d", "test.o"], cwd=directory).output


def check_debug_independence(command):
    error = get_compare_debug_error(command)
    if not error or not get_plain_gcc_result(command, get_compare_debug_error):
        return error
    # GCC's own passes let -g move line numbers here, which the option compares.
    is_identical = get_machine_code(command) == get_machine_code([*command, "-g"])
    print(f"{harness.format_command(command[2:])}: "
          "plain GCC fails -fcompare-debug; compared machine code")
    return "" if is_identical else "-g changes the machine code"


def check_memory_errors(command):
    harness.require_program("valgrind", "valgrind")
    output = run_or_exit([*command, "-w", "-g", "-S", "-o", "/dev/null",
                          "-wrapper", VALGRIND]).output
    plugin_sources = {path.name for path in [*harness.TOP.glob("gimple/**/*.c"),
                                             *harness.TOP.glob("plugin/**/*.cc")]}
    return "".join(report for report in re.split(r"==\d+== \n", output)
                   if plugin_sources & set(re.findall(r"\(([\w.-]+):\d+\)", report))
                   and "plugin_init" not in report
                   and "possibly lost" not in report)


CHECKS = {"result": check_result, "warnings": check_warnings,
          "compare-debug": check_debug_independence, "valgrind": check_memory_errors}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("patterns", nargs="*", metavar="SET|PROGRAM",
                        default=["workloads"])
    parser.add_argument("-c", "--checks", type=harness.make_name_list_parser(CHECKS),
                        default=["result", "warnings", "compare-debug"])
    parser.add_argument("--flags", type=shlex.split, default=["-O2"])
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()

    def run_check(case):
        program, name = case
        command = [harness.get_driver(program.source), harness.get_plugin_flag(),
                   *arguments.flags, program.source, *program.flags]
        error = CHECKS[name](command)
        if error:
            print(f"FAIL: {name}: {harness.format_command(command)}\n{error[:3000]}",
                  flush=True)
        return not error

    sources = {program.source for program in programs.select_programs(arguments.patterns)}
    cases = [(programs.Program(source), name) for source in sorted(sources)
             for name in arguments.checks]
    results = list(harness.map_with_progress("checks", run_check, cases, arguments.jobs))
    harness.exit_with_summary(sum(results), results.count(False))


if __name__ == "__main__":
    main()
