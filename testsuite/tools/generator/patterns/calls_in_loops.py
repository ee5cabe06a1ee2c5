"""Loops whose variables escape to calls."""

from .. import accesses, control


def generate_cold_call(scope):
    condition = f"UNLIKELY ({scope.generate_atom()} % 8 == 1)"
    inner = scope.create_nested(preserve_facts=True, weights=None)
    call = control.generate_call(inner, scope.rng.choice(["OPAQUE", "COLD"]))
    return [f"if ({condition})", *control.wrap_in_braces(control.restore_invariants(inner, call))]


def generate_escaped_variable_loop(scope):
    """Generate a loop that accesses a variable whose address escapes to a cold call."""
    state, text = accesses.declare_variable(scope, scope.rng.choice(scope.program.types.aggregates))
    inner = scope.create_restricted([state], {
        **accesses.SCALAR_ACCESSES, generate_cold_call: 2, control.generate_throw: 1,
        control.generate_loop_exit: .5}, index_probability=0)
    lines = [text]
    if scope.flip_coin(.4):
        lines += accesses.generate_address_escape(inner)
    lines += control.generate_loop(inner, lambda body: [
        *control.generate_statements(body, 3),
        *control.try_generate(body, generate_cold_call)], long=True)
    return control.wrap_in_braces(lines + accesses.generate_checksum(scope, state))


def generate_hot_call(scope):
    """Generate a loop around a call that GCC finds too large to inline."""
    return control.generate_loop(scope, lambda body: control.generate_call(body, "USED"), long=True)


WEIGHTS = {generate_escaped_variable_loop: 2, generate_hot_call: 1}
