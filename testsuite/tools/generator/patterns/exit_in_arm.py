"""Branches whose arms have a loop exit, an assumption or a call on a slow path."""

from .filter_loop import ELEMENT_TYPES, call_on_array


def choose_exit(scope):
    """Return a statement that may leave the loop."""
    test = scope.rng.choice(["count == limit", "count == limit", "i > 4 * limit",
                             "(u8) last == limit", "a[n - 1 - i] == key"])
    action = scope.rng.choice(["break;", "goto next_row;", "goto done;",
                               "return MIX (sum, last + count);",
                               "{ sum ^= last; is_done = 1; goto join; }"])
    return f"if ({test}) {action}"


def choose_arm(scope, flush):
    """Return an arm that appends at most one element, and may call the function flush."""
    rng = scope.rng
    statements = rng.sample(["matches[count++] = a[i];", "last = (u64) a[i] * 5 + last;",
                             "sum += a[n - 1 - i];"], rng.choice([1, 2, 3]))
    for _ in range(rng.choice([0, 1, 1, 1, 2])):
        statements.insert(rng.randrange(len(statements) + 1), choose_exit(scope))
    if scope.flip_coin(.15):
        statements.insert(0, "if (count > i) __builtin_unreachable ();")
    elif scope.flip_coin(.25):
        statements.insert(0, f"if (count == limit) sum = {flush} (sum), count = 0;")
    return " ".join(statements)


def generate_exit_in_arm(scope):
    rng = scope.rng
    flush = scope.program.define_function("u64", "u64 sum", [
        '__asm__ volatile ("" : : : "memory");', "return MIX (sum, 1);"])
    return call_on_array(scope, rng.choice(ELEMENT_TYPES), [
        "int limit = (u8) key % 64 + 1;",
        f"for (int row = 0; row < {rng.choice([1, 1, 3])}; row++) {{",
        "  count = 0;",
        "  for (int i = 0; i < n; i++) {",
        "    bool is_done = 0;",
        f"    if ({rng.choice(['a[i] > key', 'a[i] & 4'])}) {{ {choose_arm(scope, flush)} }}",
        f"    else {{ {choose_arm(scope, flush)} }}" * scope.flip_coin(.3),
        "    join: if (is_done) break;",
        "  }",
        "  sum = MIX (sum, count);",
        "  next_row: last++;",
        "}",
        "done:;"])


WEIGHTS = {generate_exit_in_arm: .7}
