#!/usr/bin/env python3
"""Print the backward slice of a result or of a line, from a gsa-json export.

The slice has the parameters and the source lines that can affect the criterion.
There is no alias analysis: a load depends on every store and call before it.
"""

import argparse
import fnmatch
import json
import linecache
import sys
from collections import defaultdict
from collections.abc import Callable
from typing import Any

Record = dict[str, Any]
Task = tuple[Callable[..., None], tuple[int | str, ...]]


class Slicer:
    """Follows definitions and gates backwards through one function."""

    def __init__(self, function: Record, follows_memory: bool = True) -> None:
        self.function = function
        self.follows_memory = follows_memory
        self.blocks = {block["index"]: block for block in function["blocks"]}
        self.loops = {loop["header"]: loop for loop in function["loops"]}
        self.phi_gates = {gate["value"]: gate for gate in function["gates"] if gate["phi"]}
        self.etas: dict[str, list[Record]] = defaultdict(list)
        for gate in function["gates"]:
            if not gate["phi"]:
                self.etas[gate["value"]].append(gate)

        self.names: set[str] = set()
        self.symbols: set[int] = set()
        self.lines: set[tuple[str, int]] = set()
        self.scheduled: set[Task] = set()
        self.worklist: list[Task] = []

    def schedule(self, visit: Callable[..., None], *arguments: int | str) -> None:
        if (visit, arguments) not in self.scheduled:
            self.scheduled.add((visit, arguments))
            self.worklist.append((visit, arguments))

    def run_worklist(self) -> None:
        while self.worklist:
            visit, arguments = self.worklist.pop()
            visit(*arguments)

    def is_in_loop(self, block: int, header: int) -> bool:
        loop = self.blocks[block].get("loop")
        while loop is not None and loop != header:
            loop = self.loops[loop].get("parent")
        return loop is not None

    def visit_use(self, name: str, block: int) -> None:
        """A use outside the defining loop goes through that loop's eta."""
        self.schedule(self.visit_definition, name)
        for eta in self.etas[name]:
            if not self.is_in_loop(block, eta["loop"]):
                for header in eta["exited_loops"]:
                    self.schedule(self.visit_loop_exit, header)

    def visit_definition(self, name: str) -> None:
        self.names.add(name)
        definition = self.function["names"][name]
        if gate := self.phi_gates.get(name):
            for key in gate.keys() & {"root", "next"}:
                self.schedule(self.visit_expr, gate[key], gate["block"])
            for header in gate["exited_loops"]:
                self.schedule(self.visit_loop_exit, header)
        elif definition["origin"] == "statement":
            self.schedule(self.visit_statement, definition["block"], definition["statement"])

    def visit_loop_exit(self, header: int) -> None:
        self.schedule(self.visit_expr, self.loops[header]["exit"], header)
        for inner_header in self.loops[header]["exited_loops"]:
            self.schedule(self.visit_loop_exit, inner_header)

    def visit_expr(self, expr_id: int, block: int) -> None:
        expr = self.function["exprs"][expr_id]
        if isinstance(expr.get("operand"), str):
            self.schedule(self.visit_use, expr["operand"], block)
        for arm in expr.get("arms", []):
            self.schedule(self.visit_expr, arm["expr"], block)
            self.schedule(self.visit_test, arm["from"])
            # An arrival node names only edges; control dependence gives their tests.
            if expr["by_arrival"]:
                self.schedule(self.visit_control, arm["from"])
        if "otherwise" in expr:
            self.schedule(self.visit_expr, expr["otherwise"], block)

    def visit_test(self, block: int) -> None:
        statement_count = len(self.blocks[block]["statements"])
        if "test" in self.blocks[block] and statement_count:
            self.schedule(self.visit_statement, block, statement_count - 1)

    def visit_control(self, block: int) -> None:
        for branch in self.blocks[block]["depends_on"]:
            self.schedule(self.visit_test, branch)
            self.schedule(self.visit_control, branch)

    def visit_statement(self, block: int, index: int) -> None:
        statement = self.blocks[block]["statements"][index]
        if "line" in statement:
            self.lines.add((statement.get("file", self.function.get("file")), statement["line"]))
        for name in statement.get("uses", []):
            self.schedule(self.visit_use, name, block)
        operands = [operand for operand in statement["operands"] if isinstance(operand, dict)]
        self.symbols |= {operand["symbol"] for operand in operands if "symbol" in operand}
        returns_register = statement["kind"] == "return" and not any(
            operand["kind"] == "memory" for operand in operands)
        if self.follows_memory and "memory_input" in statement and not returns_register:
            self.schedule(self.visit_use, statement["memory_input"], block)

    def add_criterion(self, line: int | None, follows_control: bool = True) -> None:
        """Slice on the statements of LINE, or on the returned values if it is None."""
        for block_index, block in self.blocks.items():
            for index, statement in enumerate(block["statements"]):
                if statement.get("line") == line if line else statement["kind"] == "return":
                    self.schedule(self.visit_statement, block_index, index)
                    if follows_control:
                        self.schedule(self.visit_control, block_index)
        self.run_worklist()

    def get_parameters(self) -> list[str]:
        return [parameter["name"] for parameter in self.function["parameters"]
                if parameter.get("value") in self.names or parameter.get("symbol") in self.symbols]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", help="a file BASE.gsa.json")
    parser.add_argument("function", help="a name, an assembler name or a glob pattern")
    parser.add_argument("line", type=int, nargs="?", help="by default, the result")
    parser.add_argument("--no-memory", action="store_true", help="stop at loads")
    arguments = parser.parse_args()
    try:
        with open(arguments.export, encoding="utf-8") as file:
            functions = json.load(file)["functions"]
    except (OSError, ValueError) as error:
        sys.exit(f"cannot read {arguments.export}: {error}")

    selected = [function for function in functions
                if arguments.function in (function["name"], function["assembler_name"])
                or fnmatch.fnmatchcase(function["name"], arguments.function)]
    if not selected:
        sys.exit(f"{arguments.export} has no function that matches '{arguments.function}'")
    for function in selected:
        slicer = Slicer(function, not arguments.no_memory)
        slicer.add_criterion(arguments.line)
        print(f"{function['name']}: parameters: {', '.join(slicer.get_parameters()) or 'none'}")
        for path, line in sorted(slicer.lines):
            print(f"  {path}:{line}: {linecache.getline(path, line).strip()}")


if __name__ == "__main__":
    main()
