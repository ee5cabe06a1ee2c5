"""Check the contents of the JSON exports that exports.sh makes.

Usage: check-json.py NAMES_EXPORT FACTS_EXPORT INLINED_EXPORT
"""

import json
import sys
from pathlib import Path


def read_export(path):
    export = json.loads(Path(path).read_bytes().decode("utf-8"))
    return export["types"], {function["name"]: function for function in export["functions"]}


def find_statements(function, kind):
    return [statement for block in function["blocks"] for statement in block["statements"]
            if statement["kind"] == kind]


types, functions = read_export(sys.argv[1])
for function in functions.values():
    assert function["file"] == 'quote" bar| back\\slash;\n\ufffd é.c'
    assert function["thinned"] is False
ranges = functions["ranges"]
arms = ranges["exprs"][ranges["gates"][0]["root"]]["arms"]
assert [(arm["guard"], arm.get("ranges")) for arm in arms] == [
    ("SwitchCase", [["-5", "-1"]]),
    ("SwitchCase", [["9", "9"], ["20", "29"]]),
    ("SwitchDefault", None)]
assert ranges["gates"][0]["variable"] == "x"
size = functions["größe"]
assert size["assembler_name"] == '"a|b\\c"'
assert size["blocks"][1]["test"].startswith("été_")
assert size["blocks"][2]["depends_on"] == [2]
assert size["blocks"][2]["depends_on_edges"] == [{"from": 2, "to": 3}]
assert [bytes.fromhex(symbol["bytes"]) for symbol in size["symbols"]] == [b'"&lt;|\n\0', b"}\0"]
assert [gate["kind"] for gate in functions["sum"]["gates"]] == ["Mu", "Mu", "Eta"]
assert functions["store"]["gates"][0]["virtual"]

types, functions = read_export(sys.argv[2])
read_member = functions["read_member"]
assert read_member["assembler_name"].startswith("_Z11read_memberP6record")
[load] = [statement for statement in find_statements(read_member, "copy")
          if "memory_input" in statement]
[reference] = load["operands"]
assert (load["line"], load["column"]) == (17, 31)
assert reference["pointer"] == read_member["parameters"][0]["value"]
assert (reference["offset"], reference["bits"], reference["fields"]) == (4, 16, ["values"])
assert reference["indices"] == [{"index": read_member["parameters"][1]["value"], "stride": 2}]
assert (types[reference["type"]]["precision"], types[reference["type"]]["signed"]) == (16, True)
record = types[types[read_member["parameters"][0]["type"]]["element"]]
assert [(member["name"], member["bit_offset"]) for member in record["members"]] == [
    ("key", 0), ("values", 32)]

handle = functions["handle"]
edges = [edge for block in handle["blocks"] for edge in block["edges"]]
assert sorted(types[index]["name"] for edge in edges for index in edge.get("catches", [])) == [
    "int", "struct record"]
assert sum("catches_all" in edge for edge in edges) == 1
callee = handle["symbols"][find_statements(handle, "call")[0]["callee"]["symbol"]]
assert (callee["kind"], callee["assembler_name"]) == ("function", "_Z9may_throwi")

# The ninth case depends on more edges than are listed.
dependences = [block["depends_on_edges"] for block in functions["fall_through"]["blocks"]
               if block["depends_on"]]
assert [len(edges) for edges in dependences] == [1, 2, 3, 4, 5, 6, 7, 8, 1]
assert dependences[-1] == [{"from": 2}]

types, functions = read_export(sys.argv[3])
[(name, outer)] = functions.items()
[call] = find_statements(outer, "call")
chain = []
while "inlined_call" in call:
    call = outer["inlined_calls"][call["inlined_call"]]
    chain.append((call["name"], call["line"]))
assert (name, chain) == ("outer", [("inner", 49), ("middle", 55)]), chain
