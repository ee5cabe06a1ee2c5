"""Compare the exports of generated functions with the compiled functions.

evaluate  An interpreter that reads only the JSON returns the same results.
slice     Each parameter that changes a result is reachable from its gate.
smt       For acyclic functions, z3 finds no other result in the SMT-LIB.
"""

import argparse
import importlib.util
import json
import random
import re
from pathlib import Path

import harness
from harness import ARG
from json_evaluator import EvaluationError, Evaluator
from random_functions import PARAMETERS, generate_source

FUNCTIONS_PER_FILE = 50
BASE_INPUT_COUNT = 3
# Each file uses one of these.  Without widening_mul, no internal calls appear.
POSITIONS = [["-O0"], ["-O0", f"{ARG}gsa-thinned=0"], ["-O1", f"{ARG}gsa-at=sroa"],
             ["-O2", "-fno-tree-vectorize", "-fno-expensive-optimizations",
              f"{ARG}gsa-at=optimized"]]
DRIVER = """\
#include <stdio.h>
static const long long inputs[][%d] = { %s };
static __typeof__ (f%d) *const functions[] = { %s };
int main (void)
{
  for (unsigned i = 0; i < sizeof functions / sizeof *functions; i++)
    for (unsigned j = 0; j < sizeof inputs / sizeof *inputs; j++)
      printf ("%%lld\\n", functions[i] (%s));
}
"""


def import_slicer():
    spec = importlib.util.spec_from_file_location("slice", harness.TOP / "examples" / "slice.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.Slicer


def generate_inputs(seed):
    """Return groups of a base input and, for each parameter, one that differs in it."""
    rng = random.Random(seed)

    def generate_value():
        return rng.randrange(-4, 12) if rng.random() < .8 else rng.randrange(1 - 2**63, 2**63)

    inputs = []
    for _ in range(BASE_INPUT_COUNT):
        base = [generate_value() for _ in PARAMETERS]
        inputs += [base] + [base[:index] + [generate_value()] + base[index + 1:]
                            for index in range(len(base))]
    return inputs


class Batch:
    """The functions with SEEDS, their results from plain GCC, and their export."""

    def __init__(self, seeds, has_loops, flags, export_format):
        self.inputs = generate_inputs(seeds[0])
        source = generate_source(seeds, has_loops)
        driver = DRIVER % (
            len(PARAMETERS), ", ".join("{%s}" % str(row)[1:-1] for row in self.inputs),
            seeds[0], ", ".join(f"f{seed}" for seed in seeds),
            ", ".join(f"inputs[j][{index}]" for index in range(len(PARAMETERS))))
        with harness.create_temp_directory() as directory:
            Path(directory, "main.c").write_text(source + driver)
            Path(directory, "functions.c").write_text(source)
            harness.run_or_exit([harness.GCC, "-w", "main.c", *harness.LINK_FLAGS], cwd=directory)
            output = harness.run_or_exit([*harness.EMULATOR, "./a.out"], cwd=directory).output
            harness.run_or_exit([harness.GCC, harness.get_plugin_flag(), "-w", "-fchecking=1",
                                 "-fno-ipa-icf", "-fno-partial-inlining", "-S", "functions.c",
                                 f"{ARG}gsa-{export_format}", *flags], cwd=directory)
            self.export_text = next(Path(directory).glob("*.gsa.*")).read_text()
        results = list(map(int, output.split()))
        count = len(self.inputs)
        self.results = {f"f{seed}": results[index * count:(index + 1) * count]
                        for index, seed in enumerate(seeds)}


def check_evaluation(seeds, flags):
    """Yield each function's name, with None or a description of its failure."""
    batch = Batch(seeds, True, flags, "json")
    export = json.loads(batch.export_text)
    for function in export["functions"]:
        evaluator = Evaluator(export, function)
        expected = batch.results[function["name"]]
        try:
            actual = list(map(evaluator.call_function, batch.inputs))
            yield function["name"], None if actual == expected else f"{actual} != {expected}"
        except EvaluationError as error:
            yield function["name"], str(error)


def check_slices(seeds, flags):
    batch = Batch(seeds, True, flags, "json")
    slicer_class = import_slicer()
    for function in json.loads(batch.export_text)["functions"]:
        results = batch.results[function["name"]]
        influential = {name for base in range(0, len(results), len(PARAMETERS) + 1)
                       for offset, name in enumerate(PARAMETERS, 1)
                       if results[base + offset] != results[base]}
        slicer = slicer_class(function)
        # With one return statement, gates alone must lead to every input.
        slicer.add_criterion(None, len(function["blocks"][-1]["predecessors"]) > 1)
        missing = influential - set(slicer.get_parameters())
        yield function["name"], f"the slice lacks {sorted(missing)}" if missing else None


def check_smt(seeds, flags):
    batch = Batch(seeds, False, flags, "smt")
    prelude, *sections = re.split(r'(?m)^(?=; \{"function")', batch.export_text)
    script, names = prelude, []
    for section in sections:
        record = json.loads(section.partition("\n")[0][2:])
        prefix = record["prefix"]
        names.append(record["function"])
        parameters = re.findall(r"declare-const (\S+\.p(\d)_\d+) \(_ BitVec (\d+)", section)
        returns = re.findall(r"define-fun (\S+\.effect\.(\d+)\.0\.input\.0) ", section)
        script += "(push)" + section
        for index in range(0, len(batch.inputs), len(PARAMETERS) + 1):
            expected = batch.results[names[-1]][index] % 2**64
            script += "(push)" + "".join(
                f"(assert (= {symbol} (_ bv{batch.inputs[index][int(number)] % 2**int(width)}"
                f" {width})))" for symbol, number, width in parameters)
            script += "(assert (not (or false %s)))" % " ".join(
                f"(and {prefix}reach.{block} (= {symbol} (_ bv{expected} 64)))"
                for symbol, block in returns)
            script += "(check-sat-using (then simplify solve-eqs simplify smt))(pop)"
        script += "(pop)"
    with harness.create_temp_directory() as directory:
        Path(directory, "queries.smt2").write_text(script)
        answers = harness.run_or_exit(["z3", "queries.smt2"], cwd=directory).output.split()
    for index, name in enumerate(names):
        own = answers[index * BASE_INPUT_COUNT:(index + 1) * BASE_INPUT_COUNT]
        yield name, None if own == ["unsat"] * BASE_INPUT_COUNT else f"z3 answers {own}"


CHECKS = {"evaluate": check_evaluation, "slice": check_slices, "smt": check_smt}


def main():
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--checks", type=harness.make_name_list_parser(CHECKS), default="all")
    parser.add_argument("--count", type=int, default=1000, help="the number of functions")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    harness.add_jobs_argument(parser)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    batch_size = min(FUNCTIONS_PER_FILE, max(1, len(seeds) // len(POSITIONS)))
    jobs = [(check, seeds[start:start + batch_size], POSITIONS[index % len(POSITIONS)])
            for check in arguments.checks
            for index, start in enumerate(range(0, len(seeds), batch_size))]

    def run_job(job):
        check, batch_seeds, flags = job
        return [problem and f"FAIL: {check} {name} {' '.join(flags)}: {problem}"
                for name, problem in CHECKS[check](batch_seeds, flags)]

    outcomes = [outcome for outcomes in harness.map_with_progress("files", run_job, jobs,
                                                                  arguments.jobs)
                for outcome in outcomes]
    failures = list(filter(None, outcomes))
    print("".join(failure + "\n" for failure in failures), end="")
    harness.exit_with_summary(len(outcomes) - len(failures), len(failures))


if __name__ == "__main__":
    main()
