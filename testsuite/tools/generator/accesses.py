"""Statements that declare, read, write, copy and point at memory."""

import re

from .layout import get_byte_mask
from .memory import Facts, get_initialized_facts, dereference, create_variable
from .scope import convert_to_u64, require


def generate_declaration(scope, type=None):
    program, rng = scope.program, scope.rng
    type = type or rng.choice(program.types.aggregates * 4 + program.types.scalars)
    name = program.create_name("v")
    facts, writable = get_initialized_facts(type), True
    text = f"{type.name} {name}"
    style = rng.randrange(8)
    if style == 0:
        text, facts = f"{text};", Facts()
    elif style == 1:
        text += f"; memset (&{name}, 0, sizeof {name});"
        facts |= Facts(get_byte_mask(type.size))
    elif style == 2:
        writable = scope.flip_coin(.5)
        text = f"{'const ' * (not writable)}{text} = {scope.generate_initializer(type, True)};"
    elif style == 3:
        text += f"; memcpy (&{name}, last_bytes ({type.size}), {type.size});"
        facts = Facts(get_byte_mask(type.size))
    else:
        text += f" = {scope.generate_initializer(type, False)};"
    scope.memory[name] = facts
    scope.lvalues.append(create_variable(name, type, writable))
    return [text]


def declare_variable(scope, type):
    """Return a new initialized variable of TYPE, and its declaration."""
    name = scope.program.create_name("v")
    text = f"{type.name} {name} = {scope.generate_initializer(type, False)};"
    scope.memory[name] = get_initialized_facts(type)
    return create_variable(name, type), text


def generate_load(scope):
    return [f"{scope.choose_scalar()} += {scope.generate_load()};"]


def generate_checksum(scope, lvalue):
    """Return statements that fold the defined members of LVALUE into the checksum."""
    if not scope.memory.read(lvalue).defined:
        return []
    if lvalue.type.is_scalar:
        readable = scope.memory.is_readable(lvalue)
        return [f"h = MIX (h, {convert_to_u64(lvalue)});"] if readable else []
    members = lvalue.type.members
    return [line for member in scope.rng.sample(members, min(len(members), 5))
            for line in generate_checksum(scope, lvalue.get_member(member.suffix, [member]))]


def generate_store(scope):
    lvalue = scope.choose_lvalue(lambda lvalue: lvalue.writable and lvalue.type.is_scalar)
    text = f"{lvalue.text} = {scope.generate_conversion(lvalue.type)};"
    scope.memory.write(lvalue, get_initialized_facts(lvalue.type),
                       is_conditional=lvalue.type.kind == "bits")
    return [text]


def generate_vector_arithmetic(scope):
    def predicate(lvalue):
        return (lvalue.type.kind == "vector" and scope.memory.is_readable(lvalue)
                and lvalue.type.members[0].type.kind == "int")
    target = scope.choose_lvalue(lambda lvalue: predicate(lvalue) and lvalue.writable)
    source = scope.choose_lvalue(lambda lvalue: predicate(lvalue) and lvalue.type is target.type)
    require(not source.overlaps(target, or_equals=False))
    scope.memory.write(target, get_initialized_facts(target.type))
    return [f"{target.text} += {source.text} << 1;"]


def is_assignable(lvalue):
    return lvalue.type.kind not in ("array", "bits")


def generate_copy(scope):
    source = scope.choose_lvalue(lambda lvalue: is_assignable(lvalue) and lvalue.type.members)
    target = scope.choose_lvalue(lambda lvalue: lvalue.writable and lvalue.type is source.type
                                 and lvalue.text != source.text
                                 and not lvalue.overlaps(source, or_equals=False))
    scope.memory.write(target, scope.memory.read(source))
    return [f"{target.text} = {source.text};"]


def generate_copy_to_new(scope):
    source = scope.choose_lvalue(lambda lvalue: is_assignable(lvalue) and lvalue.type.members)
    name = scope.program.create_name("v")
    scope.memory[name] = scope.memory.read(source)
    scope.lvalues.append(create_variable(name, source.type))
    return [f"{source.type.name} {name} = {source.text};"]


def generate_copy_chain(scope):
    """Copy through a local while the source may change."""
    lines = generate_copy_to_new(scope)
    middle = scope.lvalues.pop()
    if scope.flip_coin(.6):
        lines += scope.rng.choice([generate_store, generate_copy, generate_memset])(scope)
    target = scope.choose_lvalue(lambda lvalue: lvalue.writable and lvalue.type is middle.type)
    scope.memory.write(target, scope.memory.read(middle))
    return lines + [f"{target.text} = {middle.text};"]


def choose_byte_range(scope, size=None, writable=False, defined=False):
    rng = scope.rng
    lvalue = scope.choose_lvalue(lambda lvalue: lvalue.has_address
                                 and lvalue.type.size >= (size or 2)
                                 and (lvalue.writable or not writable))
    size = size or min(lvalue.type.size, rng.choice(
        [1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 24, lvalue.type.size, lvalue.type.size]))
    offset = rng.choice([0, rng.randint(0, lvalue.type.size - size)])
    byte_range = lvalue.get_byte_range(offset, size)
    require(not defined or scope.memory.is_readable(byte_range))
    return byte_range


def generate_length(scope, byte_range):
    """Return a length up to the size of BYTE_RANGE, and whether it may be less."""
    if byte_range.type.size <= 24 and scope.flip_coin(.25):
        return f"{scope.generate_atom()} % {byte_range.type.size + 1}", True
    return str(byte_range.type.size), False


def record_byte_write(scope, byte_range, facts, is_conditional):
    scope.memory.write(byte_range, Facts(facts.defined) if is_conditional else facts,
                       is_conditional)


def generate_memcpy(scope):
    target = choose_byte_range(scope, writable=True)
    source = choose_byte_range(scope, target.type.size)
    count, is_conditional = generate_length(scope, target)
    function = "memmove" if source.overlaps(target) or scope.flip_coin(.2) else "memcpy"
    record_byte_write(scope, target, scope.memory.read(source), is_conditional)
    return [f"{function} ({target.text}, {source.text}, {count});"]


def generate_memset(scope):
    target = choose_byte_range(scope, writable=True)
    count, is_conditional = generate_length(scope, target)
    byte = scope.rng.choice(["0", "0xa5", f"(int) {scope.generate_value()}"])
    record_byte_write(scope, target, Facts(target.type.data), is_conditional)
    return [f"memset ({target.text}, {byte}, {count});"]


def generate_page_end_copy(scope):
    target = choose_byte_range(scope, writable=True)
    count, is_conditional = generate_length(scope, target)
    record_byte_write(scope, target, Facts(target.type.data), is_conditional)
    return [f"memcpy ({target.text}, last_bytes ({count}), {count});"]


def generate_short_copy(scope):
    size = scope.rng.choice([4, 8, 8, 16])
    name, count = scope.program.create_name("w"), scope.program.create_name("n")
    element, lanes = ("u64", size // 8) if size > 4 else ("u32", 1)
    call = scope.rng.choice([f"memcpy ({name}, last_bytes ({count}), {count})"] * 2
                            + [f"memset ({name}, (int) {scope.generate_atom()}, {count})"])
    return [f"{element} {name}[{lanes}] = {{ {scope.rng.choice(['0', '~0u'])} }};",
            f"size_t {count} = {scope.generate_atom()} % {size + scope.rng.randrange(2)};",
            f"{call}; h = MIX (MIX (h, {name}[0]), {name}[{lanes - 1}]);"]


def generate_memcmp(scope):
    left = choose_byte_range(scope, defined=True)
    right = choose_byte_range(scope, left.type.size, defined=True)
    return [f"h = MIX (h, memcmp ({left.text}, {right.text}, {generate_length(scope, left)[0]})"
            f" {scope.rng.choice(['==', '!=', '<', '>'])} 0);"]


def generate_punned_access(scope):
    size = scope.rng.choice([1, 2, 4, 8])
    stores = scope.flip_coin(.5)
    byte_range = choose_byte_range(scope, size, writable=stores, defined=not stores)
    text = f"*(any{8 * size} *) ({byte_range.text})"
    if not stores:
        return [f"h = MIX (h, {text});"]
    text += f" = {scope.generate_value()};"
    scope.memory.write(byte_range, Facts(byte_range.type.data))
    return [text]


def choose_pointees(scope, count):
    lvalues = [scope.choose_lvalue(lambda lvalue: lvalue.allows_typed_pointer)]
    while len(lvalues) < count:
        lvalues.append(scope.choose_lvalue(lambda lvalue: lvalue.allows_typed_pointer
                                           and lvalue.type is lvalues[0].type))
    require(len({lvalue.targets for lvalue in lvalues}) > 1 or count == 1)
    return lvalues


def format_address(lvalue):
    cast = "" if lvalue.writable else f"({lvalue.type.name} *) "
    return cast + "&" + re.sub(r"^\((\*\w+)\)$", r"\1", lvalue.text)


def generate_pointer_select(scope):
    lvalues = choose_pointees(scope, scope.rng.choice([1, 2, 2, 2, 3]))
    name = scope.program.create_name("p")
    choice = "".join(f"{scope.generate_condition()} ? {format_address(lvalue)} : "
                     for lvalue in lvalues[1:]) + format_address(lvalues[0])
    scope.lvalues.append(dereference(name, lvalues))
    return [f"{lvalues[0].type.name} *{name} = {choice};"]


def generate_pointer_pair(scope):
    """Declare two pointers, perhaps in a struct, for generate_pointer_swap."""
    lvalues = choose_pointees(scope, 2)
    type, name = lvalues[0].type.name, scope.program.create_name("p")
    first, second = map(format_address, lvalues)
    if scope.flip_coin(.6):
        pair = f"{name}a", f"{name}b"
        text = f"{type} *{name}a = {first}, *{name}b = {second};"
    else:
        pair = f"{name}.a", f"{name}.b"
        text = (f"struct {{ {type} *a; int n; {type} *b; }} "
                f"{name}o = {{ {first}, 1, {second} }}, {name} = {name}o;")
    scope.lvalues += [dereference(pointer, lvalues) for pointer in pair]
    scope.pointer_pairs.append((type, *pair))
    return [text]


def generate_pointer_swap(scope):
    require(scope.pointer_pairs)
    type, first, second = scope.rng.choice(scope.pointer_pairs)
    return [f"{{ {type} *t = {first}; {first} = {second}; {second} = t; }}"]


def generate_address_escape(scope):
    lvalue, = choose_pointees(scope, 1)
    name = scope.program.create_name(scope.program.prefix + "escaped")
    scope.program.definitions.append(f"static void *{name};")
    scope.escaped.append(dereference(f"({lvalue.type.name} *) {name}", [lvalue]))
    return [scope.rng.choice([f"store_pointer (&{name}, {format_address(lvalue)});",
                              f"{name} = {format_address(lvalue)};",
                              f"{name} = return_pointer ({format_address(lvalue)});"])]


def generate_nullable_load(scope):
    lvalue = scope.choose_lvalue(lambda lvalue: lvalue.allows_typed_pointer
                                 and lvalue.type.is_scalar and scope.memory.is_readable(lvalue))
    name = scope.program.create_name("p")
    return [
        f"{lvalue.type.name} *{name} = {scope.generate_condition()}"
        f" ? {format_address(lvalue)} : 0;",
        f"{scope.choose_scalar()} ^= {name} ? {convert_to_u64(dereference(name, [lvalue]))}"
        f" : {scope.generate_value()};"]


def generate_guarded_store(scope):
    """Generate a conditional store that faults if it is speculated."""
    name, taken = scope.program.create_name("v"), scope.program.create_name("c")
    return [
        f"u32 {name} = (u32) {scope.generate_value()};",
        f"bool {taken} = {scope.generate_condition()};",
        f"u32 *{name}p = {taken} ? &{name} : (u32 *) last_bytes (4);",
        f"if ({taken}) *{name}p += (u32) {scope.generate_value()};",
        f"h = MIX (h, *{name}p + {name});"]


SCALAR_ACCESSES = {generate_load: 3, generate_store: 5}
