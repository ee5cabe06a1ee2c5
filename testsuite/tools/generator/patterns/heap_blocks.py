"""Heap blocks that are allocated, linked, moved and freed at random.

Each pointer slot is null or the only owner of a block, so any order of the
operations is valid.  A global slot is read after the function has returned.
"""

from ..scope import require

ATTRIBUTES = ["", "", "inline", "NOINLINE", "NOINLINE", "OPAQUE"]


class BlockFunctions:
    """The type of the blocks of one pattern, and the functions on them."""

    def __init__(self, program):
        self.program = program
        self.type = f"struct {program.create_name(program.prefix + 'block')}"
        self.holder = f"struct {program.create_name(program.prefix + 'holder')}"
        self.global_slot = program.create_name(program.prefix + "owner")
        program.headers.add("stdlib.h")
        program.definitions += [
            f"{self.type} {{ u64 (*hash) ({self.type} *); {self.type} *child;"
            " u32 count; u8 tag; u32 *items; u32 storage[2]; };",
            f"{self.holder} {{ {self.type} *first; u64 key; {self.type} *rest[2]; }};",
            f"static {self.type} *{self.global_slot};"]
        pointer = f"{self.type} *b"
        self.hashes = [self.define("u64", pointer, [
            f"u64 h = b->tag + {salt};",
            "for (u32 i = 0; i < b->count; i++) h = MIX (h, b->items[i]);",
            "return h;"]) for salt in range(2)]
        self.release = self.define("void", pointer, [
            "if (!b) return;", "if (b->items != b->storage) free (b->items);", "free (b);"])
        self.destroy = self.define("void", pointer, [
            f"if (b) {self.release} (b->child);", f"{self.release} (b);"])
        self.fill = self.define("void", "u32 *items, u32 count, u64 seed", [
            "for (u32 i = 0; i < count; i++) items[i] += seed + i;"])
        self.identity = self.define(f"{self.type} *", pointer, ["return b;"])
        self.take = self.define(f"{self.type} *", f"{self.type} **slot", [
            f"{self.type} *b = *slot;", "*slot = 0;", "return b;"])
        self.read = self.define("u64", f"const {self.holder} *holder", [
            "return holder->first ? holder->first->tag + holder->first->items[0] : 1;"])
        self.factories = [self.define_factory() for _ in range(2)]

    def define(self, result_type, parameters, body):
        return self.program.define_function(result_type, parameters, body,
                                            self.program.rng.choice(ATTRIBUTES))

    def define_factory(self):
        rng = self.program.rng
        count = rng.choice(["2", "3", "1 + seed % 4", "1 + seed % 200"])
        return self.program.define_function(f"{self.type} *", "u64 seed", [
            f"{self.type} *b = ({self.type} *) "
            + rng.choice(["malloc (sizeof *b);", "calloc (1, sizeof *b);"]),
            f"b->hash = {rng.choice(self.hashes)}; b->child = 0;",
            f"b->count = {count}; b->tag = {rng.choice(['0', '1', 'seed'])};",
            "b->storage[0] = b->storage[1] = seed;",
            f"b->items = {rng.choice(['', 'b->count <= 2 ? b->storage : '])}"
            "(u32 *) calloc (b->count, 4);",
            "return b;"], rng.choice(["", "inline", "INLINE"]))


def generate_block_operation(rng, functions, slots, depth):
    first, second = rng.sample(slots, 2)
    create = f"{rng.choice(functions.factories)} (h)"
    temporary = f"{functions.type} *t"
    if depth < 2 and rng.random() < .3:
        header = rng.choice([f"if (h & {1 << rng.randrange(8)})",
                             f"for (u32 i{depth} = h % 4; i{depth}; i{depth}--)"])
        body = [generate_block_operation(rng, functions, slots, depth + 1)
                for _ in range(rng.randint(1, 3))]
        return f"{header} {{ {' '.join(body)} }}"
    return rng.choice([
        f"{functions.destroy} ({first}); {first} = {create};",
        f"{{ {temporary} = {create}; if ({first}) t->tag += {first}->tag;"
        f" {functions.destroy} ({first}); {first} = t; }}",
        f"{{ {temporary} = {create}; {functions.fill} (t->items, t->count, h);"
        f" h = MIX (h, t->hash (t)); {functions.release} (t); }}",
        f"{{ {temporary} = {first}; {first} = {second}; {second} = t; }}",
        f"{{ {temporary} = {functions.take} (&{first});"
        f" {functions.destroy} ({second}); {second} = t; }}",
        f"if ({first} && {second} && !{first}->child && !{second}->child)"
        f" {first}->child = {second}, {second} = 0;",
        f"if ({first}) {functions.fill} ({first}->items, {first}->count, h);",
        f"if ({first}) h = MIX (h, {first}->hash ({first}));",
        f"if ({first} && {first}->child) h = MIX (h, {first}->child->items[0]);",
        f"if ({first}) {first}->hash = {rng.choice(functions.hashes)}, {first}->tag = 2;",
        f"{first} = {functions.identity} ({first});",
        f"h = MIX (h, {first} == {second});",
        f"h = MIX (h, {functions.read} (&holder));",
        f"{{ {functions.holder} copy; memcpy (&copy, &holder, sizeof copy);"
        " holder.first = copy.rest[1]; holder.rest[1] = copy.first; }"])


def generate_heap_blocks(scope):
    require(not scope.pure)
    rng, functions = scope.rng, BlockFunctions(scope.program)
    slots = rng.sample(["a", "b", "holder.first", "holder.rest[0]", "holder.rest[index]"], 3)
    if "holder.rest[index]" in slots and "holder.rest[0]" in slots:
        slots.remove("holder.rest[0]")
    slots += [functions.global_slot] * scope.flip_coin(.2)
    name = scope.program.define_function("u64", "u64 h", [
        f"{functions.type} *a = 0, *b = 0; {functions.holder} holder = {{}};",
        "u32 index = h & 1;",
        f"{slots[0]} = {rng.choice(functions.factories)} (h);",
        *(generate_block_operation(rng, functions, slots, 0)
          for _ in range(rng.randint(2, 6))),
        *(f"{functions.destroy} ({slot});" for slot in
          ["a", "b", "holder.first", "holder.rest[0]", "holder.rest[1]"]),
        "return h + index;"])
    owner = functions.global_slot
    return [f"h = {name} (h);",
            f"if ({owner}) h = MIX (h, {owner}->hash ({owner}));",
            f"{functions.destroy} ({owner}); {owner} = 0;"]


def define_view_functions(program, view, owner):
    """Define functions that take VIEW by value.  One stores its pointer in OWNER."""
    def define(result_type, body):
        return program.define_function(result_type, f"{view} v", body,
                                       program.rng.choice(ATTRIBUTES))

    measure = program.create_name(program.prefix + "measure")
    program.definitions.append(
        f"static NOINLINE u64 {measure} ({view} v) {{ if (!v.length) return 1;"
        f" {view} rest = {{ v.length / 2, v.text + v.length % 2 }};"
        f" return {measure} (rest) % 1000 * 3 + *v.text; }}")
    return (measure, define(view, ["if (v.length) *v.text ^= 1;", "return v;"]),
            define("void", [f"free ({owner});", f"{owner} = v.text;"]))


def generate_heap_strings(scope):
    """Strings that are duplicated, resized and passed in views."""
    require(not scope.pure)
    rng, program = scope.rng, scope.program
    program.headers.add("stdlib.h")
    view = f"struct {program.create_name(program.prefix + 'view')}"
    owner = program.create_name(program.prefix + "text")
    program.definitions += [f"{view} {{ size_t length; char *text; }};", f"static char *{owner};"]
    measure, modify, store = define_view_functions(program, view, owner)

    def generate_operation():
        first, second = rng.sample(["a", "b", "c"], 2)
        size = rng.choice(["3", "600", "h % 40", "h % 300", "500 + h % 20"])
        with_view = f"if ({first}) {{ {view} v = {{ strlen ({first}), {first} }};"
        copy = rng.choice([f"strdup ({second})", f"strndup ({second}, {size})"])
        append = (f"{{ size_t old = {first} ? strlen ({first}) : 0, n = old + {size};"
                  f" {first} = (char *) realloc ({first}, n + 1);"
                  f" memset ({first} + old, 64 + h % 32, n - old); {first}[n] = 0; }}")
        return rng.choice([
            append, append, f"free ({first}); {first} = 0;",
            f"{{ char *t = {second} ? {copy} : 0; free ({first}); {first} = t; }}",
            f"if ({first} && *{first}) {{ {first}[1] = 0;"
            f" {first} = (char *) realloc ({first}, 2); }}",
            f"{{ char *t = {first}; {first} = {second}; {second} = t; }}",
            f"{with_view} h = MIX (h, {measure} (v)); }}",
            f"{with_view} {first} = {modify} (v).text; }}",
            f"{with_view} if (h & 4) {store} (v), {first} = 0; }}"])

    def generate_loop():
        body = " ".join(generate_operation() for _ in range(rng.randint(1, 3)))
        return f"for (u32 i = h % 4; i; i--) {{ {body} }}"

    name = program.define_function("u64", "u64 h", [
        'char *a = strdup (h & 1 ? "" : "text"), *b = 0, *c = (char *) calloc (8, 1);',
        *(rng.choice([generate_operation, generate_loop])() for _ in range(rng.randint(2, 6))),
        *(f"for (char *p = {slot}; p && *p; p++) h = MIX (h, *p);\n  free ({slot});"
          for slot in "abc"),
        "return h;"])
    return [f"h = {name} (h);", f"if ({owner}) h = MIX (h, *{owner});",
            f"free ({owner}); {owner} = 0;"]


def generate_polymorphic_objects(scope):
    """Objects of random derived classes that are used and deleted through their base."""
    require(scope.program.cxx and not scope.pure)
    rng, program = scope.rng, scope.program
    base, owner, total = (program.create_name(program.prefix + name)
                          for name in ("base", "object", "total"))
    program.definitions += [
        f"static u64 {total}; static struct {base} *{owner};",
        f"struct {base} {{ u64 key; virtual ~{base} () {{ {total} += key; }}"
        f" virtual u64 hash () {rng.choice(['= 0;', '{ return key; }'])}"
        " virtual bool publish () { return false; } };"]
    classes = []
    for salt in range(rng.randint(1, 4)):
        name, parent = program.create_name(program.prefix + "derived"), rng.choice([base, *classes])
        members = [f"u32 items{salt}[{rng.choice([1, 3, 20])}] = {{ {salt} }};"]
        if parent == base or scope.flip_coin(.5):
            members.append(f"{rng.choice(['', 'NOINLINE'])} u64 hash () override"
                           f" {{ return key * {salt + 2} + ++items{salt}[0]; }}")
        if scope.flip_coin(.3):
            members.append(f"~{name} () {{ {total} += hash (); }}")
        if scope.flip_coin(.15):
            members.append(f"bool publish () override {{ delete {owner};"
                           f" return ({owner} = this); }}")
        program.definitions.append(f"struct {name} : {parent} {{ {' '.join(members)} }};")
        classes.append(name)
    create = program.define_function(f"{base} *", "u64 seed", [
        f"{base} *b;", f"switch (seed % {len(classes)}) {{",
        *(f"case {index}: b = new {name}; break;" for index, name in enumerate(classes[1:], 1)),
        f"default: b = new {classes[0]}; }}", "b->key = seed;", "return b;"],
        rng.choice(["", "inline", "INLINE"]))
    name = program.define_function("u64", "u64 h", [
        f"{base} *previous = 0;", "for (u32 i = h % 8; i; i--) {",
        f"{base} *b = {create} (h >> 3);", "h = MIX (h, b->hash ());",
        "if (previous) h = MIX (h, previous->hash ());",
        rng.choice(["", "if (h & 8 && b->publish ()) b = 0;"]),
        rng.choice(["delete b;", "delete previous; previous = b;"]), "}",
        "delete previous;", "return h;"])
    return [f"h = {name} (h);", f"delete {owner}; {owner} = 0;", f"h = MIX (h, {total});"]


WEIGHTS = {generate_heap_blocks: 1, generate_heap_strings: .5, generate_polymorphic_objects: .5}
