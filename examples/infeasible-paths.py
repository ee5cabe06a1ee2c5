#!/usr/bin/env python3
"""Print the branch outcomes that no execution can take, from a gsa-smt export.

Each finding lists the earlier outcomes that it conflicts with.  Tests of
constants, which templates and cleanups have many of, are only counted.  Needs z3.
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

Record = dict[str, Any]
Outcomes = dict[str, tuple[Record, Record]]  # By edge symbol: the block and the edge.
CHECK_WITH_PREPROCESSING = (
    "(check-sat-using (then simplify propagate-values solve-eqs elim-uncnstr smt))")
DEFINITION = re.compile(r"\(define-fun (\S+) \(\) (\(_ BitVec \d+\)|\w+) (.*)\)")
ACCESS_FUNCTION = re.compile(r"\(define-fun ((?:load|store)\.\d+) .*")


class Solver:
    """A z3 process that has read PRELUDE."""

    def __init__(self, prelude: str, resource_limit: int) -> None:
        self.process = subprocess.Popen(["z3", "-in"], text=True, encoding="utf-8",
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.resource_limit = resource_limit
        self.send("(set-option :produce-unsat-cores true)\n"
                  "(set-option :smt.core.minimize true)\n" + prelude)

    def send(self, commands: str) -> str:
        """Run COMMANDS and return their output."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(commands + '\n(echo "end")\n')
        self.process.stdin.flush()
        output = ""
        while (line := self.process.stdout.readline()) != "end\n":
            if not line:
                sys.exit(f"z3 stopped: {output}")
            output += line
        if output.startswith("(error") and "resource limit" not in output:
            sys.exit(f"z3 failed: {output}")
        return output.strip()

    def check(self, command: str, limit_factor: int = 1) -> str:
        """Run the check-sat variant COMMAND, and return sat, unsat or unknown."""
        answer = self.send(f"(set-option :rlimit {limit_factor * self.resource_limit})"
                           f"{command}(set-option :rlimit 0)")
        return answer if answer in ("sat", "unsat") else "unknown"


class Function:
    """The commands of one function, by the symbol that they introduce."""

    def __init__(self, section: str, access_functions: dict[str, str]) -> None:
        header, *lines = section.rstrip("\n").split("\n")
        self.record: Record = json.loads(header[2:])
        self.prefix: str = self.record["prefix"]
        self.symbol_pattern = re.compile(rf"\b(?:{re.escape(self.prefix)}|load\.|store\.)[\w.]+")
        self.commands = dict(access_functions)
        self.outcomes: Outcomes = {}
        self.variables: set[str] = set()  # The symbols that depend on a free constant.
        for line in lines:
            if line.startswith(";"):
                block = json.loads(line[2:])
                for edge in block.get("edges", []):
                    if edge["guard"].startswith(("Branch", "Switch")):
                        symbol = f"{self.prefix}edge.{block['block']}.{edge['to']}"
                        self.outcomes[symbol] = block, edge
            elif line.startswith("(assert"):
                self.commands[next(reversed(self.commands))] += line
            else:
                symbol = line.split()[1]
                if line.startswith("(declare") or self.variables.intersection(
                        self.symbol_pattern.findall(line)):
                    self.variables.add(symbol)
                # z3 4.8 takes quadratic time over a chain of define-fun commands.
                self.commands[symbol] = DEFINITION.sub(
                    r"(declare-const \1 \2)(assert (= \1 \3))", line.partition(" ; ")[0])
        self.order = {symbol: index for index, symbol in enumerate(self.commands)}

    def get_dependencies(self, root: str) -> list[str]:
        """Return ROOT and the symbols that it needs, in the order of the export."""
        found, worklist = {root}, [root]
        while worklist:
            symbols = set(self.symbol_pattern.findall(self.commands[worklist.pop()])) - found
            found |= symbols
            worklist += symbols
        return sorted(found, key=self.order.__getitem__)


def check_symbol(solver: Solver, function: Function, symbol: str) -> tuple[str, set[str]]:
    """Return whether SYMBOL can hold, and the outcomes on one path to it."""
    symbols = function.get_dependencies(symbol)
    solver.send("(push)" + "\n".join(map(function.commands.__getitem__, symbols))
                + f"(assert {symbol})")
    answer = solver.check(CHECK_WITH_PREPROCESSING)
    outcomes = [symbol for symbol in symbols if symbol in function.outcomes]
    model = solver.send(f"(get-value ({' '.join(outcomes)}))") if (
        answer == "sat" and outcomes) else ""
    solver.send("(pop)")
    return answer, set(re.findall(r"\((\S+) true\)", model.replace("((", "( (")))


def find_conflicts(solver: Solver, function: Function, target: str) -> list[str]:
    """Return a minimal set of earlier outcomes that rule out the outcome TARGET."""
    commands, selectors = [], []
    for symbol in function.get_dependencies(target):
        command = function.commands[symbol]
        if symbol in function.outcomes and symbol != target:
            # The edge needs its guard only if its selector is assumed.
            guard = symbol.replace(".edge.", ".guard.")
            selectors.append(symbol + ".checked")
            commands.append(f"(declare-const {symbol}.checked Bool)")
            command = command.replace(f"{guard})", f"(=> {symbol}.checked {guard}))")
        commands.append(command)
    solver.send("(push)" + "\n".join(commands) + f"(assert {target})")
    is_solved = solver.check(f"(check-sat-assuming ({' '.join(selectors)}))", 100) == "unsat"
    core = solver.send("(get-unsat-core)").strip("()").split() if is_solved else selectors
    solver.send("(pop)")
    return [selector.removesuffix(".checked") for selector in selectors if selector in core]


def classify_outcomes(solver: Solver, function: Function) -> Iterator[tuple[str, str]]:
    """Yield each outcome with sat, unsat, unknown, constant, or dead if its test is not reached."""
    feasible: set[str] = set()
    # A path to a late outcome also shows that many earlier ones are feasible.
    for symbol, (block, _) in reversed(function.outcomes.items()):
        answer = "sat"
        if symbol.replace(".edge.", ".guard.") not in function.variables:
            answer = "constant"
        elif symbol not in feasible:
            answer, on_path = check_symbol(solver, function, symbol)
            feasible |= on_path
        reach = f"{function.prefix}reach.{block['block']}"
        if answer == "unsat" and check_symbol(solver, function, reach)[0] == "unsat":
            answer = "dead"
        yield symbol, answer


def format_outcome(block: Record, edge: Record) -> tuple[str, str]:
    """Return the source location and the text of an outcome."""
    cases = ", ".join(low if low == high else f"{low} ... {high}"
                      for low, high in edge.get("ranges", []))
    result = {"BranchTrue": "is true", "BranchFalse": "is false", "SwitchCase": f"is {cases}",
              "SwitchDefault": "matches no case"}[edge["guard"]]
    return f"{block.get('file', '?')}:{block.get('line', 0)}", f"{block['test']} {result}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", help="a file BASE.gsa.smt2")
    parser.add_argument("--resource-limit", type=int, default=100_000,
                        help="z3's rlimit for each query")
    parser.add_argument("--max-outcomes", type=int, default=200,
                        help="skip functions with more branch outcomes")
    arguments = parser.parse_args()
    try:
        with open(arguments.export, encoding="utf-8") as file:
            prelude, *sections = re.split(r'(?m)^(?=; \{"function")', file.read())
        # z3 is faster if each query defines only the loads and stores that it uses.
        access_functions = {match[1]: match[0] for match in ACCESS_FUNCTION.finditer(prelude)}
        solver = Solver(ACCESS_FUNCTION.sub("", prelude), arguments.resource_limit)
    except (OSError, ValueError) as error:
        sys.exit(f"cannot analyze {arguments.export}: {error}")

    counts = dict.fromkeys(("sat", "unsat", "dead", "constant", "unknown", "skipped"), 0)
    for section in sections:
        function = Function(section, access_functions)
        if len(function.outcomes) > arguments.max_outcomes:
            counts["skipped"] += len(function.outcomes)
            continue
        for symbol, answer in reversed(list(classify_outcomes(solver, function))):
            counts[answer] += 1
            if answer != "unsat":
                continue
            location, text = format_outcome(*function.outcomes[symbol])
            print(f"{location}: in {function.record['function']}: infeasible: {text}")
            for conflict in find_conflicts(solver, function, symbol):
                location, text = format_outcome(*function.outcomes[conflict])
                print(f"  {location}: conflicts with: {text}")
    print("{unsat} infeasible, {dead} in dead code, {constant} constant, {sat} not refuted, "
          "{unknown} timed out, {skipped} skipped".format(**counts))


if __name__ == "__main__":
    main()
