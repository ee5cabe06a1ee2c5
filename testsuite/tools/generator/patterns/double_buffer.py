"""A loop that rotates pointers to local buffers."""

from .. import accesses, control
from ..memory import dereference


def generate_double_buffer(scope):
    type = scope.rng.choice(scope.program.types.aggregates)
    buffers, lines = zip(*(accesses.declare_variable(scope, type)
                           for _ in range(scope.rng.choice([2, 2, 3]))))
    names = [buffer.text + "p" for buffer in buffers]
    lines = [*lines, *(f"{type.name} *{name} = &{name[:-1]};" for name in names)]
    lvalues = [dereference(name, buffers) for name in names]
    lvalues += buffers[:scope.flip_coin(.15)]
    rotation = " ".join(f"{a} = {b};" for a, b in zip(names, [*names[1:], "t"]))
    inner = scope.create_restricted(lvalues, {
        **accesses.SCALAR_ACCESSES, accesses.generate_copy: 1,
        control.generate_loop_exit: .3, control.generate_throw: .3})
    lines += control.generate_loop(
        inner, lambda _: [f"{type.name} *t = {names[0]}; {rotation}"], long=True)
    return control.wrap_in_braces(lines + control.generate_checksums(scope, lvalues))


WEIGHTS = {generate_double_buffer: 1.5}
