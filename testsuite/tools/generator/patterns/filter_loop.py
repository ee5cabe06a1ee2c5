"""Filter iterators and unpredictable hints, on an array that ends at an unmapped page."""

ELEMENT_TYPES = ["u8", "s16", "s32", "u32", "s64"]


def choose_predicate(scope, element):
    """Return a condition on the expression element, with or without a hint."""
    predicate = scope.rng.choice([
        f"{element} > key", f"{element} & 1", f"{element} > key && ({element} & 6)",
        f"{element} < key || {element} % 3 == 0"])
    if scope.flip_coin(.3):
        return f"__builtin_expect_with_probability (!!({predicate}), 1, 0.5)"
    return predicate


def call_on_array(scope, element, body):
    """Define a function of the array a with the lines body, and return its call."""
    name = scope.program.define_function("u64", f"const {element} *a, int n, {element} key", [
        "u64 sum = 0, last = 0, matches[400]; int count = 0;",
        *body,
        "while (count > 0) sum = MIX (sum, matches[--count]);",
        "return MIX (sum, last);"])
    count = scope.program.create_name("n")
    return [f"int {count} = {scope.generate_atom()} % {scope.rng.choice([4, 200])};",
            f"h = MIX (h, {name} (last_elements ({element}, {count}), {count}, "
            f"({element}) {scope.generate_value()}));"]


def choose_statement(scope, element):
    return scope.rng.choice([
        f"sum = sum * 3 + {element};", f"matches[count++] = {element};",
        f"sum += last; last = {element};", f"if ({element} & 8) sum ^= {element}; else last++;"])


def generate_filter_loop(scope):
    rng = scope.rng
    element_type = rng.choice(ELEMENT_TYPES)
    start, test, step, element = rng.choice([
        (f"const {element_type} *p = a, *end = a + n;", "p != end", "p++", "*p"),
        (f"const {element_type} *p = a, *end = a + n;", "end > p", "p++", "*p"),
        ("int i = 0;", "i < n", "i++", "a[i]"),
        ("long i = 0;", "i < n", "i += 2", "a[i]"),
        ("int i = n - 1;", "i >= 0", "i--", "a[i]")])
    body = []
    for _ in range(rng.choice([1, 1, 2])):
        search = f"while ({test} && !({choose_predicate(scope, element)})) {step};"
        body += [f"{{ {start}", search * scope.flip_coin(.5),
                 f"while ({test}) {{",
                 f"  {choose_statement(scope, element)}",
                 f"  {step}; {search}",
                 "  last = last * 5 + 1;" * scope.flip_coin(.3),
                 "} }"]
    return call_on_array(scope, element_type, body)


def generate_unpredictable_branch(scope):
    def build_branch(guard, element):
        return (f"if (__builtin_expect_with_probability ({guard}, 1, 0.5)) "
                f"{{ {choose_statement(scope, element)} }}")

    return call_on_array(scope, scope.rng.choice(ELEMENT_TYPES), [
        build_branch("n > 2", "a[2]"),
        f"for (int i = 0; i < n; i++) {build_branch('a[i] > key', 'a[i]')}"])


WEIGHTS = {generate_filter_loop: .6, generate_unpredictable_branch: .3}
