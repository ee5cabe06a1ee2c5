"""Seeded C functions of integers, with loops, switches and gotos.

They terminate and have no undefined behavior.  Each variable is used sparsely,
so that a result often depends on only some of the parameters.
"""

import random
import sys

PARAMETERS = {"p0": "int", "p1": "unsigned", "p2": "signed char", "p3": "unsigned short",
              "p4": "long long", "p5": "unsigned long long"}
LOCAL_TYPES = ["int", "int", "unsigned", "short", "unsigned char", "long long", "_Bool"]
LOCALS = ["v0", "v1", "v2", "v3"]
RECORD = """\
struct record { int key; unsigned low : 3; int middle : 11; short values[4]; };
"""


class Generator(random.Random):
    """Without HAS_LOOPS, functions are acyclic and also use floats."""

    def __init__(self, seed, has_loops):
        super().__init__(seed)
        self.has_loops = has_loops
        self.uses_memory = self.random() < .3
        self.counter_count = 0
        self.label_count = 0

    def choose(self, *choices):
        return self.choice(choices)

    def generate_variable(self):
        if self.uses_memory and self.random() < .3:
            return self.choose("r.key", "r.low", "r.middle",
                               f"r.values[{self.choice(LOCALS)} & 3]")
        return self.choice(LOCALS)

    def generate_operand(self):
        return self.choose(self.generate_variable(), self.generate_variable(),
                           self.choice(list(PARAMETERS)), f"({self.randrange(-3, 12)})")

    def generate_expression(self):
        left, right = self.generate_operand(), self.generate_operand()
        wrapping = self.choose("(unsigned)", "(unsigned long long)")
        if not self.has_loops and self.random() < .1:
            return self.choose(f"(int)((short){left} * 0.75 - (float)(signed char){right})",
                               f"((float){left} < (double){right} / 3)")
        return self.choose(
            left, f"{wrapping}{left} {self.choose('+', '-', '*')} {wrapping}{right}",
            f"{wrapping}{left} + 1", f"{left} {self.choose('&', '|', '^')} {right}",
            f"(short){left} {self.choose('+', '-', '*')} (short){right}",
            f"{left} {self.choose('/', '%')} (({right} & 7) + 2)",
            f"(short){left} {self.choose('/', '%')} -3",
            f"{left} >> ({right} & 7)", f"{wrapping}{left} << ({right} & 15)",
            f"(unsigned){left} << 5 | (unsigned){left} >> 27",
            f"~{left}", f"-(short){left}", f"__builtin_abs ((short){left})",
            f"{left} < {right} ? {left} : {right}", f"({self.generate_comparison()})")

    def generate_comparison(self):
        left, right = self.generate_operand(), self.generate_operand()
        return self.choose(f"{left} {self.choose('<', '<=', '>', '>=', '==', '!=')} {right}",
                           f"{left} < {right}", f"{left} & {1 << self.randrange(3)}")

    def generate_condition(self):
        text = self.generate_comparison()
        while self.random() < .25:
            text = f"({text}) {self.choose('&&', '||')} ({self.generate_comparison()})"
        return text

    def generate_switch(self, depth, is_in_loop):
        labels = ["case -3 ... -1:", "case 0:", "case 1:", "case 2 ... 3:", "case 4: case 6:",
                  "default:"]
        cases = [f"{label} {self.generate_block(depth, is_in_loop)}"
                 + self.choose(" break;", " break;", "")
                 for label in self.sample(labels, self.randrange(2, 5))]
        return f"switch ((int){self.generate_operand()} % 7) {{\n" + "\n".join(cases) + "}"

    def generate_loop(self, depth):
        self.counter_count += 1
        counter = f"i{self.counter_count}"
        body = self.generate_block(depth, True)
        if self.random() < .5:
            body = f"{{ {self.choice(LOCALS)} ^= {counter}; {body} }}"
        test = f"{counter}++ < ({self.generate_operand()} & 7)"
        return f"{counter} = 0; " + self.choose(f"while ({test}) {body}",
                                                f"do {body} while ({test});")

    def generate_jump(self, is_in_loop):
        jumps = [f"return {self.generate_operand()};"]
        jumps += ["break;", "continue;"] * 2 * is_in_loop
        if self.has_loops and self.label_count:
            jumps += [f"if (fuel-- > 0) goto l{self.randrange(self.label_count)};"]
        return f"if ({self.generate_condition()}) {{ {self.choice(jumps)} }}"

    def generate_statement(self, depth, is_in_loop):
        kind = self.random()
        if not depth or kind < .25:
            if self.random() < .2:
                return self.generate_jump(is_in_loop)
            return f"{self.generate_variable()} = {self.generate_expression()};"
        if kind < .55 and self.has_loops:
            return self.generate_loop(depth - 1)
        if kind < .75:
            return self.generate_switch(depth - 1, is_in_loop)
        return (f"if ({self.generate_condition()}) {self.generate_block(depth - 1, is_in_loop)}"
                + self.choose("", f" else {self.generate_block(depth - 1, is_in_loop)}"))

    def generate_block(self, depth, is_in_loop):
        return "{ " + "\n".join(self.generate_statement(depth, is_in_loop)
                                for _ in range(self.choose(1, 1, 2))) + " }"

    def generate_function(self, name):
        statement_count = self.randrange(1, 4)
        self.label_count = self.choose(0, statement_count)
        statements = [self.generate_statement(2, False) for _ in range(statement_count)]
        # Every function has a switch, and a loop if it may.
        statements.insert(self.randrange(statement_count),
                          self.generate_switch(1, False))
        if self.has_loops:
            statements.insert(self.randrange(statement_count), self.generate_loop(1))
        lines = [f"{self.choice(LOCAL_TYPES)} {local} = {self.randrange(5)};" for local in LOCALS]
        lines += [f"int i{index + 1};" for index in range(self.counter_count)]
        lines += ["int fuel = 5;"] + ["struct record r = { 1 };"] * self.uses_memory
        lines += [f"l{index}: {statement}" for index, statement in enumerate(statements)]
        parameters = ", ".join(f"{type_name} {name}" for name, type_name in PARAMETERS.items())
        return (f"long long\n{name} ({parameters})\n{{\n" + "\n".join(lines)
                + f"\nreturn {self.generate_expression()};\n}}\n")


def generate_source(seeds, has_loops=True):
    """Return a file that defines fSEED for each of SEEDS."""
    return RECORD + "".join(Generator(seed, has_loops).generate_function(f"f{seed}")
                            for seed in seeds)


if __name__ == "__main__":
    print(generate_source(map(int, sys.argv[1:])))
