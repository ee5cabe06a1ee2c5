"""Record types whose members are valid only under a tag.

In the templates here, @ stands for the record and $ for a u64 value.
"""

from typing import NamedTuple


class ValueType(NamedTuple):
    name: str
    conversion: str  # of $ to a valid value of the type


class TaggedMember(NamedTuple):
    is_set: str
    value: str
    writes: list
    initializers: list  # writes that are valid on uninitialized memory
    other_reads: tuple = ()  # expressions that are valid whether or not it is set


class TaggedType(NamedTuple):
    name: str
    members: list  # the first has a restricted type
    resets: list  # statements that leave no member set
    empty_initializers: list


def define_type(program, declaration):
    """Define a type from DECLARATION, which has @ for its name.  Return the name."""
    name = program.create_name(program.prefix + "U")
    program.definitions.append(f"typedef {declaration.replace('@', name)};")
    return name


def create_restricted_type(program):
    """Return a type in which some bit patterns are not valid values."""
    rng = program.rng
    kinds = ["bool", "bool", "enum"]
    if not program.cxx:
        kinds += ["hardbool"] + ["_BitInt"] * 3 * ("__BITINT_MAXWIDTH__" in program.macros)
    match rng.choice(kinds):
        case "bool":
            return ValueType("bool", "(bool) ($ & 1)")
        case "enum":
            count = rng.choice([2, 2, 3, 4])
            base = rng.choice(["", "PACKED", ": u8"] + [": bool"] * (count == 2))
            enumerators = ", ".join(f"@_{index}" for index in range(count))
            name = define_type(program, f"enum {base} {{ {enumerators} }} @")
            return ValueType(name, f"({name}) ($ % {count})")
        case "hardbool":
            values = rng.choice(["", "(0x5a)", "(0x5a, 0x25)", "(1, 0)"])
            name = define_type(program, f"{rng.choice(['u8', 'u16', 'u32'])} "
                               f"__attribute__ ((hardbool {values})) @")
            return ValueType(name, "(bool) ($ & 1)")
    width = rng.choice([1, 1, 2, 3, 5, 7, 9, 17, 31, 33, 63, 65])
    name = f"{'unsigned ' * (width == 1 or rng.random() < .5)}_BitInt ({width})"
    return ValueType(name, f"({name}) $")


def create_value_type(program):
    if program.rng.random() < .5:
        return create_restricted_type(program)
    name = program.rng.choice(["u8", "u16", "s32", "u64", "s64", "s64", "float", "double"])
    return ValueType(name, f"({name}) {'(u16) ' * (name[0] in 'fd')}$")


def create_value_types(program, count):
    """Return COUNT types, of which at least the first is restricted."""
    return [create_restricted_type(program),
            *(create_value_type(program) for _ in range(count - 1))]


def define_struct(program, fields):
    program.rng.shuffle(fields)
    return define_type(program, f"struct {{ {' '.join(fields)} }} @")


def create_tagged_union(program):
    rng = program.rng
    types = create_value_types(program, rng.choice([2, 2, 3]))
    tag_type = rng.choice(["u8", "u32", "s64"] + ["bool"] * (len(types) == 2))
    variants = [f"{type.name} m{index};" for index, type in enumerate(types)]
    variants += ["s64 unused[2];"] * (rng.random() < .3)
    rng.shuffle(variants)
    name = define_struct(program, [f"{tag_type} tag;", f"union {{ {' '.join(variants)} }};"])
    members = []
    for index, type in enumerate(types):
        writes = [f"@.m{index} = {type.conversion}; @.tag = {index};"]
        members.append(TaggedMember(f"@.tag == {index}", f"@.m{index}", writes, writes))
    resets = [f"@.tag = {len(types)};"] * (tag_type != "bool")
    return TaggedType(name, members, resets, resets)


def create_partial_record(program):
    """Return a struct with a flag for each member."""
    types = create_value_types(program, program.rng.choice([1, 1, 2, 3]))
    # C++ copies a struct by member, so there only a union may hold an invalid value.
    field = "union {{ {}; }};" if program.cxx else "{};"
    name = define_struct(program, [text for index, type in enumerate(types) for text in (
        f"bool has{index};", field.format(f"{type.name} m{index}"))])
    resets = [" ".join(f"@.has{index} = false;" for index in range(len(types)))]
    members = []
    for index, type in enumerate(types):
        write = f"@.m{index} = {type.conversion}; @.has{index} = true;"
        members.append(TaggedMember(f"@.has{index}", f"@.m{index}", [write],
                                    [f"{resets[0]} {write}"]))
    return TaggedType(name, members, resets, resets)


def create_library_member(name, is_set, value, arguments, other_reads=()):
    """Return a member of the class NAME that the constructor ARGUMENTS set."""
    initializer = f"new (&@) {name} ({arguments});"
    return TaggedMember(is_set, value, [initializer, f"@ = {name} ({arguments});"], [initializer],
                        other_reads)


def create_optional(program):
    program.headers.add("optional")
    type = create_restricted_type(program)
    name = define_type(program, f"std::optional<{type.name}> @")
    member = create_library_member(name, "@.has_value ()", "*@", type.conversion, [
        f"(u64) @.value_or (({type.name}) 1)", f"@ == ({type.name}) 0", "@ == @"])
    member.writes.append(f"@.emplace ({type.conversion});")
    return TaggedType(name, [member], ["@.reset ();"], [f"new (&@) {name};"])


def create_variant(program):
    program.headers.add("variant")
    types = create_value_types(program, program.rng.choice([2, 2, 3]))
    name = define_type(program, f"std::variant<{', '.join(type.name for type in types)}> @")
    return TaggedType(name, [
        create_library_member(
            name, f"@.index () == {index}", f"std::get<{index}> (@)",
            f"std::in_place_index<{index}>, {type.conversion}",
            ["std::visit ([] (auto value) { return (u64) value; }, @)"])
        for index, type in enumerate(types)], [], [])


def create_expected(program):
    program.headers.add("expected")
    value, error = create_value_types(program, 2)
    name = define_type(program, f"std::expected<{value.name}, {error.name}> @")
    return TaggedType(name, [
        create_library_member(name, "@.has_value ()", "*@", f"std::in_place, {value.conversion}",
                              [f"(u64) @.value_or (({value.name}) 1)"]),
        create_library_member(name, "!@.has_value ()", "@.error ()",
                              f"std::unexpect, {error.conversion}",
                              [f"(u64) @.error_or (({error.name}) 1)"])], [], [])


def create_tagged_type(program):
    constructors = [create_tagged_union, create_tagged_union, create_partial_record]
    if program.cxx:
        constructors += [create_optional, create_variant, create_expected]
    return program.rng.choice(constructors)(program)
