"""Copies and wide loads right after stores to some of their bytes."""


def generate_stalled_copy(scope):
    rng = scope.rng
    types = [rng.choice(["u8", "u16", "u32", "u32", "u64", "float", "double"])
             for _ in range(rng.randint(2, 7))]
    members = " ".join(
        f"{member_type} m{index}{rng.choice(['', ' : 7', ' : 13']) * (member_type == 'u32')};"
        for index, member_type in enumerate(types))
    stores = [f"{rng.choice(['', '', 'if (x & 4) '])}source->m{index} = x >> {index} & 127;"
              for index in rng.sample(range(len(types)), rng.randint(1, 2))]
    copy = rng.choice(["*target = *source;", "memcpy (target, source, sizeof *source);"])
    name = scope.program.define_function("u64", "u32 x, u32 y", [
        f"struct {rng.choice(['', '__attribute__ ((packed))'])} record {{ {members} }};",
        "static struct record records[4];",
        "struct record *volatile sources = records, *volatile targets = records + 2;",
        f"struct record *source = {rng.choice(['sources', 'records'])} + (y & 1);",
        "struct record *target = targets + (y >> 1 & 1);",
        *stores, copy, "target = targets + (y >> 1 & 1);", "u64 h = 0;",
        *(f"h = MIX (h, (u64) target->m{index});" for index in range(len(types))),
        "return h;"])
    return [f"h = MIX (h, {name} ({scope.generate_atom()}, {scope.generate_atom()}));"]


WEIGHTS = {generate_stalled_copy: 1}
