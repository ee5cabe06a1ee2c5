"""A minimum or maximum with its index, over a run-time number of elements."""


def generate_min_max_reduction(scope):
    rng = scope.rng
    element = rng.choice(["u8", "s16", "s32", "u32", "s64"])
    name = scope.program.define_function("u64", f"const {element} *a, int n", [
        f"{element} high = a[0], low = a[0]; int high_index = 0, low_index = 0;",
        "for (int i = 1; i < n; i++)",
        f"  if (a[i] {rng.choice(['>', '>='])} high) high = a[i], high_index = i;",
        rng.choice(["", "  else if (a[i] < low) low = a[i];",
                    "  else if (a[i] <= low) low = a[i], low_index = i;"]),
        "return MIX (MIX (MIX ((u64) high, low), high_index), low_index);"])
    count = scope.program.create_name("n")
    return [f"int {count} = 1 + {scope.generate_atom()} % {rng.choice([4, 20, 100])};",
            f"h = MIX (h, {name} (last_elements ({element}, {count}), {count}));"]


def generate_index_of_minimum(scope):
    element = scope.rng.choice(["u8", "s32", "s64"])
    name = scope.program.define_function("u64", f"const {element} *a, int n", [
        "int best = 0;",
        f"for (int i = 1; i < n; i++) if (a[i] {scope.rng.choice(['<', '>='])} a[best]) best = i;",
        "return best;"])
    count = scope.program.create_name("n")
    return [f"int {count} = 1 + {scope.generate_atom()} % 100;",
            f"h = MIX (h, {name} (last_elements ({element}, {count}), {count}));"]


WEIGHTS = {generate_min_max_reduction: .4, generate_index_of_minimum: .2}
