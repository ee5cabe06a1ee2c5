"""The state of generation inside one block, and its expressions."""

import copy
import itertools

from .layout import Types
from .memory import Memory


class NotApplicable(Exception):
    """The statement being generated is not valid in this scope."""


def require(condition):
    if not condition:
        raise NotApplicable


class Program:
    def __init__(self, rng, prefix, macros, cxx, patterns):
        self.rng = rng
        self.prefix = prefix
        self.macros = macros
        self.cxx = cxx
        self.patterns = patterns
        self.types = Types(rng, prefix, macros)
        self.headers = set()
        self.definitions = []
        self.memory = Memory()
        self.numbers = itertools.count()

    def create_name(self, letter):
        return f"{letter}{next(self.numbers)}"

    def define_function(self, result_type, parameters, body, attributes="OPAQUE"):
        """Define a function with the lines BODY, and return its name."""
        name = self.create_name(self.prefix + "f")
        self.definitions.append("\n".join([
            f"static {attributes} {result_type}", f"{name} ({parameters})", "{",
            *(f"  {line}" for line in body if line), "}"]))
        return name


class Scope:
    def __init__(self, program):
        self.program = program
        self.rng = program.rng
        self.lvalues = []
        self.escaped = []  # lvalues that any function can access
        self.counters = []  # (name, bound) of the enclosing loops
        self.pointer_pairs = []
        self.invariants = Memory()  # facts that no statement may invalidate
        self.depth = 0
        self.in_loop = False
        self.may_throw = False
        self.pure = False
        self.weights = None  # the statements to choose from, if not all
        self.index_probability = .15

    @property
    def memory(self):
        return self.program.memory

    def create_nested(self, preserve_facts=False, **changes):
        inner = copy.copy(self)
        for name in ("lvalues", "escaped", "counters", "pointer_pairs"):
            setattr(inner, name, list(getattr(self, name)))
        inner.depth += 1
        if preserve_facts:
            inner.invariants = Memory(self.memory)
        vars(inner).update(changes)
        return inner

    def create_restricted(self, lvalues, weights, **changes):
        """Return a scope with LVALUES and at most one other, and the statements in WEIGHTS."""
        others = self.rng.sample(self.lvalues, min(len(self.lvalues), self.flip_coin(.4)))
        return self.create_nested(lvalues=others + lvalues, weights=weights, **changes)

    def flip_coin(self, probability):
        return self.rng.random() < probability

    def generate_index(self, count):
        counters = [name for name, bound in self.counters if bound <= count]
        if counters and self.flip_coin(.8):
            return self.rng.choice(counters)
        return f"{self.generate_atom()} % {count}"

    def choose_member(self, lvalue):
        members = lvalue.type.members
        if (lvalue.type.kind in ("array", "vector")
                and self.flip_coin(self.index_probability * (4 if self.counters else 1))):
            return lvalue.get_member(f"[{self.generate_index(len(members))}]", members)
        member = self.rng.choice(members)
        return lvalue.get_member(member.suffix, [member])

    def choose_lvalue(self, predicate):
        """Return a random lvalue for which PREDICATE is true."""
        roots = self.lvalues + self.escaped
        require(roots)
        for _ in range(12):
            path = [self.rng.choice(roots + roots[-2:])]
            while not path[-1].type.is_scalar:
                path.append(self.choose_member(path[-1]))
            candidates = [lvalue for lvalue in path if predicate(lvalue)]
            if candidates:
                return self.rng.choice(candidates)
        raise NotApplicable

    def choose_scalar(self):
        return f"x{self.rng.randrange(3)}"

    def generate_atom(self):
        if self.counters and self.flip_coin(.2):
            return f"({self.choose_scalar()} >> {self.rng.choice(self.counters)[0]} % 8)"
        return self.rng.choice([self.choose_scalar(), self.choose_scalar(),
                                f"({self.choose_scalar()} >> {self.rng.randrange(24)})"])

    def generate_load(self):
        return convert_to_u64(self.choose_lvalue(lambda lvalue: lvalue.type.is_scalar
                                                 and self.memory.is_readable(lvalue)))

    def generate_value(self, depth=1):
        """Return an expression of type u64 with no side effect."""
        if depth and self.flip_coin(.4):
            operator = self.rng.choice("+-^*&|+^")
            return f"({self.generate_value(depth - 1)} {operator} {self.generate_value(depth - 1)})"
        if self.flip_coin(.2):
            return f"{self.rng.getrandbits(self.rng.choice([1, 3, 8, 32, 64]))}ull"
        try:
            return self.generate_load() if self.flip_coin(.5) else self.generate_atom()
        except NotApplicable:
            return self.generate_atom()

    def generate_condition(self):
        rng = self.rng
        if self.flip_coin(.2):
            return (f"({self.generate_condition()} {rng.choice(['&&', '||'])} "
                    f"{self.generate_condition()})")
        cast = rng.choice(["(u8)", "(s32)", "(u32)", "(s64)", "(float) (s8)"])
        return rng.choice([
            f"({self.generate_atom()} & {1 << rng.randrange(6)})",
            f"({self.generate_atom()} % {rng.randint(2, 4)} == 0)",
            f"({cast} {self.generate_value(0)} {rng.choice(['<', '>='])} "
            f"{cast} {self.generate_value(0)})",
            f"UNLIKELY ({self.generate_atom()} % 4 == 1)"])

    def generate_conversion(self, type, constant=False):
        value = f"{self.rng.getrandbits(32)}u" if constant else self.generate_value()
        if type.kind == "float":
            return f"({type.name}) (s8) {value}"
        return f"({type.name}) ({value}{' & 1' * (type.kind == 'bool')})"

    def generate_initializer(self, type, constant):
        if type.is_scalar:
            return self.generate_conversion(type, constant)
        # Later members are zero.
        count = 1 if type.kind == "union" else self.rng.choice([1, 8, 16, 16])
        return "{ %s }" % ", ".join(self.generate_initializer(member.type, constant)
                                    for member in type.members[:count])


def convert_to_u64(lvalue):
    return f"(u64) {'(s64) ' * (lvalue.type.kind == 'float')}{lvalue.text}"
