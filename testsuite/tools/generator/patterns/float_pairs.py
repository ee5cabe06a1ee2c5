"""Chains of exact operations on vectors of two floats."""


def generate_pair_expression(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "*p", "(pair) { 2, -3 }", "(pair) { a[1], a[1] }"])
    left, right = (generate_pair_expression(rng, rng.randrange(depth)) for _ in range(2))
    lanes = ", ".join(str(rng.randrange(4)) for _ in range(2))
    return rng.choice([f"({left} + {right})", f"({left} - {right})", f"(- {left})",
                       f"({left} * {generate_pair_expression(rng, 0)})",
                       f"__builtin_shufflevector ({left}, {right}, {lanes})"])


def generate_float_pair_chain(scope):
    # The operands are below 8 and the depth is 5, so no result is rounded.
    name = scope.program.define_function("u64", "u32 x, u32 y", [
        "typedef float pair __attribute__ ((vector_size (8)));",
        "pair a = { (float) (x & 7), (float) (y & 7) };",
        "pair b = { (float) (x >> 3 & 7), (float) (y >> 3 & 7) };",
        "static pair table[2] = { { 1, 5 }, { -4, 7 } }; pair *p = &table[x >> 6 & 1];",
        f"pair r = {generate_pair_expression(scope.rng, 4)} * a + b;",
        "return MIX ((u64) (s32) r[0], (s32) r[1]);"])
    return [f"h = MIX (h, {name} ({scope.generate_atom()}, {scope.generate_atom()}));"]


WEIGHTS = {generate_float_pair_chain: .5}
