"""Run in gdb: compare the caller's variables with each STOP's list."""

import collections

import gdb


def classify_value(expression, expected):
    try:
        value = gdb.parse_and_eval(expression)
        if value.is_optimized_out:
            return "unavailable"
        return "correct" if int(value) == int(expected) else "incorrect"
    except gdb.error:
        return "unavailable"


counts = collections.Counter()
gdb.execute("break stop")
gdb.execute("run")
while gdb.selected_inferior().pid:
    expectations = gdb.parse_and_eval("expected").string()
    gdb.execute("up")
    for expectation in expectations.split(", "):
        outcome = classify_value(*expectation.split(" = "))
        counts[outcome] += 1
        print(f"{outcome}: {expectation} in {gdb.selected_frame().name()}")
    gdb.execute("continue")
print("checked:", dict(counts))
