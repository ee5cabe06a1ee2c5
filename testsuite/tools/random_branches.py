"""Print a seeded C program of small branches, to test if-conversion.

It has no undefined behaviour and prints one checksum.  Most arms can be
speculated, so that their regions are converted.
"""

import random
import sys

SCALARS = ["a", "b", "c", "d", "s", "t", "h", "w"]

PROLOGUE = """\
#include <stdio.h>
struct record { int key, size; short tag; unsigned flag : 3; };
unsigned table[16], other[16], global = 7;
struct record records[8];
"""

LOCALS = """\
  unsigned a = x, b = y, c = x ^ y, d = 3, fuel = 40, i = 0;
  int s = x % 1000, t = (int)(y % 64) - 32;
  unsigned char h = x >> 8;
  unsigned long long w = y;
  double f = x % 16, g = y % 16;
  unsigned *p = table + 4, *q = other + 4;
  struct record *r = records, *u = records + 5;"""

EPILOGUE = """\
int main (void)
{
  unsigned long long seed = 1, sum = 0;
  for (int i = 0; i < 3000; i++) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    unsigned x = seed >> 32, y = seed >> 20;
    if (i %% 3 == 0) x %%= 8, y %%= 8;
    table[i %% 16] ^= x;
    records[i %% 8].key ^= y;
%s
    sum += table[x %% 16] + other[y %% 16] + records[x %% 8].key
           + records[y %% 8].tag + records[i %% 8].flag + global
           + records[i %% 8].size;
  }
  printf ("%%llu\\n", sum);
}
"""


class Generator(random.Random):
    def choose_one(self, *choices):
        return self.choice(choices)

    def generate_value(self):
        return self.choose_one(*SCALARS, "x", "y", f"{self.randrange(9)}u")

    def generate_expression(self):
        left, right = f"(unsigned){self.generate_value()}", self.generate_value()
        return self.choose_one(
            right, right, f"{left} + {right}", f"{left} - {right}",
            f"{left} ^ {right}", f"{left} * {right}", f"{left} | {right}",
            f"{left} >> ({right} & 31)", f"{left} / 3", "global",
            f"({self.generate_comparison()} ? {left} : {right})", f"({self.generate_comparison()})")

    def generate_comparison(self):
        left, right = self.generate_value(), self.generate_value()
        return self.choose_one(
            f"{left} < {right}", f"{left} >= {right}", f"{left} == {right}",
            f"({left} & {1 << self.randrange(4)})", f"{left} % 8 < 3",
            "f == g", "f < g", "p < table + 8", "table[a % 16] < b")

    def generate_condition(self):
        text = self.generate_comparison()
        while self.random() < 0.3:
            text = f"({text} {self.choose_one('&&', '||')} {self.generate_comparison()})"
        return text

    def generate_assignment(self):
        name = self.choice(SCALARS)
        if self.random() < 0.7:
            return f"{name} = {self.generate_expression()};"
        return self.choose_one(
            f"d {self.choose_one('+', '-', '^', '|', '&', '*')}= {self.generate_value()};",
            "f = g;", "g = 2.5;", "p = table + 2 + a % 12;", "q = p;",
            "r = u;", "u = records + b % 8;", "if (s < 99999) s = s + 77;",
            "if (t > -99999) t = t < 0 ? -t : t - 5;",
            "if (a < 32) b = b << a;", "if (c) a = a / c;")

    def generate_access(self, access_kind):
        value, index = self.generate_expression(), f"(unsigned){self.generate_value()}"
        pointer, record = self.choose_one("p", "q"), self.choose_one("r", "u")
        return [f"table[{index} % 16] = {value};",
                f"{pointer}[{self.randrange(-2, 3)}] = {value};",
                f"*{record} = records[{index} % 8];",
                f"{record}->tag = {value};", f"{record}->flag = {value};",
                f"records[{index} % 8].key = {value};",
                f"{self.choice(SCALARS)} = {pointer}[{self.randrange(3)}] + 1;",
                f"{self.choice(SCALARS)} = other[{index} % 16];",
                f"s = {record}->{self.choose_one('key', 'size')} % 999;",
                f"{record}->{self.choose_one('key', 'size')} = {value};"][access_kind]

    def generate_arm(self, depth, accesses):
        """Return statements in which nearly every path executes ACCESSES."""
        if depth and self.random() < 0.4:
            return self.generate_branch(depth - 1, accesses)
        statements = [self.generate_assignment() for _ in range(self.randrange(3))]
        statements += [self.generate_access(access_kind) for access_kind in accesses
                       if self.random() < 0.97]
        if self.random() < 0.03:
            statements.insert(0, f"l{self.labels}: ;")
            self.labels += 1
        return "{ " + " ".join(statements) + " }"

    def generate_branch(self, depth, accesses):
        if self.random() < 0.75:
            return (f"{{ if ({self.generate_condition()}) {self.generate_arm(depth, accesses)}\n"
                    f"  else {self.generate_arm(depth, accesses)} }}")
        labels = ["case -3 ... -1:", "case 0:", "case 1:", "case 2 ... 4:",
                  "case 5: case 7:", "default:"]
        cases = [f"{label} {self.generate_arm(depth, accesses)}"
                 + (" break;" if accesses or self.random() < 0.7 else "")
                 for label in self.sample(labels, self.randrange(2, 6))]
        return (f"{{ switch ((int){self.generate_value()} % 8) {{\n  "
                + "\n  ".join(cases) + " } }")

    def generate_statement(self):
        accesses = [self.randrange(10) for _ in range(self.choose_one(0, 0, 1, 2, 3))]
        text = self.generate_branch(2, accesses)
        return self.choose_one(
            text, text, text,
            f"for (i = 0; i < y % 5; i++) {{ b += table[i]; {text} }}",
            f"while (a < b && b < 999) {{ c = (a + b) / 2;"
            f" if (table[c % 16] < x) a = c + 1; else b = c; }} {text}",
            f"{text} if ({self.generate_comparison()} && fuel && fuel--)"
            f" goto l{self.randrange(self.labels)};")

    def generate_function(self, number):
        count = self.labels = self.randrange(1, 6)
        body = "\n".join(f" l{i}: {self.generate_statement()}" for i in range(count))
        return (f"__attribute__ ((noinline)) unsigned\n"
                f"f{number} (unsigned x, unsigned y)\n{{\n{LOCALS}\n{body}\n"
                "  return a + 3 * b + 5 * c + 7 * d + 9u * s + 11u * t + h + w"
                " + (unsigned)(f + 2 * g) + *p + *q + r->key;\n}\n")


def generate_program(seed, function_count=12):
    generator = Generator(seed)
    calls = "\n".join(f"    sum = sum * 31 + f{i} (x, y);"
                      for i in range(function_count))
    return (PROLOGUE + "".join(map(generator.generate_function, range(function_count)))
            + EPILOGUE % calls)


if __name__ == "__main__":
    print(generate_program(int(sys.argv[1])))
