"""Loops with a counter that wraps around, on an array that ends at an unmapped page."""

from .filter_loop import ELEMENT_TYPES, call_on_array


def generate_wrapping_counter(scope):
    rng = scope.rng
    start, test, reset = rng.choice([
        ("0", "++x == period", "0"), ("0", "++x >= period", "0"),
        ("0", "(x += 2) >= period", "x & 1"), ("period", "--x == 0", "period"),
        ("period - 1", "x-- == 0", "period - 1")])
    statement = rng.choice([
        "sum = sum * 3 + a[i] + x;", "sum += a[i] ^ (y * y * period + y);",
        "sums[x] += a[i];", "last = sums[x]; sums[x] = a[i] + last;"])
    carry = rng.choice(["", "y++;", "y++;", "if (++y == 3) y = 0, last++;",
                        "if (++y == 9) break;", "matches[count++] = sum;"])
    return call_on_array(scope, rng.choice(ELEMENT_TYPES), [
        f"{rng.choice(['int', 'unsigned', 'long', 'u8'])} "
        f"period = (u8) key % 20 + 1, x = {start}, y = 0;",
        "u64 sums[22] = { 0 };",
        "for (int i = 0; i < n; i++) {",
        "  if (a[i] == key) break;" * scope.flip_coin(.2),
        f"  {statement}",
        f"  if ({test}) {{ x = {reset}; {carry} }}",
        "}",
        "for (int i = 0; i < 22; i++) sum = MIX (sum, sums[i]);",
        "sum = MIX (sum, x * 32 + y);"])


WEIGHTS = {generate_wrapping_counter: .5}
