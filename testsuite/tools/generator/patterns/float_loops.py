"""Loops with float operations behind branches.  All results are exact."""


def generate_float_statement(rng, depth):
    operand = rng.choice(["x", "y", "x * y", "x / 4", "3", "(double) (a[i] & 3)", "x - y"])
    if not depth:
        return rng.choice([f"sum += {operand};", f"sum -= {operand};", f"last = {operand};",
                           f"count += (int) ({operand});", "count += 5;"])
    condition = rng.choice(["x < y", "x > 7", "y <= 9", "x == y", "a[i] & 64", "x > 3 && y < x"])
    arms = [" ".join(generate_float_statement(rng, rng.randrange(depth))
                     for _ in range(rng.randint(1, 2))) for _ in range(2)]
    return f"if ({condition}) {{ {arms[0]} }}" + rng.choice(["", f" else {{ {arms[1]} }}"])


def generate_float_loop(scope):
    rng = scope.rng
    name = scope.program.define_function("u64", "const u8 *a, int n", [
        f"{rng.choice(['float', 'double'])} sum = 0, last = 1, x, y; int count = 0;",
        "for (int i = 0; i < n; i++) {",
        "  x = a[i] & 15, y = a[i] >> 4;",
        f"  {generate_float_statement(rng, 2)}",
        "}",
        "return MIX (MIX ((u64) (s32) (4 * sum), (s32) (4 * last)), count);"])
    count = scope.program.create_name("n")
    return [f"int {count} = 1 + {scope.generate_atom()} % 100;",
            f"h = MIX (h, {name} (last_elements (u8, {count}), {count}));"]


WEIGHTS = {generate_float_loop: .6}
