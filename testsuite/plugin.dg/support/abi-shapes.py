"""Print C that passes every small struct layout between two object files.

With -DCALLEE it defines the functions, and otherwise their callers.
"""

import itertools

SCALARS = ["signed char", "short", "int", "long long", "float", "double"]


def generate_types():
    """Yield (declaration, the scalars in it)."""
    def declare_struct(types, attribute=""):
        fields = " ".join(f"{type} m{i};" for i, type in enumerate(types))
        return f"struct {attribute} {{ {fields} }}", [f"m{i}" for i in range(len(types))]

    for count in (1, 2, 3):
        yield from map(declare_struct, itertools.product(SCALARS, repeat=count))
    yield from map(declare_struct, itertools.product(["short", "int", "float"], repeat=4))
    for type in SCALARS:
        yield declare_struct([type, "_Bool"])
        yield declare_struct(["signed char", type], "__attribute__ ((packed))")
        yield declare_struct([type, type], "__attribute__ ((aligned (16)))")
        yield (f"struct {{ union {{ {type} value; char none; }}; _Bool set; }}",
               ["value", "set"])
    for type, max_count in [("char", 17), ("short", 9), ("float", 5), ("double", 4)]:
        for count in range(1, max_count + 1):
            yield f"struct {{ {type} a[{count}]; }}", [f"a[{i}]" for i in range(count)]
    yield declare_struct(["long double"])
    yield declare_struct(["_Complex float", "int"])
    yield "struct { unsigned a : 7, b : 17; float c; long long d : 41; }", list("abcd")
    yield "struct { float v __attribute__ ((vector_size (8))); int n; }", ["v[0]", "v[1]", "n"]


def main():
    callees, callers, calls = [], [], []
    for n, (declaration, scalars) in enumerate(generate_types()):
        # The second struct comes when the argument registers have run out.
        head = f"T{n} f{n} (T{n} a, int k, long p, long q, double r, long s, T{n} b)"
        print(f"typedef {declaration} T{n};\n{head};")
        sums = setup = test = ""
        for i, m in enumerate(scalars):
            sums += f"out.{m} = a.{m} + b.{m} + k; "
            setup += f"a.{m} = k + {i}; b.{m} = k * {i + 1}; "
            test += f" && c.{m} == (a.{m} = {9 + 4 * i})"
        callees.append(f"{head} {{ T{n} out; {sums}return out; }}")
        callers.append(f"__attribute__ ((noipa)) int t{n} (int k) {{ T{n} a, b; {setup}"
                       f"T{n} c = f{n} (a, k, 1, 2, 3, 4, b); return 1{test}; }}")
        calls.append(f'if (!t{n} (3)) return __builtin_puts ("{declaration}"), 1;')
    print("#ifdef CALLEE", *callees, "#else", *callers, "int main (void) {", *calls,
          "}", "#endif", sep="\n")


main()
