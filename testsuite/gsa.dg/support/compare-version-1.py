"""Check that each member of a stored export is unchanged in a new one.

Usage: compare-version-1.py STORED NEW

Ids of expressions and versions of SSA names are arbitrary, and are left out.
"""

import json
import re
import sys
from pathlib import Path

EXPR_MEMBERS = ("root", "next", "exit", "expr", "otherwise")


def normalize(function, value):
    """Return VALUE with each expression id replaced by the expression."""
    if isinstance(value, dict):
        return {key: normalize(function, function["exprs"][item] if key in EXPR_MEMBERS else item)
                for key, item in value.items()
                if key not in ("id", "exprs", "path_exprs", "obstacle", "culprit")}
    if isinstance(value, list):
        return [normalize(function, item) for item in value]
    return re.sub(r"_\d+", "_", value) if isinstance(value, str) else value


def is_contained(stored, new):
    if isinstance(stored, dict):
        return all(key in new and is_contained(item, new[key]) for key, item in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(new) and all(map(is_contained, stored, new))
    return stored == new


stored_export, new_export = (json.loads(Path(path).read_text()) for path in sys.argv[1:])
assert stored_export["version"] == new_export["version"]
for functions in zip(stored_export["functions"], new_export["functions"], strict=True):
    stored, new = (normalize(function, function) for function in functions)
    # A gate that depends on how a loop ended used to lack its eta.
    for gate in stored.pop("gates"):
        if gate["kind"] == "Gamma":
            del gate["kind"]
        assert any(is_contained(gate, candidate) for candidate in new["gates"]), gate
    assert is_contained(stored, new), stored["name"]
