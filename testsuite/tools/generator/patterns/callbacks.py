"""A function that passes a callback on to another, which calls it in a loop."""


def generate_callback_loop(scope):
    rng, define_function = scope.rng, scope.program.define_function
    parameters = "const u32 *a, int n, u64 (*step) (u64, const u32 *)"
    fold = define_function("u64", parameters, [
        "u64 sum = n;",
        "for (int i = 0; i < n; i++) {",
        "  u32 copy = a[i] + i;",
        f"  sum = step (sum, {rng.choice(['&copy', 'a + i'])});",
        "}",
        "return sum;"], rng.choice(["NOINLINE", "USED"]))
    fold_halves = define_function("u64", parameters, [
        f"return {fold} (a, n / 2, step) * 3 + {fold} (a + n / 2, n - n / 2, step);"], "USED")
    count = scope.program.create_name("n")
    lines = [f"int {count} = {scope.generate_atom()} % 200;"]
    for result in rng.sample(["MIX (sum, *item)", "sum < *item ? sum * 3 : sum - *item",
                              "*item & 1 ? sum + 5 : sum ^ *item"], 2):
        step = define_function("u64", "u64 sum, const u32 *item", [f"return {result};"], "")
        lines.append(f"h = MIX (h, {rng.choice([fold, fold_halves])} "
                     f"(last_elements (u32, {count}), {count}, {step}));")
    return lines


WEIGHTS = {generate_callback_loop: .3}
