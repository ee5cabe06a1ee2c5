"""Destructors that store to globals while an exception passes a local allocation."""

from ..scope import require


def generate_statement(scope, state, depth=0):
    rng = scope.rng
    if depth > 1 or scope.flip_coin(.45):
        return f"{state}[{rng.randrange(3)}] {rng.choice(['= 7', '= h', '+= count'])};"
    first, second = (generate_statement(scope, state, depth + 1) for _ in range(2))
    condition = f"h & {2 << rng.randrange(3)}"
    return rng.choice([f"if ({condition}) {{ {first} }}",
                       f"if ({condition}) {{ {first} }} else {{ {second} }}",
                       f"for (u32 j = 0; j < count; j++) {{ {first} }}"])


def generate_cleanup(scope):
    require(scope.program.cxx and not scope.pure)
    rng, program = scope.rng, scope.program
    program.headers |= {"memory", "vector"}
    state = program.create_name(program.prefix + "state")
    program.definitions.append(f"u32 {state}[3];")
    check = program.define_function("void", "u32 value", ["if (value) throw 1;"])
    size = rng.choice(["16", "count + 8"])
    stores = [generate_statement(scope, state) for _ in range(rng.randint(2, 4))]
    name = program.define_function("u32", "u64 h, u32 count", [
        rng.choice([f"std::vector<u32> items ({size});",
                    f"auto items = std::make_unique<u32[]> ({size});"]),
        "struct guard { u64 h; u32 count; [[gnu::always_inline]] ~guard () {", *stores,
        "} } cleanup = { h, count };",
        "items[h & 1] = count;", f"{check} (items[1]);", "return items[0];"])
    return ["for (u32 i = 0; i < 16; i++) {",
            f"try {{ h += {name} (i, h % 3); }} catch (int) {{ h++; }}",
            f"for (u32 value : {state}) h = MIX (h, value);", "}"]


WEIGHTS = {generate_cleanup: .2}
