"""A small local array with variable indices."""

from .. import accesses, control


def generate_indexed_array(scope):
    types = scope.program.types
    type = types.create_array(scope.rng.choice(types.scalars), scope.rng.choice([2, 3, 4, 4, 8]))
    if scope.flip_coin(.5):
        create_record = scope.rng.choice([types.create_struct, types.create_union])
        type = create_record([type, types.choose_member_type()])
    array, text = accesses.declare_variable(scope, type)
    weights = scope.rng.choice([
        {**accesses.SCALAR_ACCESSES, accesses.generate_punned_access: 2,
         control.generate_branch: 1},
        {control.generate_array_loop: 4, control.generate_loop: 1, accesses.generate_load: 1}])
    inner = scope.create_restricted([array], weights,
                                    index_probability=.3 * (control.generate_branch in weights))
    return control.wrap_in_braces([text, *control.generate_statements(inner, 4),
                                   *accesses.generate_checksum(scope, array)])


WEIGHTS = {generate_indexed_array: 3}
