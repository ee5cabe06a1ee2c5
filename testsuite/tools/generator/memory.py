"""Dataflow facts about memory, so that a program reads only what is defined."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from .layout import Type, get_byte_mask


class Facts(NamedTuple):
    """Dataflow facts about a byte range."""
    defined: int = 0  # a bit for each byte with a specified value
    valid: frozenset = frozenset()  # (offset, size) of valid bools and floats

    def __and__(self, other):
        return Facts(self.defined & other.defined, self.valid & other.valid)

    def __or__(self, other):
        return Facts(self.defined | other.defined, self.valid | other.valid)

    def shift_by(self, by):
        return Facts(self.defined << by,
                     frozenset((at + by, n) for at, n in self.valid))

    def get_range(self, offset, size):
        return Facts(self.defined >> offset & get_byte_mask(size),
                     frozenset((at - offset, n) for at, n in self.valid
                               if offset <= at <= offset + size - n))

    def remove_bytes(self, mask):
        return Facts(self.defined & ~mask,
                     frozenset((at, n) for at, n in self.valid
                               if not mask & self.defined & get_byte_mask(n, at)))

    def covers(self, other):
        return self & other == other


def get_initialized_facts(type):
    """Return the facts about a TYPE in which every member is initialized."""
    if type.is_scalar:
        return Facts(type.data, frozenset(
            [(0, type.size)] if type.kind in ("bool", "float") else []))
    facts = Facts()
    for member in type.members[:1 if type.kind == "union" else None]:
        facts |= get_initialized_facts(member.type).shift_by(member.offset)
    return facts


@dataclass(frozen=True)
class Lvalue:
    """An lvalue, which is one of its TARGETS: (variable, offset) pairs."""
    text: str
    type: Type
    targets: frozenset
    writable: bool = True
    allows_typed_pointer: bool = True  # a pointer of its type may be used to reach it
    has_address: bool = True
    clobbered_padding: frozenset = frozenset()  # (variable, padding that a store makes undefined)

    def get_member(self, suffix, members):
        outer = self.type
        in_memory = outer.kind != "vector" and members[0].type.kind != "bits"
        padding = outer.padding if outer.kind == "struct" else 0
        return replace(
            self, text=self.text + suffix, type=members[0].type,
            targets=frozenset((variable, offset + member.offset)
                              for variable, offset in self.targets
                              for member in members),
            allows_typed_pointer=(self.allows_typed_pointer and in_memory and not outer.packed
                                  and outer.kind != "union"),
            has_address=in_memory,
            clobbered_padding=self.clobbered_padding | {(variable, padding << offset)
                                                        for variable, offset in self.targets})

    def get_byte_range(self, offset, size):
        return replace(self, text=f"(char *) &{self.text} + {offset}",
                       type=Type("bytes", "int", size, 1), clobbered_padding=frozenset(),
                       targets=frozenset((variable, start + offset)
                                         for variable, start in self.targets))

    def overlaps(self, other, or_equals=True):
        return any(own_variable == other_variable and (or_equals or a != b)
                   and a < b + other.type.size and b < a + self.type.size
                   for own_variable, a in self.targets for other_variable, b in other.targets)


def create_variable(name, type, writable=True):
    return Lvalue(name, type, frozenset([(name, 0)]), writable)


def dereference(pointer, lvalues):
    """Return the target of POINTER, which holds the address of one of LVALUES."""
    return Lvalue(f"(*{pointer})",
                  lvalues[0].type,
                  frozenset().union(*(lvalue.targets for lvalue in lvalues)),
                  all(lvalue.writable for lvalue in lvalues),
                  clobbered_padding=frozenset().union(
                      *(lvalue.clobbered_padding for lvalue in lvalues)))


class Memory(dict):
    """Maps each variable to the facts that hold on every path."""

    def read(self, lvalue):
        first, *others = (self[variable].get_range(offset, lvalue.type.size)
                          for variable, offset in lvalue.targets)
        for facts in others:
            first &= facts
        return first.remove_bytes(lvalue.type.padding)

    def is_readable(self, lvalue):
        return self.read(lvalue).covers(get_initialized_facts(lvalue.type))

    def write(self, lvalue, facts, is_conditional=False):
        for variable, offset in lvalue.targets:
            old = self[variable]
            new = (old.remove_bytes(get_byte_mask(lvalue.type.size, offset))
                   | facts.shift_by(offset))
            self[variable] = (new & old if is_conditional or len(lvalue.targets) > 1
                              else new)
        for variable, padding in lvalue.clobbered_padding:
            self[variable] = self[variable].remove_bytes(padding)

    def meet(self, other):
        return Memory({variable: facts & other[variable]
                       for variable, facts in self.items() if variable in other})

    def covers(self, other):
        return all(self[variable].covers(facts)
                   for variable, facts in other.items())
