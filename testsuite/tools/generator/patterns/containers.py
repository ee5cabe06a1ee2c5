"""Local vectors, strings and closures that grow, move and are read by callees."""

from ..scope import require


def generate_containers(scope):
    require(scope.program.cxx and not scope.pure)
    rng, program = scope.rng, scope.program
    program.headers |= {"functional", "string", "vector"}
    type = rng.choice(["std::string", "std::vector<u8>", "std::vector<u64>"])
    read = program.define_function("u64", f"const {type} &items, u64 h", [
        "for (u64 item : items) h = MIX (h, item);", "return h;"], "NOINLINE")
    create = program.define_function(type, "u64 h", [
        f"return {type} (h % {rng.choice([5, 40, 700])}, 'a');"], "")
    operations = [
        "a.push_back (h);", "for (u32 i = h % 40; i; i--) a.push_back (i);",
        "a.resize (h % 300);", "a.reserve (24);", "a.swap (b);", "b = a;",
        "b = std::move (a); a.clear ();", f"a = {create} (h);",
        "if (!a.empty ()) a[h % a.size ()] ^= 1;", f"h = {read} (a, h);",
        f"h = {read} ({create} (h), h);",
        "{ std::function<u64 (u64)> f = [&a, &b, h] (u64 x)"
        " { return MIX (h, a.size () + b.size () + x); };"
        " for (u32 i = 0; i < 3; i++) h = f (i); }",
        "if (h % 8 == 0) throw 1;"]
    name = program.define_function("u64", "u64 h", [
        f"{type} b;", "for (u32 count = 1 + h % 3; count; count--) try {", f"{type} a;",
        *rng.choices(operations, k=rng.randint(2, 4)),
        f"h = {read} (a, h);", "} catch (int) { h++; }", f"return {read} (b, h);"])
    return [f"h = {name} (h);"]


WEIGHTS = {generate_containers: .1}
