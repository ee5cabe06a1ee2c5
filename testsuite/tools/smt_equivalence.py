"""Derive proof obligations from a function's SMT-LIB before and after a pass.

A symbol that both sides define in the same block is shared.  If its two terms
differ, they must be proved equal wherever that block is reached; later terms
then use one symbol for both.  That covers results, memory states, the inputs of
calls, and what enters and repeats each loop.  Other symbols are named by a hash
of their term, so code that the pass left alone gives no obligation.

A block whose undefined behavior differs must not be undefined unless the
original was: in that block, in one that was merged into it, or in a dominator.
"""

import hashlib
import json
import re
from typing import NamedTuple

SYMBOL = re.compile(r"\bf\d+\.([\w.]+)")
CANONICAL_SYMBOL = re.compile(r"\b(?:shared|term|unmatched)\.[\w.]+")
SORT = r"(\(_ BitVec \d+\)|\w+)"
DEFINITION = re.compile(rf"\(define-fun f\d+\.(\S+) \(\) {SORT} (.*)\)")
DECLARATION = re.compile(rf"\(declare-const f\d+\.(\S+) {SORT}\) ; (.*)")
# The meaning of these depends on the shape of the CFG, or on their numbering.
PRIVATE_ROLES = ("gate.", "guard.", "edge.", "undefined.", "unsupported.")
CONTROL_ROLES = ("reach.", "enter.", "repeat.")
EXTRA_PRELUDE = """\
(declare-const witness Address)
(declare-fun abstract.read (Address Address) Bool)
(declare-fun abstract.modify (Address Address) Bool)
(define-fun abstract.write ((a Address) (n Address)) Bool
  (and (abstract.read a n) (abstract.modify a n)))
"""
# A variable that the pass adds, the dummy of a masked store, is writable, and its
# bytes are no part of the program's memory.
READABLE = re.compile(r"\(assert \(can\.read (\S+) (\(_ bv\d+ \d+\))\)\)")
PRIVATE_STORAGE = r"(assert (can.write \1 \2))(assert (bvuge (bvsub witness \1) \2))"
GLOBAL_REASONS = ("parameter", "entry memory", "uninitialized", "address")


class Symbol(NamedTuple):
    sort: str
    term: str | None  # None for a free constant.
    reason: str | None
    block: int | None
    axioms: list[str]


class Function:
    """One function's section of an export."""

    def __init__(self, section):
        header, *lines = section.rstrip("\n").split("\n")
        self.record = json.loads(header[2:])
        self.symbols, self.dominators, self.cycles, self.texts = {}, {}, set(), {}
        block = None
        for line in lines:
            if line.startswith(";"):
                record = json.loads(line[2:])
                if "cycle" in record:
                    block = record["cycle"]
                    self.cycles.add(block)
                else:
                    block = record["block"]
                    self.dominators[block] = record.get("dominator")
            elif match := DEFINITION.fullmatch(line):
                self.symbols[match[1]] = Symbol(match[2], match[3], None, block, [])
            elif match := DECLARATION.fullmatch(line):
                record = json.loads(match[3])
                reason, self.texts[match[1]] = record["free"], record.get("text")
                self.symbols[match[1]] = Symbol(match[2], None, reason,
                                                None if reason in GLOBAL_REASONS else block, [])
            else:
                self.symbols[next(reversed(self.symbols))].axioms.append(line)

    def get_edges(self):
        return {tuple(map(int, name.split(".")[1:])) for name in self.symbols
                if name.startswith("edge.")}

    def get_dominators(self, block):
        """Yield BLOCK and its dominators."""
        while block is not None:
            yield block
            block = self.dominators[block]


class Obligation(NamedTuple):
    subject: str
    violation: str  # A term that must be unsatisfiable,
    assumptions: list[str]  # given these, which say that the original is defined.


class UnsupportedError(Exception):
    """The pass did something that the method cannot check."""


class MismatchError(Exception):
    """The pass added or removed an effect."""


class Comparison:
    def __init__(self, before, after):
        self.before, self.after = before, after
        # Each deleted block was merged into its nearest remaining dominator.
        self.merged_into = {block: next(dominator for dominator in before.get_dominators(block)
                                        if dominator in after.dominators)
                            for block in before.dominators if block not in after.dominators}
        self.bypassed = self.find_bypassed_blocks()
        self.table = {}  # Canonical symbols, each after those that it uses.
        self.before_names, self.before_terms = self.canonicalize(before, "before")
        self.after_names, self.after_terms = self.canonicalize(after, "after")
        self.order = {symbol: index for index, symbol in enumerate(self.table)}

    def find_bypassed_blocks(self):
        """Return the blocks that a converted region no longer leads to.  Other edges
        still do, so they are reached less often and must have no effect."""
        new_edges = self.after.get_edges()
        return {destination for source, destination in self.before.get_edges()
                if destination in self.after.dominators
                and (self.merged_into.get(source, source), destination) not in new_edges
                and self.after.symbols[f"undefined.{destination}"].term == "false"}

    def is_shared(self, name):
        old, new = self.before.symbols.get(name), self.after.symbols.get(name)
        return (old and new and not name.startswith(PRIVATE_ROLES)
                and old.block not in self.bypassed
                and (old.sort, old.reason, old.block) == (new.sort, new.reason, new.block))

    def canonicalize(self, function, side):
        """Return the canonical symbol, and the canonical term, of each symbol."""
        names, terms = {}, {}

        def substitute(text):
            return SYMBOL.sub(lambda match: names[match[1]], text)

        for name, symbol in function.symbols.items():
            terms[name] = symbol.term and substitute(symbol.term)
            if name.startswith("literal."):
                names[name] = "shared.literal." + compute_hash(function.texts[name])
            elif self.is_shared(name) or symbol.reason in GLOBAL_REASONS:
                names[name] = "shared." + name
            elif symbol.term:
                names[name] = "term." + compute_hash(terms[name])
            else:
                names[name] = f"unmatched.{side}.{name}"
            axioms = list(map(substitute, symbol.axioms))
            if symbol.reason == "address" and name not in self.before.symbols:
                axioms += [READABLE.sub(PRIVATE_STORAGE, axiom) for axiom in axioms]
            self.table.setdefault(names[name], symbol._replace(term=terms[name], axioms=axioms))
        return names, terms

    def check_structure(self):
        if self.before.cycles != self.after.cycles:
            raise UnsupportedError("the loops differ")
        for function in self.before, self.after:
            for name, symbol in function.symbols.items():
                if self.is_shared(name):
                    continue
                if symbol.reason == "loop-carried":
                    raise UnsupportedError("the loop-carried values differ")
                if symbol.reason in ("call", "asm", "volatile") or (
                        name.startswith("effect.") and not is_prefetch(function, name)):
                    raise MismatchError(f"only one side has the effect {name}")

    def assume_defined(self, blocks):
        return [f"(not (and {self.before_names[f'reach.{block}']} "
                f"{self.before_names[f'undefined.{block}']}))"
                for block in blocks if self.before_terms[f"undefined.{block}"] != "false"]

    def get_obligations(self):
        self.check_structure()
        before, after = self.before, self.after
        blocks, merged_into = list(before.dominators), self.merged_into
        for name, symbol in after.symbols.items():
            old_term, new_term = self.before_terms.get(name), self.after_terms[name]
            if old_term == new_term:
                continue
            block = symbol.block
            if name.startswith("undefined.") and new_term != "false":
                roots = [root for root in after.get_dominators(block) if root in blocks]
                merged = [other for other, root in merged_into.items() if root == roots[0]]
                yield Obligation(f"no new undefined behavior in block {block}",
                                 f"(and {self.after_names[f'reach.{block}']} {new_term})",
                                 self.assume_defined(roots + merged))
            elif self.is_shared(name):
                is_on_back_edge = name.startswith("repeat.") or name.endswith(".next")
                role = "repeat" if is_on_back_edge else "reach"
                condition = "true" if name.startswith(CONTROL_ROLES) else (
                    self.before_names[f"{role}.{block}"])
                earlier = blocks if is_on_back_edge else blocks[:blocks.index(block)]
                yield Obligation(name,
                                 f"(and {condition} {differ(symbol.sort, old_term, new_term)})",
                                 self.assume_defined(filter(merged_into.__contains__, earlier)))

    def build_query(self, assertions, is_exact):
        """Return commands that assert ASSERTIONS, and whether they use a value that
        only one side has.  Unless IS_EXACT, shared values are left free, and the
        validity of accesses is uninterpreted."""
        commands, worklist = {}, CANONICAL_SYMBOL.findall(" ".join(assertions))
        while worklist:
            name = worklist.pop()
            if name in commands:
                continue
            symbol = self.table[name]
            is_value = name.startswith("shared.") and symbol.sort != "Bool"
            if not symbol.term:
                command = f"(declare-const {name} {symbol.sort})" + "".join(symbol.axioms)
            elif is_value and not is_exact:
                command = f"(declare-const {name} {symbol.sort})"
            else:
                # z3 4.8 takes quadratic time over a chain of define-fun commands.
                command = (f"(declare-const {name} {symbol.sort})(assert (= {name} {symbol.term}))"
                           + "".join(symbol.axioms))
            commands[name] = command
            worklist += CANONICAL_SYMBOL.findall(command)
        lines = [commands[name] for name in sorted(commands, key=self.order.get)]
        text = "\n".join(lines + [f"(assert {term})" for term in assertions])
        return (text if is_exact else text.replace("(can.", "(abstract."),
                any(name.startswith("unmatched.") for name in commands))


def compute_hash(text):
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def differ(sort, first, second):
    """Return a term that holds if FIRST and SECOND differ; memory does so at some address."""
    if sort == "Memory":
        first, second = f"(select {first} witness)", f"(select {second} witness)"
    return f"(distinct {first} {second})"


def is_prefetch(function, input_name):
    owner = input_name.rpartition(".")[0] + "."
    return any(function.texts.get(used) == "__builtin_prefetch"
               for name, symbol in function.symbols.items() if name.startswith(owner)
               for used in SYMBOL.findall(symbol.term))


def parse_export(text):
    """Return the prelude of the export TEXT, and a comparison for each run of the pass."""
    prelude, *sections = re.split(r'(?m)^(?=; \{"function")', text)

    def strip_prefixes(section):
        return SYMBOL.sub(r"\1", section.partition("\n")[2])

    return prelude + EXTRA_PRELUDE, [
        Comparison(Function(before), Function(after))
        for before, after in zip(sections[::2], sections[1::2], strict=True)
        if strip_prefixes(before) != strip_prefixes(after)]
