"""Loops on members behind pointers, whose buffers may overlap those members.

The context, a stream that it points to and the buffers share one arena.  An
overlapping access reaches only data members, so pointers and counts stay valid.
"""

ARENA_TYPES = """\
struct {prefix}stream {{ u8 *next; {count} total; {first} last; }};
struct {prefix}context {{
  {head}
  {first} first;
  {second} second;
  {tail}
}};
struct {prefix}arena {{
  u8 before[{margin}];
  struct {prefix}context context;
  u8 after[{margin}];
  struct {prefix}stream stream;
}};"""
WRITER = """\
static void {prefix}put (struct {prefix}context *c, u8 byte)
{{
  c->second = c->second * 3 + byte;
  *c->cursor++ = byte;
  if (c->second & 1) c->data[c->size++] = c->first;
}}"""
CONTROL_MEMBERS = ["u8 *cursor, *end;", "u8 *data;", "{count} size, limit;",
                   "struct {prefix}stream *stream;"]
MARGIN = 1024
# No loop makes more stores of a byte than this to one buffer.
MAX_STORES = MARGIN // 2
# The loop headers, in which n is the trip count.  Each defines an index below n.
HEADERS = [
    "for ({index} i = 0; i < n; i++) {{",
    "for ({index} i = 0; i != n; i++) {{",
    "for ({index} j = n; j > 0; j--) {{ {index} i = j - 1;",
    "for ({index} j = 1; j <= n; j++) {{ {index} i = j - 1;",
    "for ({index} j = 0; j < 2 * n; j += 2) {{ {index} i = j / 2;",
    "for ({index} i = 0; i < c->limit; i++) {{",
    "for ({index} i = 0; i + 1 < c->limit; i++) {{",
    "for (const u8 *p = in; p != in + n; p++) {{ size_t i = p - in;",
    "while (c->stream->total > 0) {{ size_t i = --c->stream->total;"]


def generate_byte(scope):
    return scope.rng.choice(["in[i]", "(u8) c->first", "(u8) c->second", "(u8) i",
                             "(u8) (in[i] + c->first)", "in[c->second & 7]"])


def generate_step(scope, functions, is_nested=False):
    """Return a statement of the loop body."""
    rng = scope.rng
    byte, other = generate_byte(scope), generate_byte(scope)
    steps = [
        f"c->first += {byte};", f"c->second = c->second * 5 ^ {byte};",
        f"c->stream->last ^= {byte};", "sum = MIX (sum, c->first);", f"sum += {byte};",
        f"{{ u8 t = {byte}; *c->cursor++ = t; }}",
        f"{{ u8 t = {byte}; c->data[c->size++] = t; }}",
        f"{{ u8 t = {byte}; *c->stream->next++ = t; }}",
        f"out[i] = {byte};", f"out[n - 1 - i] = {byte};", f"out[{byte} & 7] = {other};",
        f"out[{rng.randrange(2, 4)} * c->limit + i] = {byte};",
        f"{functions['put']} (c, {byte});",
        f"*out = {byte};", "{ u16 t = c->first; memcpy (out + i, &t, 2); }",
        f"{{ u8 t = {byte}; if (c->cursor >= c->end) {functions['rewind']} (c);"
        " *c->cursor++ = t; }"]
    if is_nested or scope.flip_coin(.7):
        return rng.choice(steps)
    inner = generate_step(scope, functions, True)
    return rng.choice([
        f"if ({byte} & {1 << rng.randrange(3)}) {inner}",
        f"if ({byte} & 1) {inner} else {generate_step(scope, functions, True)}",
        f"for (int k = {byte} & 3; k > 0; k--) {{ c->second++; {inner} }}",
        f"if ({byte} % 16 == 3) break;", f"if ({byte} % 8 == 3) continue;",
        f"if (__builtin_expect_with_probability ({byte} % 8 == 1, 0, .99))"
        f" {functions['observe']} (c);"])


def generate_run(scope, functions, index_type):
    """Return the opening line and the statements of a block with no loop."""
    rng = scope.rng
    store = rng.choice(["*c->cursor++", "c->data[c->size++]", "*c->stream->next++"])
    body = []
    for _ in range(rng.randint(5, 10)):
        condition = rng.choice(["", "", f"if ({generate_byte(scope)} & 3) "])
        body.append(f"{condition}{{ u8 t = {generate_byte(scope)}; {store} = t; }}")
        if scope.flip_coin(.3):
            body.append(generate_step(scope, functions, True))
    return f"if (n > 0) {{ {index_type} i = n / 2;", body


def generate_buffer(scope, name):
    """Return a pointer that is in a margin, or reaches the data members of NAME."""
    return scope.rng.choice([
        f"{name}.before + {scope.generate_atom()} % 64",
        f"{name}.after + {scope.generate_atom()} % 64",
        f"(u8 *) &{name}.context + offsetof (__typeof__ ({name}.context), first)"
        f" - {scope.generate_atom()} % 24",
        f"(u8 *) &{name}.context + offsetof (__typeof__ ({name}.context), second)"])


def generate_member_loop(scope):
    rng, program = scope.rng, scope.program
    prefix = program.create_name(program.prefix + "m") + "_"
    count, index = (rng.choice(["int", "u32", "size_t", "s64"]) for _ in range(2))
    # Padding arrays keep the overlapping accesses away from the control members.
    controls = [text.format(count=count, prefix=prefix) for text in CONTROL_MEMBERS]
    rng.shuffle(controls)
    split = rng.choice([0, 2, 4, 4])
    program.headers.add("stddef.h")
    program.definitions.append(ARENA_TYPES.format(
        prefix=prefix, count=count, margin=MARGIN,
        first=rng.choice(["u8", "u16", "u32", "u64"]), second=rng.choice(["u8", "u32", "u64"]),
        head=" ".join([*controls[:split], "u8 low_padding[32];"]),
        tail=" ".join([f"u8 high_padding[{MAX_STORES + 64}];", *controls[split:]])))
    context = f"struct {prefix}context *c"
    functions = {
        "observe": program.define_function("void", context, [
            "sink = MIX (sink, c->first + c->size + c->stream->last);", "c->second += 3;"]),
        "rewind": program.define_function("void", context, [
            "sink = MIX (sink, c->second);", "c->cursor = c->end - 9;"]),
        "put": prefix + "put"}
    program.definitions.append(WRITER.format(prefix=prefix))
    body = [generate_step(scope, functions) for _ in range(rng.randint(2, 5))]
    header = rng.choice(HEADERS).format(index=index)
    if scope.flip_coin(.4):
        # A loop may follow the run with no branch between them.
        next_loop = [f"{index} j = 0;", "do { i = j;", *body, "} while (++j < n && in[j]);"]
        header, body = generate_run(scope, functions, index)
        body += next_loop * scope.flip_coin(.5)

    elif scope.flip_coin(.2):
        header, body = f"for ({index} i = 0; i < n; i++) {{", ["if (in[i] & 3) {", *body, "}"]
    loop = program.define_function("u64", f"{context}, const u8 *in, u8 *out, {index} n", [
        "u64 sum = 0;", header, *body, "}", "return sum;"])

    hash_bytes = program.define_function("u64", "const u8 *bytes", [
        "u64 sum = 0;", "for (int i = 0; i < 160; i++) sum = MIX (sum, bytes[i]);",
        "return sum;"])

    arena, length = program.create_name("a"), program.create_name("n")
    buffers = [generate_buffer(scope, arena) for _ in range(5)]
    return [
        f"static struct {prefix}arena {arena};",
        f"fill_with_random_bytes (&{arena}, sizeof {arena}, {scope.generate_atom()});",
        f"int {length} = {scope.generate_atom()} % 24;",
        f"{arena}.context.cursor = {buffers[0]};",
        f"{arena}.context.end = {arena}.context.cursor + 11;",
        f"{arena}.context.data = {buffers[1]};",
        f"{arena}.context.size = 0;",
        f"{arena}.context.limit = {arena}.stream.total = {length};",
        f"{arena}.context.stream = &{arena}.stream;",
        f"{arena}.stream.next = {buffers[2]};",
        f"h = MIX (h, {loop} (&{arena}.context, {buffers[3]}, {buffers[4]}, {length}));",
        f"h = MIX (h, {arena}.context.first + {arena}.context.size + {arena}.stream.last);",
        f"h = MIX (h, {arena}.context.second + ({arena}.context.cursor - {arena}.context.end));",
        *(f"h = MIX (h, {hash_bytes} ({arena}.{array}));"
          for array in ("before", "after", "context.low_padding"))]


WEIGHTS = {generate_member_loop: 2}
