"""Random C types, with the layout that the target gives them."""

from dataclasses import dataclass, field
from typing import NamedTuple


def get_byte_mask(size, offset=0):
    return (1 << size) - 1 << offset


class Member(NamedTuple):
    suffix: str  # ".f1" or "[1]"
    type: "Type"
    offset: int


@dataclass(eq=False)
class Type:
    name: str
    kind: str  # int, bool, float, bits, array, vector, struct or union
    size: int
    align: int
    data: int = 0  # a bit for each byte that is not padding
    members: list = field(default_factory=list)
    packed: bool = False

    def __post_init__(self):
        for member in self.members:
            self.data |= member.type.data << member.offset
        self.data = self.data or get_byte_mask(self.size)

    @property
    def padding(self):
        return get_byte_mask(self.size) & ~self.data

    @property
    def is_scalar(self):
        return not self.members


def get_scalar_types(macros):
    """Return the scalar types of the target that predefines MACROS."""
    max_alignment = 4 if "__i386__" in macros else int(macros["__BIGGEST_ALIGNMENT__"])

    def create_scalar(name, kind, size, data=0):
        return Type(name, kind, size, min(size, max_alignment), data)

    x87 = macros["__LDBL_MANT_DIG__"] == "64"
    integers = [create_scalar(f"{sign}{8 * size}", "int", size)
                for sign in "uus" for size in (1, 2, 4, 4, 8)]
    return integers + [
        create_scalar("bool", "bool", 1), create_scalar("float", "float", 4),
        create_scalar("float", "float", 4), create_scalar("double", "float", 8),
        create_scalar("long double", "float", int(macros["__SIZEOF_LONG_DOUBLE__"]),
                      get_byte_mask(10) if x87 else 0)]


def round_up(size, align):
    return -(-size // align) * align


class Types:
    """The types of one program, and the lines that declare them."""

    def __init__(self, rng, prefix, macros):
        self.rng = rng
        self.prefix = prefix
        self.lines = []
        # Few types, so that copies and pointer choices find matches.
        self.scalars = rng.sample(get_scalar_types(macros), rng.randint(2, 5))
        self.aggregates = []
        for _ in range(rng.randint(2, 5)):
            generate = rng.choice(
                [self.create_struct] * 5 + [self.create_union] * 2 + [self.create_array] * 2
                + [self.create_bit_fields, self.create_vector, self.create_large_struct])
            self.aggregates.append(generate())

    def declare_type(self, text, *layout, **attributes):
        new = Type(f"{self.prefix}T{len(self.lines)}", *layout, **attributes)
        self.lines.append(f"typedef {text.replace('@', new.name)}; "
                          f"SIZE_IS ({new.name}, {new.size});")
        return new

    def choose_member_type(self):
        small = [type for type in self.aggregates if type.size <= 64]
        if small and self.rng.random() < .35:
            return self.rng.choice(small)
        if self.rng.random() < .15:
            return self.create_array(self.rng.choice(self.scalars))
        return self.rng.choice(self.scalars)

    def create_record(self, keyword, member_types):
        packed = self.rng.random() < .15
        members, end, align = [], 0, 1
        for index, member_type in enumerate(member_types):
            alignment = 1 if packed else member_type.align
            offset = round_up(end, alignment) if keyword == "struct" else 0
            members.append(Member(f".f{index}", member_type, offset))
            end, align = max(end, offset + member_type.size), max(align, alignment)
        fields = " ".join(f"{m.type.name} {m.suffix[1:]};" for m in members)
        return self.declare_type(f"{keyword} {'PACKED ' * packed}{{ {fields} }} @",
                                 keyword, round_up(end, align), align,
                                 members=members, packed=packed)

    def create_struct(self, member_types=None):
        if member_types:
            return self.create_record("struct", member_types)
        count = self.rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 6])
        if self.rng.random() < .2:
            return self.create_record("struct", [self.rng.choice(self.scalars)] * count)
        return self.create_record("struct", [self.choose_member_type() for _ in range(count)])

    def create_large_struct(self):
        element = self.rng.choice(self.scalars)
        return self.create_struct([self.choose_member_type(), self.create_array(element, 320)])

    def create_union(self, member_types=None):
        return self.create_record("union", member_types or [
            self.choose_member_type() for _ in range(self.rng.randint(2, 3))])

    def create_sequence(self, text, kind, element, count, align):
        members = [Member(f"[{i}]", element, i * element.size)
                   for i in range(count)]
        return self.declare_type(text, kind, count * element.size, align,
                                 members=members)

    def create_array(self, element=None, count=None):
        element = element or self.choose_member_type()
        count = count or self.rng.choice([2, 2, 3, 3, 4, 4, 5, 7, 8, 16, 40])
        count = max(2, min(count, 320 // element.size))
        return self.create_sequence(f"{element.name} @[{count}]", "array", element,
                                    count, element.align)

    def create_vector(self):
        name, kind, lane = self.rng.choice([
            ("u8", "int", 1), ("u16", "int", 2), ("u32", "int", 4),
            ("float", "float", 4), ("double", "float", 8)])
        size = max(2 * lane, self.rng.choice([8, 16, 16]))
        return self.create_sequence(f"{name} @ VECTOR ({size})", "vector",
                                    Type(name, kind, lane, lane), size // lane, size)

    def create_bit_fields(self):
        """Create a struct of bit-fields without padding.  Each is modeled as the whole."""
        size = self.rng.choice([1, 2, 3, 4, 4, 5, 6, 7, 8])
        packed = size not in (1, 2, 4)
        split_points = sorted(self.rng.sample(range(1, 8 * size), self.rng.randint(1, 4)))
        fields, members = "", []
        for index, (low, high) in enumerate(zip([0, *split_points], [*split_points, 8 * size])):
            name = self.rng.choice("uus") + str(64 if packed else 8 * size)
            fields += f"{name} b{index} : {high - low}; "
            members.append(Member(f".b{index}", Type(name, "bits", size, 1), 0))
        return self.declare_type(f"struct {'PACKED ' * packed}{{ {fields}}} @",
                                 "struct", size, 1 if packed else size,
                                 members=members, packed=True)
