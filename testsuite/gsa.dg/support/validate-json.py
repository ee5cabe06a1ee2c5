"""Validate exports against the schema, and check their cross references.

Usage: validate-json.py EXPORT...
"""

import json
import sys
from pathlib import Path

import jsonschema

SCHEMA = Path(__file__).resolve().parents[3] / "doc" / "gsa.schema.json"


def forbid_unknown_members(schema):
    """Make SCHEMA reject a member that it does not describe."""
    if "properties" in schema and "required" in schema:
        schema["additionalProperties"] = False
    return schema


def check_operand(function, operand):
    if isinstance(operand, str):
        assert operand in function["names"], operand
        return
    assert operand.get("symbol", -1) < len(function["symbols"])
    if "pointer" in operand:
        check_operand(function, operand["pointer"])
    for index in operand.get("indices", []):
        check_operand(function, index["index"])


def check_references(function):
    blocks = {block["index"]: block for block in function["blocks"]}
    edges = {(index, edge["to"]) for index, block in blocks.items()
             for edge in block["edges"]}
    for table in "exprs", "path_exprs":
        for index, expr in enumerate(function[table]):
            assert expr["id"] == index > expr.get("otherwise", -1)
            for arm in expr.get("arms", []):
                assert arm["expr"] < index and (arm["from"], arm["to"]) in edges
            if "operand" in expr:
                check_operand(function, expr["operand"])
    for gate in function["gates"]:
        assert gate["root"] < len(function["exprs"])
        assert gate["value"] in function["names"]
        assert gate["lowerable"] != ("obstacle" in gate)
    for block in blocks.values():
        for statement in block["statements"]:
            for key in "results", "operands", "uses":
                for operand in statement.get(key, []):
                    check_operand(function, operand)
    for text, name in function["names"].items():
        if name["origin"] == "statement":
            statement = blocks[name["block"]]["statements"][name["statement"]]
            assert text in statement["results"] + [statement.get("memory_output")]


validator = jsonschema.Draft202012Validator(
    json.loads(SCHEMA.read_text(), object_hook=forbid_unknown_members))
validator.check_schema(validator.schema)
for path in sys.argv[1:]:
    export = json.loads(Path(path).read_bytes().decode("utf-8"))
    validator.validate(export)
    if "types" in export:
        assert [entry["id"] for entry in export["types"]] == list(range(len(export["types"])))
        for function in export["functions"]:
            check_references(function)
