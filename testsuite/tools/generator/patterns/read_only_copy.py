"""A copy that is only read, while its source may change."""

from dataclasses import replace

from .. import accesses, control
from ..scope import require


def generate_read_only_copy(scope):
    lines = accesses.generate_copy_to_new(scope)
    copy = replace(scope.lvalues.pop(), writable=False, allows_typed_pointer=False)
    require(copy.type.size > 16)
    inner = scope.create_nested(lvalues=[*scope.lvalues, copy], index_probability=.8, weights={
        accesses.generate_load: 8, accesses.generate_store: 1, control.generate_call: .5})
    lines += control.generate_statements(inner, 3)
    if scope.flip_coin(.5):
        target = scope.choose_lvalue(lambda lvalue: lvalue.writable and lvalue.type is copy.type)
        scope.memory.write(target, scope.memory.read(copy))
        lines.append(f"{target.text} = {copy.text};")
    return control.wrap_in_braces(lines)


WEIGHTS = {generate_read_only_copy: 4}
