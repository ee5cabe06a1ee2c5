"""A source file of independent programs, each a function of its seed alone."""

import random
from pathlib import Path

from . import patterns
from .control import generate_entry_point
from .scope import Program


def generate_source_file(seeds, macros, cxx):
    """Return a program that prints a line "SEED CHECKSUM" for each of SEEDS."""
    headers, lines = set(), [Path(__file__).with_name("prelude.h").read_text()]
    for seed in seeds:
        program = Program(random.Random(seed), f"p{seed}_", macros, cxx, patterns.WEIGHTS)
        entry_point = generate_entry_point(program)
        headers |= program.headers
        lines += [*program.types.lines, *program.definitions, *entry_point]
    return "\n".join([*(f"#include <{header}>" for header in sorted(headers)), *lines,
                      "int main (void) {", "  map_page ();",
                      *(f"  run_program ({seed}, p{seed}_main);" for seed in seeds),
                      "}", ""])
