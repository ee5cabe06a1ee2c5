"""Run an integer function from its JSON export alone.

PHIs get their values from their gates, whose tests are evaluated again from
their operands.  Path conditions and exit conditions are checked on the way.
"""

import operator


class EvaluationError(Exception):
    """The export contradicts itself, or has a statement with no rule here."""


def divide_truncating(dividend, divisor):
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


OPERATORS = {
    "nop_expr": int, "convert_expr": int, "view_convert_expr": int,
    "plus_expr": operator.add, "pointer_plus_expr": operator.add, "minus_expr": operator.sub,
    "mult_expr": operator.mul, "widen_mult_expr": operator.mul, "negate_expr": operator.neg,
    "trunc_div_expr": divide_truncating, "exact_div_expr": divide_truncating,
    "trunc_mod_expr": lambda a, b: a - b * divide_truncating(a, b),
    "bit_and_expr": operator.and_, "bit_ior_expr": operator.or_, "bit_xor_expr": operator.xor,
    "bit_not_expr": operator.invert, "lshift_expr": operator.lshift,
    "rshift_expr": operator.rshift, "abs_expr": abs, "absu_expr": abs,
    "min_expr": min, "max_expr": max, "cond_expr": lambda test, a, b: a if test else b,
    "eq_expr": operator.eq, "ne_expr": operator.ne, "lt_expr": operator.lt,
    "le_expr": operator.le, "gt_expr": operator.gt, "ge_expr": operator.ge,
    "bit_field_ref": lambda value, _, position: value >> position,
    "constructor": lambda: 0,
}
SYMBOL_SPACING = 1 << 16


class Evaluator:
    def __init__(self, export, function):
        self.types = export["types"]
        self.byte_order = "big" if export["big_endian"] else "little"
        self.function = function
        self.blocks = {block["index"]: block for block in function["blocks"]}
        self.gates = {gate["value"]: gate for gate in function["gates"] if gate["phi"]}
        self.loops = {loop["header"]: loop for loop in function["loops"]}
        self.values, self.memory = {}, {}

    def get_type(self, operand):
        record = self.function["names"][operand] if isinstance(operand, str) else operand
        return self.types[record["type"]]

    @staticmethod
    def wrap_value(value, value_type):
        precision = value_type.get("precision", value_type["bits"])
        value = int(value) & (1 << precision) - 1
        is_negative = value_type.get("signed") and value >> precision - 1
        return value - (1 << precision) if is_negative else value

    def get_address(self, reference):
        base = (SYMBOL_SPACING * (reference["symbol"] + 1) if "symbol" in reference
                else self.read_operand(reference["pointer"]))
        return (base + reference["offset"]
                + sum(self.read_operand(index["index"]) * index["stride"]
                      for index in reference.get("indices", []))) % (1 << 32)

    def read_bytes(self, reference):
        """Return the addresses that REFERENCE touches, their value, and its shift."""
        address, first_bit = self.get_address(reference), reference.get("bit_offset", 0)
        addresses = range(address, address + (first_bit + reference["bits"] + 7) // 8)
        word = int.from_bytes([self.memory.get(byte, 0) for byte in addresses], self.byte_order)
        if self.byte_order == "big":
            first_bit = 8 * len(addresses) - first_bit - reference["bits"]
        return addresses, word, first_bit

    def read_operand(self, operand):
        if isinstance(operand, str):
            if self.function["names"][operand]["origin"] == "uninitialized":
                return 0
            return self.values[operand]
        if operand["kind"] == "integer":
            return int(operand["value"])
        if operand["kind"] == "address":
            return self.get_address(operand)
        _, word, shift = self.read_bytes(operand)
        return self.wrap_value(word >> shift & (1 << operand["bits"]) - 1, self.get_type(operand))

    def write_operand(self, operand, value):
        if isinstance(operand, str):
            self.values[operand] = self.wrap_value(value, self.get_type(operand))
            return
        addresses, word, shift = self.read_bytes(operand)
        mask = (1 << operand["bits"]) - 1 << shift
        word = word & ~mask | value << shift & mask
        self.memory.update(zip(addresses, word.to_bytes(len(addresses), self.byte_order)))

    def compute_operation(self, statement):
        opcode = statement.get("opcode")
        operands = [self.read_operand(operand) for operand in statement["operands"]]
        if statement["kind"] == "copy":
            return operands[0]
        if opcode in ("lrotate_expr", "rrotate_expr"):
            width = self.get_type(statement["operands"][0])["precision"]
            value = operands[0] % (1 << width)
            count = (operands[1] if opcode == "lrotate_expr" else -operands[1]) % width
            return value << count | value >> width - count
        if opcode not in OPERATORS:
            raise EvaluationError(f"no rule for {statement['text']}")
        return OPERATORS[opcode](*operands)

    def choose_edge(self, block):
        """Return the edge that BLOCK's test selects with the current values."""
        edges = block["edges"]
        if len(edges) == 1:
            return edges[0]
        test = block["statements"][-1]
        if test["kind"] == "branch":
            guard = "BranchTrue" if self.compute_operation(test) else "BranchFalse"
        else:
            guard, value = "SwitchDefault", self.read_operand(test["operands"][0])
            for edge in edges:
                if any(int(low) <= value <= int(high) for low, high in edge.get("ranges", [])):
                    return edge
        return next(edge for edge in edges if edge["guard"] == guard)

    def find_leaf(self, table, expr_id, crossed_edge):
        expr = self.function[table][expr_id]
        while "arms" in expr:
            taken = crossed_edge if expr["by_arrival"] else (
                expr["block"], self.choose_edge(self.blocks[expr["block"]])["to"])
            expr_id = next((arm["expr"] for arm in expr["arms"]
                            if (arm["from"], arm["to"]) == taken), expr.get("otherwise"))
            expr = self.function[table][expr_id]
        return expr

    def get_loops(self, block):
        headers = [block.get("loop")]
        while headers[-1] is not None:
            headers.append(self.loops[headers[-1]].get("parent"))
        return headers[:-1]

    def check_conditions(self, source, edge):
        """Check what the export says about crossing EDGE out of SOURCE."""
        destination, crossed = self.blocks[edge["to"]], (source["index"], edge["to"])
        if not edge["back"] and "path_condition" in destination:
            leaf = self.find_leaf("path_exprs", destination["path_condition"], crossed)
            if leaf["kind"] != "Reached":
                raise EvaluationError(f"the path condition fails on the edge {crossed}")
        for header in self.get_loops(source):
            if header == edge["to"] or header not in self.get_loops(destination):
                leaf = self.find_leaf("exprs", self.loops[header]["exit"], crossed)
                if (leaf.get("from", source["index"]), leaf.get("to", header)) != crossed:
                    raise EvaluationError(f"the exit condition is wrong on the edge {crossed}")

    def cross_edge(self, source, edge):
        self.check_conditions(source, edge)
        new_values = {}
        for statement in self.blocks[edge["to"]]["statements"]:
            gate = self.gates[statement["results"][0]] if statement["kind"] == "phi" else None
            if gate and not gate["virtual"]:
                leaf = self.find_leaf("exprs", gate["next" if edge["back"] else "root"],
                                      (source["index"], edge["to"]))
                new_values[gate["value"]] = self.read_operand(leaf["operand"])
        self.values.update(new_values)

    def call_function(self, arguments):
        self.values, self.memory = {}, {}
        for index, symbol in enumerate(self.function["symbols"]):
            self.memory.update(enumerate(bytes.fromhex(symbol.get("bytes", "")),
                                         SYMBOL_SPACING * (index + 1)))
        for parameter, argument in zip(self.function["parameters"], arguments, strict=True):
            if "value" in parameter:
                self.write_operand(parameter["value"], argument)
        block = self.blocks[0]
        while True:
            for statement in block["statements"]:
                if statement["kind"] == "return":
                    return self.read_operand(statement["operands"][0])
                if statement["kind"] not in ("phi", "branch", "switch", "clobber"):
                    value = self.compute_operation(statement)
                    self.write_operand(statement["results"][0], value)
            edge = self.choose_edge(block)
            self.cross_edge(block, edge)
            block = self.blocks[edge["to"]]
