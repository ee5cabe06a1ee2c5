"""Hoare partitions, with variations that make it illegal to test blocks of elements.

Scans without a guard compare strictly with a copy of an element, and their loops only swap keys.
"""

MARGIN = 8  # elements before and after those that are partitioned
MAX_COUNT = 400


def choose_loop(scope, skips_up, skips_down, action, is_guarded):
    """Return a loop from the first element at i to the last at j."""
    rng = scope.rng
    if is_guarded:
        step = rng.choice([1, 1, 1, 2])
        guards = [rng.choice(["i <= j", "i <= j", "i < j", "i + 1 < j"]) for _ in range(2)]
        if scope.flip_coin(.3):
            guards = [rng.choice(["i < last", "i <= last", "i < middle"]),
                      rng.choice(["j > first", "j >= first", "j > middle"])]
        scans = [f"while ({guards[0]} && {skips_up}) i += {step};",
                 f"while ({guards[1]} && {skips_down}) j -= {step};"]
        advance = rng.choice([f"i += {step}; j -= {step};"] * 6 + ["i++;", "i += 2; j--;"])
    else:
        scans = [f"while ({skips_up}) i++;", f"while ({skips_down}) j--;"]
        advance = "i++; j--;"
    rng.shuffle(scans)
    if scope.flip_coin(.15):
        scans.insert(rng.randrange(2), "sum = sum * 5 + 1;")
    loops = [["for (;;) {", *scans, "if (i >= j) break;", action, advance, "}"],
             ["do {", *scans, f"if (i <= j) {{ {action} {advance} }}", "} while (i <= j);"],
             ["while (i < j) {", *scans, f"if (i < j) {{ {action} {advance} }} else break;", "}"]]
    if not is_guarded:
        loops.append(["i--; j++;", "for (;;) {", f"do i++; while ({skips_up});",
                      f"do j--; while ({skips_down});", "if (i >= j) break;", action, "}"])
    return rng.choice(loops)


def generate_partition(scope):
    rng = scope.rng
    key_type = rng.choice(["u8", "s16", "s32", "u32", "s64", "double"])
    is_record = scope.flip_coin(.3)
    cursor_type = rng.choice(["int", "unsigned", "long", "size_t", None, None])
    is_guarded = scope.flip_coin(.6)

    def get_element(cursor):
        return f"a[{cursor}]" if cursor_type else f"(*({cursor}))"

    def get_key(cursor):
        return get_element(cursor) + ".key" * is_record

    def get_index(cursor):
        return cursor if cursor_type else f"({cursor} - a)"

    pivot = rng.choice(["pivot", "pivot", get_key("middle"), get_key("first - 1"),
                        get_key("first"), get_key("last")]) if is_guarded else "pivot"
    key_format = rng.choice(["{}", "{}", "{}", "((int) {} ^ 21)", "table[(u8) {}]"])
    up, down, limit = map(key_format.format, [get_key("i"), get_key("j"), pivot])
    skips = [f"{up} < {limit}",
             f"{down} {rng.choice(['>', '>=', '!=']) if is_guarded else '>'} {limit}"]
    if is_record and is_guarded and scope.flip_coin(.5):
        skips = [f"({up} < {limit} || ({up} == {limit} && {get_element('i')}.index < 200))",
                 f"({down} > {limit} || ({down} == {limit} && {get_element('j')}.index > 99))"]
    actions = ["", "", f"sum = sum * 3 + (u64) {get_key('i')} + {get_index('j')};",
               f"trace[{get_index('i')}] = {get_index('j')};",
               f"if ((int) {get_key('j')} & 4) sum++;"]
    if is_guarded:
        actions += [f"{get_key(rng.choice('ij') + rng.choice([' + 1', ' - 1', ' + 2']))} = 50;",
                    f"table[(u8) {get_key('i')}]++;", "if (++sum == 20) break;"]
    action = (f"{{ element saved = {get_element('i')}; {get_element('i')} = {get_element('j')}; "
              f"{get_element('j')} = saved; {rng.choice(actions)} }}")
    length = MAX_COUNT + 2 * MARGIN
    name = scope.program.define_function("u64", "int n, u64 seed", [
        f"typedef struct {{ {key_type} key; int index; }} element;" if is_record
        else f"typedef {key_type} element;",
        f"{rng.choice(['', 'static '])}element a[{length}];",
        f"u16 table[256], trace[{length}] = {{ 0 }};",
        "for (int k = 0; k < 256; k++) table[k] = k * 37 % 101;",
        f"for (int k = 0; k < {length}; k++) {{",
        "  seed = seed * 6364136223846793005 + 1442695040888963407;",
        f"  a[k]{'.key' * is_record} = (seed >> 40) % {rng.choice([5, 100, 100])};",
        "  a[k].index = k;" * is_record,
        "}",
        f"typedef {cursor_type or 'element *'} cursor;",
        f"cursor first = {'' if cursor_type else 'a + '}{MARGIN}, last = first + n;",
        "cursor middle = first + n / 2, i = first, j = last;",
        f"{key_type} pivot = {get_key('middle')};",
        "u64 sum = pivot;",
        *choose_loop(scope, *skips, action, is_guarded),
        f"for (int k = 0; k < {length}; k++)",
        f"  sum = MIX (sum, (u64) a[k]{'.key + a[k].index' * is_record} + trace[k]);",
        f"return MIX (MIX (sum, {get_index('i')}), {get_index('j')});"])
    return [f"for (int trial = 0; trial < 8; trial++) "
            f"h = MIX (h, {name} (h % {MAX_COUNT}, h + trial));"]


WEIGHTS = {generate_partition: .5}
