"""Decisions on one byte, executed for each of its values."""

KEY_DECLARATIONS = [
    "char c = (char) a[i];", "u8 c = a[i];", "signed char c = (signed char) a[i];",
    "int c = a[i];", "int c = (signed char) a[i];", "u64 c = a[i] & 127;",
    "int c = a[i] - 100;", "u8 c = (u8) (a[i] + (u32) sum);",
    "u32 c = a[i] * 3u;"]


def call_on_keys(scope, body):
    """Define a function of the array a with the lines body, and call it on all bytes."""
    name = scope.program.define_function("u64", "const volatile u8 *a, int n", [
        "u64 sum = 0, last = 0;", *body, "return MIX (sum, last);"])
    keys = scope.program.create_name("keys")
    return [f"u8 {keys}[256];",
            f"for (int key = 0; key < 256; key++) {keys}[key] = (u8) (key * 37);",
            f"h = MIX (h, {name} ({keys}, 256));"]


def choose_condition(rng, depth):
    if depth and rng.random() < .6:
        return (f"({choose_condition(rng, depth - 1)} {rng.choice(['||', '||', '&&'])} "
                f"{choose_condition(rng, depth - 1)})")
    low = rng.choice([0, 9, 32, 48, 65, 97, 110, rng.randrange(-128, 256)])
    high = low + rng.choice([5, 9, 25, 100])
    return rng.choice([
        f"(c >= {low} && c <= {high})", f"(c >= {low} && c <= {high})", f"c == {high}",
        f"c != {low}", f"c < {low}", f"(u8) (c - {low}) < 26", f"(c | 32) == {high}",
        f"(c & {rng.randrange(256)}) != 0", f"(u32) c > {high & 255}u",
        f"({rng.getrandbits(64)}ull >> (c & 63) & 1)"])


def choose_statement(rng, exit_statements):
    if exit_statements and rng.random() < .4:
        return rng.choice(exit_statements)
    return "value = " + rng.choice([
        f"{rng.randrange(-3, 70)};", f"c - {rng.randrange(100)};", "c;", "c ^ 32;", "~c;",
        f"(u8) (c + {rng.randrange(256)});", f"{rng.choice([255, 256, -129, 32767, 65535])};"])


def generate_byte_decision(scope):
    rng = scope.rng
    exit_statements = rng.sample(
        ["continue;", "{ sum += 5; continue; }", "{ last = sum; continue; }", "value = last;",
         "{ value = 1; last++; }", "{ if (i > 250) break; }"], rng.choice([0, 1, 1, 2]))
    arms = [f"  if ({choose_condition(rng, 2)}) {choose_statement(rng, exit_statements)} else"
            for _ in range(rng.randint(1, 4))]
    if scope.flip_coin(.2):
        labels = " ".join(f"case {label}:" for label in rng.sample(range(127), 6))
        arms.append(f"  switch (c) {{ {labels} value = 7; break; default: value = 9; }}")
    else:
        arms.append(f"  {choose_statement(rng, exit_statements)}")
    return call_on_keys(scope, [
        "for (int i = 0; i < n; i++) {",
        f"  {rng.choice(KEY_DECLARATIONS)}",
        f"  {rng.choice(['u8', 's16', 'int', 'u32', 's64'])} value = 0;",
        *arms,
        f"  if ({choose_condition(rng, 1).replace('c', 'value')}) last += sum;"
        * scope.flip_coin(.3),
        "  sum = MIX (sum, value);",
        "}"])


def generate_byte_scan(scope):
    rng = scope.rng
    labels = " ".join(f"case (__typeof__ (+c)) {label}:"
                      for label in rng.sample(range(-9, 127), rng.randint(2, 6)))
    tests = rng.sample([f"if ({choose_condition(rng, 2)}) break;",
                        f"if ({choose_condition(rng, 2)}) break;",
                        f"switch (c) {{ {labels} case 200 ... 220: goto done; }}"],
                       rng.randint(1, 2))
    return call_on_keys(scope, [
        "for (int i = 0; i < n; i++) {",
        "  for (; i < n; i++) {",
        f"    {rng.choice(KEY_DECLARATIONS)}",
        *tests,
        rng.choice(["", "last += c;"]),
        "  }",
        "  done: sum = MIX (sum, i);",
        "}"])


WEIGHTS = {generate_byte_decision: .8, generate_byte_scan: .5}
