"""Branches, loops, calls and exceptions, and the choice of statements."""

from . import accesses
from .memory import Memory, get_initialized_facts, dereference, create_variable
from .scope import NotApplicable, Scope, require

LOCALS = "u64 x2 = x0 * 0x9e3779b97f4a7c15 >> 9, h = 0;"
RESULT = "MIX (MIX (MIX (h, x0), x1), x2)"


def try_generate(scope, generate):
    """Return the lines of GENERATE, or roll back its effects and return none."""
    program = scope.program
    before = scope.create_nested(depth=scope.depth)
    memory, definitions = Memory(program.memory), len(program.definitions)
    try:
        lines = generate(scope)
        require(program.memory.covers(scope.invariants))
        return lines
    except NotApplicable:
        vars(scope).update(vars(before))
        program.memory = memory
        del program.definitions[definitions:]
        return []


def generate_statements(scope, count):
    table = {**READS, **WRITES, **NESTING, **scope.program.patterns}
    table = {generate: weight for generate, weight in (scope.weights or table).items()
             if not (scope.pure and generate not in {**READS, **NESTING})
             and not (scope.depth > 3 + bool(scope.weights)
                      and generate in {**NESTING, **scope.program.patterns})}
    lines = []
    for _ in range(4 * count):
        new = try_generate(scope, scope.rng.choices(list(table), table.values())[0])
        lines += new
        count -= bool(new)
        if not count:
            break
    return lines


def generate_checksums(scope, lvalues):
    return [line for lvalue in lvalues for line in accesses.generate_checksum(scope, lvalue)]


def wrap_in_braces(lines):
    return ["{", *("  " + line for line in lines), "}"]


def generate_block(scope, first=(), last=lambda: []):
    outer_count = len(scope.lvalues)
    lines = [*first, *generate_statements(scope, scope.rng.randint(1, 3)), *last()]
    return wrap_in_braces(lines + generate_checksums(scope, scope.lvalues[outer_count:]))


def generate_alternatives(scope, count, exhaustive):
    before = Memory(scope.memory)
    after = None if exhaustive else before
    blocks = []
    for _ in range(count):
        scope.program.memory = Memory(before)
        blocks.append(generate_block(scope.create_nested()))
        after = scope.memory if after is None else after.meet(scope.memory)
    scope.program.memory = after
    return blocks


def generate_branch(scope):
    head = f"if ({scope.generate_condition()})"
    if scope.flip_coin(.5):
        return [head, *generate_alternatives(scope, 1, False)[0]]
    then, otherwise = generate_alternatives(scope, 2, True)
    return [head, *then, "else", *otherwise]


def generate_switch(scope):
    lines = [f"switch ({scope.generate_atom()} % 5) {{"]
    for case, body in enumerate(generate_alternatives(scope, 3, False)):
        lines += [f"case {case}:", *body, "break;"]
    return lines + ["}"]


def generate_guarded_value(scope):
    """Return a guard, and a value that may trap or overflow unless it holds."""
    a, b = scope.choose_scalar(), scope.choose_scalar()
    return scope.rng.choice([(scope.generate_condition(), scope.generate_value())] * 6 + [
        (f"({b} & 3)", f"{a} / ({b} & 3)"),
        (f"({b} & 1)", f"*(any32 *) (last_bytes (0) - 4 * ({b} & 1))"),
        (f"((u8) {b} < 64)", f"{a} << (u8) {b}"),
        (f"((s32) {a} < 0)", f"(u64) ((s32) {a} + 0x7fffffff)"),
        (f"((s32) {a} > 0)", f"(u64) -(s32) {a}"),
        (f"((s8) {b} > 0)", f"(u64) (s32) (1000.0 / (s8) {b})")])


def generate_scalar_branch(scope, depth=2):
    guard, value = generate_guarded_value(scope)
    then = f"{scope.choose_scalar()} = {value};"
    if depth and scope.flip_coin(.3):
        then += " " + generate_scalar_branch(scope, depth - 1)[0]
    otherwise = scope.rng.choice([
        "", f"{scope.choose_scalar()} += {scope.generate_value()};",
        generate_scalar_branch(scope, depth - 1)[0] if depth else ""])
    return [f"if ({guard}) {{ {then} }} else {{ {otherwise} }}"]


def generate_scalar_switch(scope):
    rng, target = scope.rng, scope.choose_scalar()
    labels = [f"case {n}:" for n in rng.sample(range(6), rng.randint(2, 4))]
    labels += rng.sample(["default:", "case 6 ... 7:"], rng.randrange(3))
    cases = " ".join(f"{label} {target} {rng.choice(['=', '+=', '^='])} "
                     f"{scope.generate_value()};{' break;' * scope.flip_coin(.8)}"
                     for label in labels)
    return [f"switch ({scope.generate_atom()} & {rng.choice([3, 7])}) {{ {cases} }}"]


def restore_invariants(inner, lines):
    """After LINES, which may not have run, only the facts from before hold."""
    require(inner.memory.covers(inner.invariants))
    inner.program.memory = Memory(inner.invariants)
    return lines


def generate_loop(scope, last=lambda inner: [], long=False):
    name, bound = scope.program.create_name("i"), scope.rng.choice([2, 2, 3, 4, 4, 8])
    limit = scope.rng.choice([bound, bound, f"(int) ({scope.generate_atom()} % {bound + 1})"])
    if long:
        bound, limit = 50, f"(int) ({scope.generate_atom()} % 50)"
    inner = scope.create_nested(preserve_facts=True, in_loop=True)
    inner.counters.append((name, bound))
    body = restore_invariants(inner, generate_block(inner, last=lambda: last(inner)))
    return [f"for (int {name} = 0, end = {limit}; {name} < end; {name}++)", *body]


def generate_swapping_loop(scope):
    lines = accesses.generate_pointer_pair(scope)
    return lines + generate_loop(scope, accesses.generate_pointer_swap)


def generate_loop_exit(scope):
    require(scope.in_loop)
    return [f"if ({scope.generate_condition()}) {scope.rng.choice(['break', 'continue'])};"]


def generate_array_loop(scope):
    """Read or write every element of an array."""
    array = scope.choose_lvalue(lambda lvalue: lvalue.type.kind in ("array", "vector")
                                and lvalue.type.members[0].type.is_scalar)
    name, members = scope.program.create_name("i"), array.type.members
    inner = scope.create_nested()
    inner.counters.append((name, len(members)))
    element = array.get_member(f"[{name}]", members)
    head = scope.rng.choice([
        f"for (int {name} = 0; {name} < {len(members)}; {name}++)",
        f"for (unsigned {name} = {len(members)}; {name}--;)"])
    if scope.pure or not array.writable or scope.flip_coin(.4):
        return [head, *wrap_in_braces(accesses.generate_checksum(scope, element))]
    # First invalidate what the stores overwrite, as later iterations see them.
    scope.memory.write(element, get_initialized_facts(element.type))
    body = f"  {element.text} = {inner.generate_conversion(element.type)};"
    for member in members:
        scope.memory.write(array.get_member("", [member]), get_initialized_facts(member.type))
    return [head, body]


def generate_throw(scope):
    require(scope.may_throw and not scope.pure)
    return [scope.rng.choice([f"if ({scope.generate_condition()}) throw 1;",
                              f"throw_if ({scope.generate_condition()});"])]


def generate_try_block(scope):
    require(scope.program.cxx)
    inner = scope.create_nested(preserve_facts=True, may_throw=True)
    guard = [f"auto {scope.program.create_name('g')} = make_guard ([&] "
             f"{{ h = MIX (h, {scope.generate_value()}); }});"] * scope.flip_coin(.3)
    body = generate_block(inner, guard, lambda: [*try_generate(inner, generate_call),
                                                 *try_generate(inner, generate_throw)])
    finished = scope.memory
    scope.program.memory = Memory(inner.invariants)
    handler = generate_block(scope.create_nested(), ["h++;"])
    scope.program.memory = scope.memory.meet(finished)
    return ["try", *body, "catch (int)", *handler]


def generate_argument(scope, callee):
    """Return a parameter, its argument, and the callee's first line."""
    name = scope.program.create_name("a")
    if scope.flip_coin(.5):
        lvalue = scope.choose_lvalue(lambda lvalue: accesses.is_assignable(lvalue)
                                     and lvalue.type.members)
        scope.memory[name] = scope.memory.read(lvalue)
        callee.lvalues.append(create_variable(name, lvalue.type))
        return f"{lvalue.type.name} {name}", lvalue.text, ""
    outer, = accesses.choose_pointees(scope, 1)
    callee.lvalues.append(dereference(name, [outer]))
    type = outer.type.name
    if outer.type.kind == "struct" and not outer.type.packed and scope.flip_coin(.3):
        member = scope.rng.choice(outer.type.members)
        return (f"const void *{name}m", f"&{outer.text}{member.suffix}",
                f"{type} *{name} = ({type} *) ((char *) {name}m - {member.offset});")
    return f"{type} *{name}", accesses.format_address(outer), ""


def generate_call(scope, attributes=None, length=None):
    program, rng = scope.program, scope.rng
    callee = scope.create_nested(lvalues=[], counters=[], pointer_pairs=[], in_loop=False,
                                 weights=None,
                                 pure=scope.pure or not length and scope.flip_coin(.3))
    parameters, arguments, body = map(list, zip(
        ("u64 x0, u64 x1", f"{scope.generate_atom()}, {scope.generate_atom()}", LOCALS),
        *(generate_argument(scope, callee) for _ in range(rng.randint(1, 2)))))
    for _ in range(rng.randint(2, 4) if length else rng.randrange(2)):
        body += try_generate(callee, accesses.generate_declaration)
    body += generate_statements(callee, length or rng.randint(1, 3))
    body += generate_checksums(callee, [lvalue for lvalue in callee.lvalues
                                        if scope.flip_coin(.7)])
    type, use = "u64", "h = MIX (h, %s);"
    if scope.pure or scope.flip_coin(.5):
        body.append(f"return {RESULT};")
    else:
        result = callee.choose_lvalue(lambda lvalue: accesses.is_assignable(lvalue)
                                      and lvalue.type.members)
        body += [f"sink = MIX (sink, {RESULT});"] * (not callee.pure)
        body.append(f"return {result.text};")
        type, use = result.type.name, generate_result_assignment(scope, result)
    attributes = attributes or rng.choice(
        ["OPAQUE", "NOINLINE", "NOINLINE", "COLD", "USED", "INLINE", "inline"])
    name = program.define_function(type, ", ".join(parameters), body, attributes)
    return [use % f"{name} ({', '.join(arguments)})"]


def generate_result_assignment(scope, result):
    """Return the statement, with %s for the call, that receives RESULT."""
    facts = scope.memory.read(result)
    if scope.flip_coin(.5):
        # A condition in the target could read what the call writes.
        target = scope.choose_lvalue(lambda lvalue: lvalue.writable and "?" not in lvalue.text
                                     and lvalue.type is result.type)
        scope.memory.write(target, facts)
        return target.text.replace("%", "%%") + " = %s;"
    name = scope.program.create_name("v")
    scope.memory[name] = facts
    scope.lvalues.append(create_variable(name, result.type))
    return f"{result.type.name} {name} = %s;"


READS = {
    accesses.generate_load: 8, accesses.generate_declaration: 2, accesses.generate_copy_to_new: 3,
    accesses.generate_memcmp: 1, accesses.generate_pointer_select: 5,
    accesses.generate_nullable_load: .5, accesses.generate_guarded_store: .3,
    accesses.generate_short_copy: .5, generate_scalar_branch: 3, generate_scalar_switch: 1,
    generate_array_loop: 4, generate_loop_exit: 2, generate_throw: 4,
}
WRITES = {
    accesses.generate_store: 14,
    accesses.generate_copy: 8,
    accesses.generate_copy_chain: 2,
    accesses.generate_memcpy: 4,
    accesses.generate_memset: 1.5,
    accesses.generate_punned_access: 3,
    accesses.generate_page_end_copy: 1,
    accesses.generate_vector_arithmetic: 2,
    accesses.generate_pointer_pair: 1,
    accesses.generate_pointer_swap: 2,
    accesses.generate_address_escape: 1,
}
NESTING = {
    generate_branch: 4,
    generate_switch: .5,
    generate_loop: 3,
    generate_swapping_loop: 1.5,
    generate_call: 4,
    generate_try_block: 3,
}


def generate_entry_point(program):
    """Return a function that calls the code under test on memory outside it."""
    scope = Scope(program)
    lines = [LOCALS]
    for type in program.rng.choices(program.types.aggregates, k=2):
        names = [program.create_name("g"), program.create_name("g")]
        lvalues = [create_variable(name, type) for name in names]
        for name in names:
            lines.append(f"static {type.name} {name};")
            lines.append(f"{{ {type.name} t = {scope.generate_initializer(type, False)}; "
                         f"memcpy (&{name}, &t, sizeof t); }}")
            program.memory[name] = get_initialized_facts(type)
        # Chosen once: later the condition could read an undefined result.
        pointer = program.create_name("p")
        lines.append(f"{type.name} *{pointer} = "
                     f"{scope.generate_condition()} ? &{names[0]} : &{names[1]};")
        scope.lvalues += [*lvalues, dereference(pointer, lvalues)]
    body = []
    while not body:
        body = try_generate(scope, lambda scope: generate_call(scope, "OPAQUE",
                                                               program.rng.randint(4, 12)))
    lines += [*body, *generate_checksums(scope, scope.lvalues), "return h;"]
    return ["static UNOPTIMIZED u64", f"{program.prefix}main (u64 x0, u64 x1)",
            *wrap_in_braces(lines)]
