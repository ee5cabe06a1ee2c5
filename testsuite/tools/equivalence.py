"""Prove with z3 that if-conversion preserves results and stores, and adds no
undefined behavior.

Each function that a run of the pass changes is proved, refuted, timed out or
unsupported.  smt_equivalence.py describes the obligations.
"""

import argparse
import collections
import re
import shlex
import subprocess
from pathlib import Path

import harness
import random_branches
from generator.source import generate_source_file
from harness import ARG
from smt_equivalence import MismatchError, UnsupportedError, parse_export

# From worst to best.
OUTCOMES = ["refuted", "unsupported", "timed out", "proved"]
MODES = [f"-O2 {ARG}gsa-lower=all", f"-O0 {ARG}gsa-lower=all", "-O2"]
# Splitting on the conditions of selects makes most terms syntactically equal.
STRATEGY = ("(then solve-eqs simplify (or-else (try-for cofactor-term-ite 5000) skip)"
            " simplify smt)")


class Solver:
    def __init__(self, prelude, resource_limit):
        self.resource_limit = resource_limit
        self.process = subprocess.Popen(["z3", "-in"], text=True, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        self.process.stdin.write(prelude)

    def check_query(self, commands):
        """Return sat, unsat or unknown.  The limit counts steps, so it is repeatable."""
        self.process.stdin.write(
            f"(push){commands}\n(set-option :rlimit {self.resource_limit})"
            f'(check-sat-using {STRATEGY})(set-option :rlimit 0)(pop)(echo "end")\n')
        self.process.stdin.flush()
        output = ""
        while (line := self.process.stdout.readline()) not in ("end\n", ""):
            output += line
        if output.strip() in ("sat", "unsat", "unknown"):
            return output.strip()
        if "resource limit" in output or "canceled" in output:
            return "unknown"
        raise RuntimeError(f"z3 failed: {output}")


def prove_obligation(solver, comparison, obligation):
    """Return the outcome.  Weaker queries come first, since they are faster."""
    with_assumptions = [obligation.violation, *obligation.assumptions]
    attempts = [([obligation.violation], False), (with_assumptions, False),
                (with_assumptions, True)]
    for assertions, is_exact in attempts:
        commands, has_unmatched_value = comparison.build_query(assertions, is_exact)
        answer = solver.check_query(commands)
        if answer == "unsat":
            return "proved"
    if answer == "unknown":
        return "timed out"
    return "unsupported" if has_unmatched_value else "refuted"


def prove_function(solver, comparison):
    """Return the worst outcome, its subject, and the number of proved obligations."""
    try:
        results = [(prove_obligation(solver, comparison, obligation), obligation.subject)
                   for obligation in comparison.get_obligations()]
    except UnsupportedError as error:
        return "unsupported", str(error), 0
    except MismatchError as error:
        return "refuted", str(error), 0
    outcome, subject = min(results, key=lambda result: OUTCOMES.index(result[0]),
                           default=("proved", ""))
    return outcome, subject, sum(result[0] == "proved" for result in results)


def prove_source(name, text, flags, resource_limit):
    """Return a label and the result of prove_function for each converted function."""
    with harness.create_temp_directory() as directory:
        source = Path(directory, Path(name).name)
        source.write_text(text)
        harness.run_or_exit([harness.get_driver(source), harness.get_plugin_flag(), "-w", "-S",
                             source.name, f"-I{Path(name).resolve().parent}", *shlex.split(flags),
                             f"{ARG}gsa-smt", f"{ARG}gsa-at=if-conversion"], cwd=directory)
        prelude, comparisons = parse_export(next(Path(directory).glob("*.smt2")).read_text())
    solver = Solver(prelude, resource_limit)
    with solver.process:
        return [(f"{name} {flags}: {comparison.before.record['function']}",
                 *prove_function(solver, comparison)) for comparison in comparisons]


def list_tests(_):
    """Yield the if-conversion tests that apply to every target, with their options."""
    for path in sorted((harness.TOP / "testsuite" / "gsa.dg").glob("*.c*")):
        text = path.read_text()
        options = re.search(r'dg-options "([^"]*)" }', text)
        if options and "gsalower" in text and not re.search(r"\{ target|dg-require", text):
            yield str(path), text, "-O2 " + options[1]


def list_branch_programs(seeds):
    for seed in seeds:
        yield (f"branches-{seed}.c", random_branches.generate_program(seed, 4),
               MODES[seed % len(MODES)])


def list_random_programs(seeds):
    for seed in seeds:
        yield (f"random-{seed}.c",
               generate_source_file([seed], harness.get_target_macros(), False), MODES[0])


SOURCES = {"tests": list_tests, "branches": list_branch_programs, "random": list_random_programs}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="check these instead of --sources")
    parser.add_argument("--flags", default=MODES[0], help="the compiler flags for FILES")
    parser.add_argument("--sources", type=harness.make_name_list_parser(SOURCES), default="all")
    parser.add_argument("--count", type=int, default=30, help="programs from each generator")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--resource-limit", type=int, default=1_000_000,
                        help="z3's rlimit for each query")
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()
    harness.require_program("z3", "z3")
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    jobs = [(name, Path(name).read_text(), arguments.flags) for name in arguments.files] or [
        job for source in arguments.sources for job in SOURCES[source](seeds)]

    counts = collections.Counter()
    for results in harness.map_with_progress(
            "files", lambda job: prove_source(*job, arguments.resource_limit), jobs,
            arguments.jobs):
        for label, outcome, subject, proved_count in results:
            counts.update({outcome: 1, "obligations": proved_count})
            if outcome != "proved":
                print(f"{outcome}: {label}: {subject}", flush=True)
    print("functions: " + ", ".join(f"{counts[outcome]} {outcome}" for outcome in OUTCOMES[::-1])
          + f"; {counts['obligations']} obligations proved")
    harness.exit_with_summary(counts["proved"], counts["refuted"])


if __name__ == "__main__":
    main()
