"""Compare random programs, built with the plugin, with their -O0 builds.

A difference counts only if plain GCC is right with the same flags.  Each
failing program is saved with the transformation that first breaks it.
"""

import argparse
import bisect
import collections
import functools
import random
import re
import shlex
from pathlib import Path

import harness
from generator.source import generate_source_file
from harness import ARG, FAILURES, run_command

PROGRAMS_PER_FILE = 20
FLAG_SETS = ["-O2"] * 5 + [
    "-O1", "-O3", "-Os", "-O2 -fno-tree-sra", "-O2 -fno-tree-sra -g",
    f"-O2 {ARG}adaptive-interval=1", f"-O2 -g {ARG}adaptive-interval=3",
    f"-O2 {ARG}gsa-lower=all", f"-O1 -fno-tree-sra {ARG}gsa-lower=all",
    "-O2 -g -fnon-call-exceptions", "-O2 -ftrivial-auto-var-init=pattern",
    "-O2 -ftrivial-auto-var-init=zero", "-O2 -D_FORTIFY_SOURCE=2", f"-O0 {ARG}gsa-lower=all"]
# One of these is added for a C++ file.
CXX_FLAG_SETS = ["", "-fstrict-enums", "-std=c++26", "-std=c++26 -fstrict-enums"]
CSMITH = ["csmith", "--unions", "--bitfields", "--packed-struct",
          "--max-funcs", "5", "--seed"]
DUMP_FLAGS = ["-fdump-tree-sroa-details", "-fdump-ipa-sroainline-details",
              "-fdump-tree-sroaloops-details", "-fdump-tree-sroawiden-details",
              "-fdump-tree-sroaloads-details", "-fdump-ipa-sroacallbacks-details",
              "-fdump-tree-heap-details", "-fdump-ipa-heapinline-details",
              "-fdump-tree-gsalower-details", "-fdump-tree-gsaselect-details",
              "-fdump-tree-gsalookup-details"]


def list_transformations():
    """Return the names of the transformations in the plugin's help text."""
    output = harness.run_or_exit([harness.GCC, harness.get_plugin_flag(), "-Wp,--help",
                                  "-fsyntax-only", "-xc", "/dev/null"]).output
    return re.search(r"Names for disable:(.*)", output)[1].split()


class Trial:
    """One source file, holding the programs with SEEDS."""

    def __init__(self, seeds, directory, use_csmith=False, flags=None):
        self.seeds = seeds
        self.directory = Path(directory)
        # These choices depend only on the seeds' file, so one seed is reproducible.
        rng = random.Random(seeds[0] // get_programs_per_file(use_csmith))
        cxx = not use_csmith and rng.random() < .3
        flags = flags or f"{rng.choice(FLAG_SETS)} {rng.choice(CXX_FLAG_SETS) * cxx}"
        self.flags = [harness.get_plugin_flag(), "-fchecking", *shlex.split(flags)]
        self.common_flags = ["-w", "-Wno-psabi", "-std=gnu++23" if cxx else "-std=gnu23"]
        if use_csmith:
            self.source = self.directory / f"csmith-{seeds[0]}.c"
            self.common_flags.append("-I/usr/include/csmith")
            text = harness.run_or_exit([*CSMITH, seeds[0]], cwd=directory).output
        else:
            self.source = self.directory / f"random-{seeds[0]}.{'cc' if cxx else 'c'}"
            text = generate_source_file(seeds, harness.get_target_macros(), cxx)
        self.source.write_text(text)
        self.diagnostics = ""

    def get_command(self, flags):
        return [harness.get_driver(self.source), *self.common_flags, *flags,
                self.source.name, *harness.LINK_FLAGS, "-o", "test"]

    def compute_checksums(self, flags, cpu_seconds=10):
        """Map each seed that got as far as printing to its checksum."""
        result = run_command(self.get_command(flags), cwd=self.directory, cpu_seconds=60,
                             gigabytes=4)
        self.diagnostics = result.output
        if not result.ok:
            return {}
        result = run_command([*harness.EMULATOR, "./test"], cwd=self.directory,
                             cpu_seconds=cpu_seconds)
        return dict(zip(self.seeds, result.output.splitlines()))

    def read_transformations(self):
        """Return (number, name) for each transformation in the dump files."""
        return [(int(number), name) for dump in self.directory.glob("*[0-9][it].*")
                for number, name in re.findall(r"^Transformation (\d+): (\S+)",
                                               dump.read_text(errors="replace"), re.M)]

    def save_failure(self, expected, diagnostics):
        """Save this file, with the least limit= at which it fails."""
        transformations = dict(self.read_transformations())
        limit = bisect.bisect(range(512), False, key=lambda limit: self.compute_checksums(
            [*self.flags, f"{ARG}limit={limit}"]) != expected)
        flags = [f"-fplugin={harness.PLUGIN}", *self.flags[1:]]
        transformation = transformations.get(limit, "unknown")
        FAILURES.mkdir(parents=True, exist_ok=True)
        path = FAILURES / self.source.name
        path.write_text(
            f"// {harness.format_command(self.get_command(flags))}\n"
            f"// Should print {list(expected.values())}; fails from "
            f"limit={limit}, transformation {transformation}.\n" + self.source.read_text())
        print(f"FAIL: {path} ({transformation})", *diagnostics.splitlines()[:12],
              sep="\n  ", flush=True)


def get_programs_per_file(use_csmith):
    return 1 if use_csmith else PROGRAMS_PER_FILE


def check_seeds(arguments, seeds):
    """Return the counts of the outcomes of SEEDS, and of the transformations applied."""
    outcomes = collections.Counter()
    with harness.create_temp_directory() as directory:
        trial = Trial(seeds, directory, arguments.csmith, arguments.flags)
        expected = trial.compute_checksums(["-O0"], cpu_seconds=1 if arguments.csmith else 10)
        if len(expected) < len(seeds):
            if arguments.csmith:
                return collections.Counter(["did not finish at -O0"]), collections.Counter()
            raise SystemExit(f"the generated file for seeds {seeds} fails at -O0\n"
                             + trial.diagnostics)
        actual = trial.compute_checksums([*trial.flags, *DUMP_FLAGS])
        diagnostics = trial.diagnostics
        transformations = collections.Counter(name for _, name in trial.read_transformations())
        wrong_seeds = [seed for seed in seeds if actual.get(seed) != expected[seed]]
        # After a crash, the later programs have no result, so run each one alone.
        if len(seeds) > 1:
            for seed in wrong_seeds:
                outcomes += check_seeds(arguments, [seed])[0]
        if wrong_seeds and outcomes.keys() <= {"passed"}:
            outcomes.clear()
            if trial.compute_checksums(harness.remove_plugin_flags(trial.flags)) != expected:
                outcomes["also wrong without the plugin"] = len(wrong_seeds)
                print("also wrong without the plugin: seeds", *wrong_seeds, flush=True)
            else:
                outcomes["failed"] = len(wrong_seeds)
                trial.save_failure(expected, diagnostics)
        outcomes["passed"] += len(seeds) - len(wrong_seeds)
        return outcomes, transformations


def report_transformations(counts, is_coverage_required):
    """Print COUNTS, and return the number of coverage failures."""
    names = list_transformations()
    for name in names:
        print(f"{counts[name]:8} transformation {name}")
    missing = [name for name in names if is_coverage_required and not counts[name]]
    for name in missing:
        print(f"FAIL: no program triggered the transformation {name}")
    return len(missing)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--csmith", action="store_true",
                        help="use csmith instead of our generator")
    parser.add_argument("-n", "--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--flags", help="by default they vary with the seed")
    parser.add_argument("--max-failures", type=int, default=10)
    parser.add_argument("--require-coverage", action="store_true",
                        help="fail if one of the plugin's transformations is never applied")
    parser.add_argument("--print", action="store_true",
                        help="only print our generator's programs, in C")
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    if arguments.print:
        print(generate_source_file(seeds, harness.get_target_macros(), cxx=False))
        return
    if arguments.csmith:
        harness.require_packages(["csmith", "libcsmith-dev"])

    files = collections.defaultdict(list)
    for seed in seeds:
        files[seed // get_programs_per_file(arguments.csmith)].append(seed)
    outcomes, transformations = collections.Counter(), collections.Counter()
    for file_outcomes, file_transformations in harness.map_with_progress(
            "files", functools.partial(check_seeds, arguments), list(files.values()),
            arguments.jobs):
        outcomes += file_outcomes
        transformations += file_transformations
        if outcomes["failed"] >= arguments.max_failures:
            break
    passed, failed = outcomes.pop("passed", 0), outcomes.pop("failed", 0)
    failed += report_transformations(transformations, arguments.require_coverage)
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:8} {outcome}")
    harness.exit_with_summary(passed, failed)


if __name__ == "__main__":
    main()
