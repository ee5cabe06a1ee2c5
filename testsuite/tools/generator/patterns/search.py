"""Searches of an array that ends at an unmapped page.

The array is not sorted, which changes the result but leaves it defined.
"""


def write_search_loop(scope, element):
    """Return the statements of a search for key in the n elements of a."""
    rng = scope.rng
    index = rng.choice(["int", "size_t"])
    relation = rng.choice(["<", "<=", ">"])
    has_early_exit = scope.flip_coin(.3)
    form = rng.choice(["indices", "indices", "pointers", "implicit tree"])
    if form == "implicit tree":
        return [f"{index} node = 1;",
                "while (node <= n) {",
                "  if (a[node - 1] == key) return ~(u64) node;" * has_early_exit,
                f"  if (a[node - 1] {relation} key) node = 2 * node + 1;",
                "  else key ^= 1, node = 2 * node;",
                "}",
                "return node + (u64) key;"]
    if form == "pointers":
        start, middle_type = f"const {element} *low = a, *high = a + n;", f"const {element} *"
        middle, probe, result = "low + (high - low) / 2", "*middle", "low - a"
    else:
        start, middle_type = f"{index} low = 0, high = n;", index
        middle = rng.choice(["(low + high) / 2", "low + (high - low) / 2", "(low + high) >> 1"])
        probe, result = "a[middle]", "low"
    return [start,
            "while (low < high) {",
            f"  {middle_type} middle = {middle};",
            f"  if ({probe} == key) return ~(u64) ({result});" * has_early_exit,
            f"  if ({probe} {relation} key) low = middle + 1;",
            "  else high = middle;",
            "}",
            f"return {result};"]


def generate_search(scope):
    element = scope.rng.choice(["u8", "s16", "s32", "u32", "s64"])
    name = scope.program.define_function("u64", f"const {element} *a, int n, {element} key",
                                         write_search_loop(scope, element))
    count, round_index = scope.program.create_name("n"), scope.program.create_name("r")
    # The version with selects runs after 1,024 searches with different paths.
    round_count = scope.rng.choice([1, 3, 2000])
    return [f"int {count} = {scope.generate_atom()} % 200;",
            f"for (int {round_index} = 0; {round_index} < {round_count}; {round_index}++)",
            f"  h = MIX (h, {name} (last_elements ({element}, {count}), {count}, "
            f"({element}) (h ^ {scope.generate_value()})));"]


WEIGHTS = {generate_search: .4}
