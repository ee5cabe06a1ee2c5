"""Copies of tagged records over dirty memory, read only under their tags.

The bytes of an inactive member are arbitrary, so they are often no valid value
of its type.  A transformation goes wrong here if it loads or stores them with
that type where the source does not.
"""

from ..control import LOCALS, RESULT, wrap_in_braces
from ..scope import Scope
from ..tagged_types import create_tagged_type

RECORD_COUNT = 4


def generate_read(scope, member, record):
    is_set, value = (text.replace("@", record) for text in (member.is_set, member.value))
    other = scope.generate_value()
    return "h = MIX (h, %s);" % scope.rng.choice([
        f"!({is_set}) || {value}", f"!({is_set}) || {value}", f"{is_set} && {value}",
        f"{is_set} && !{value}", f"{is_set} ? (u64) {value} : {other}",
        f"{is_set} ? (bool) {value} : true", f"{is_set} && (u64) {value} < (u8) {other}",
        *(read.replace("@", record) for read in member.other_reads)])


def generate_write(scope, writes, record):
    write = scope.rng.choice(writes)
    return write.replace("@", record).replace("$", scope.rng.choice(["h", scope.generate_atom()]))


def generate_uses(scope, type, record):
    """Generate reads of RECORD, and perhaps a conditional write."""
    rng = scope.rng
    # Accesses to a single member matter most, as its type then decides the replacement's.
    members = rng.choice([type.members, *[type.members[:1]] * 3])
    lines = [generate_read(scope, rng.choice(members), record) for _ in range(rng.randint(1, 2))]
    if scope.flip_coin(.6):
        write = generate_write(scope, rng.choice(members).writes * 3 + type.resets, record)
        lines.insert(rng.randint(0, len(lines)), f"if ({scope.generate_condition()}) {{ {write} }}")
    return lines


def generate_copy(scope, type, index):
    """Generate the declaration of "copy" from list[INDEX]."""
    source = f"list[{index}]"
    return scope.rng.choice([f"{type.name} copy = {source};"] * 4 + [
        f"{type.name} copy; copy = {source};",
        f"{type.name} copy; memcpy ((void *) &copy, &{source}, sizeof copy);",
        f"{type.name} temporary = {source}, copy = temporary;",
        f"{type.name} copy = {scope.generate_condition()} ? {source} : list[1];"])


def generate_kernel_body(scope, type):
    rng = scope.rng
    loop_header = "for (int i = 0; i < count; i++)"
    index, loop_index = f"x0 % {RECORD_COUNT}", f"i % {RECORD_COUNT}"
    uses = generate_uses(scope, type, "copy")
    store = [f"list[x1 % {RECORD_COUNT}] = copy;"] * scope.flip_coin(.6)
    match rng.randrange(6):
        case 0:
            return [generate_copy(scope, type, index), *uses, *store]
        case 1:
            return [loop_header,
                    *wrap_in_braces([generate_copy(scope, type, loop_index), *uses, *store])]
        case 2:
            name = scope.program.define_function(
                "u64", f"{type.name} copy, u64 x0, u64 x1", [LOCALS, *uses, f"return {RESULT};"],
                rng.choice(["OPAQUE", "NOINLINE", "INLINE"]))
            return [loop_header, f"  h = MIX (h, {name} (list[{loop_index}], x0 + i, x1));"]
    if scope.flip_coin(.2):
        uses.append(f"if ((x0 >> i) & 1) copy = list[{loop_index}];")
    return [generate_copy(scope, type, index), loop_header, *wrap_in_braces(uses), *store]


def generate_tagged_copy(scope):
    program = scope.program
    type = create_tagged_type(program)
    kernel = program.define_function("u64", f"{type.name} *list, int count, u64 x0, u64 x1", [
        LOCALS, *generate_kernel_body(Scope(program), type), f"return {RESULT};"])
    initializers = [text for member in type.members for text in member.initializers]
    initializers += type.empty_initializers
    caller = program.define_function("u64", "u64 x0, u64 x1", [
        f"{type.name} list[{RECORD_COUNT}];",
        "fill_with_random_bytes (list, sizeof list, x0);",
        f"for (int i = 0; i < {RECORD_COUNT}; i++)",
        f"  switch ((x1 + i) % {len(initializers)}) {{",
        *(f"  case {number}: {text} break;".replace("@", "list[i]").replace("$", "(x0 >> i)")
          for number, text in enumerate(initializers)),
        "  }",
        f"u64 h = {kernel} (list, x0 % 7, x0 >> 3, x1);",
        f"for (int i = 0; i < {RECORD_COUNT}; i++)",
        *wrap_in_braces(f"if ({member.is_set}) h = MIX (h, (u64) {member.value});"
                        .replace("@", "list[i]") for member in type.members),
        "return h;"], "UNOPTIMIZED")
    return [f"h = MIX (h, {caller} ({scope.generate_atom()}, {scope.generate_atom()}));"]


WEIGHTS = {generate_tagged_copy: 4}
