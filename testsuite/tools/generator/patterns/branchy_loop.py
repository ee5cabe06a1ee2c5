"""Loops with branches on data that ends at an unmapped page.

They vary in their bound, in the accesses that their arms guard, and in how
often an outer loop repeats them, which can take them through every version.
"""

# Each runs BODY with I in the range from 0 up to N.
LOOPS = [
    "for (INDEX i = 0; i < n; i++) { BODY }",
    "for (INDEX i = 0; i != n; i++) { BODY }",
    "for (INDEX i = 0; i + 2 <= n; i += 3) { BODY }",
    "for (INDEX i = 0; i + 1 < n; i++) { BODY }",
    "for (INDEX i = n; i-- > 0;) { BODY }",
    "for (INDEX i = n - 1; i >= 1; i--) { BODY }",
    "{ INDEX i = n / 2; do { BODY } while (++i < n / 3 * (x & 3)); }",
    "for (const ELEMENT *p = a; p != a + n; p++) { INDEX i = p - a; BODY }",
    "for (const ELEMENT *p = a + n; p > a;) { INDEX i = --p - a; BODY }",
    "for (INDEX i = 0, j = 0; i < n && j < n - 1;) { BODY if (a[i] < a[j]) i++; else j++; }",
    "for (INDEX i = 0, j = n - 1; i < j;) { BODY if (a[i] < a[j]) i++; else j--; }",
    "for (INDEX i = 0; i < n; i += 1 + (a[i] & 1)) { BODY }",
    "for (INDEX i = 0; i < n; i++) { if (y % 251 == 7) break; BODY }",
    "if (n >= 12) for (INDEX i = 0; i < 12; i++) { BODY }"]
CONDITIONS = [
    "a[i] & 4", "a[i] < a[0]", "(u8) a[i] < 100", "a[i] % 3 == 0", "(a[i] ^ x) & 2",
    "i + 1 < n && a[i] < a[i + 1]", "(u8) a[i] < n && a[(u8) a[i]] & 1",
    "(a[i] & 1) || (a[i] & 6) == 2"]
ARMS = [
    "x += a[i];", "y = y * 5 + 1;", "x ^= y, y += i;", "{ u64 t = x; x = y; y = t; }",
    "out[k++ & 15] = a[i];", "out[a[i] & 15] += 3;", "y += out[i & 15];",
    "pairs[k++ & 3] = pairs[i & 3], pairs[x & 3].first = i;",
    "sum += 0.5;", "sum -= 0.25;", "x /= (u8) a[i] | 1;", ""]


def generate_branchy_loop(scope):
    rng = scope.rng
    element = rng.choice(["u8", "s16", "u32", "s64"])
    branches = [f"if ({rng.choice(CONDITIONS)}) {{ {' '.join(rng.choices(ARMS, k=2))} }}"
                + f" else {{ {rng.choice(ARMS)} }}" * scope.flip_coin(.5)
                for _ in range(rng.choice([1, 1, 2]))]
    loops = [rng.choice(LOOPS).replace("BODY", " ".join(branches)).replace("ELEMENT", element)
             for _ in range(rng.choice([1, 1, 2]))]
    index = rng.choice(["int", "unsigned", "size_t", "long"])
    storage = rng.choice(["", "static "])
    name = scope.program.define_function("u64", f"const {element} *a, {index} n, int repeats", [
        "u64 x = 1, y = 2; unsigned k = 0; double sum = 0;",
        f"{storage}{element} out[16] = {{ 0 }};",
        f"{storage}struct {{ u32 first, second; }} pairs[4] = {{ {{ 1, 2 }} }};",
        "while (repeats--)" * scope.flip_coin(.7),
        "{", *(loop.replace("INDEX", index) for loop in loops), "}",
        "for (int i = 0; i < 16; i++) x = MIX (MIX (x, out[i]), pairs[i & 3].first);",
        "return MIX (MIX (MIX (x, y), k), (s64) (sum * 4));"])
    count = scope.program.create_name("n")
    return [f"int {count} = 1 + {scope.generate_atom()} % 300;",
            f"h = MIX (h, {name} (last_elements ({element}, {count}), {count}, "
            f"{rng.choice([1, 3, 40])}));"]


WEIGHTS = {generate_branchy_loop: 1.5}
