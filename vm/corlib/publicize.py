"""Makes a copy of the core library against which the overlay can be compiled.

In the copy every class and member is public and no class is sealed. Only flags change, and the copy
is thrown away afterwards. The layout is that of ECMA-335 II.24.
"""

import struct
from collections.abc import Callable

MODULE, TYPE_REF, TYPE_DEF, FIELD, METHOD, PARAM = 0x00, 0x01, 0x02, 0x04, 0x06, 0x08
MODULE_REF, TYPE_SPEC, ASSEMBLY_REF = 0x1A, 0x1B, 0x23

VISIBILITY, PUBLIC_CLASS, NESTED_PUBLIC, ABSTRACT, SEALED = 0x7, 0x1, 0x2, 0x80, 0x100
ACCESS, PRIVATE, FAMILY, FAMILY_OR_ASSEMBLY, PUBLIC, VIRTUAL = 0x7, 0x1, 0x4, 0x5, 0x6, 0x40


def class_flags(flags: int) -> int:
    is_nested = flags & VISIBILITY >= NESTED_PUBLIC
    # A static class is both, and must stay so for its extension methods.
    if not flags & ABSTRACT:
        flags &= ~SEALED
    return flags & ~VISIBILITY | (NESTED_PUBLIC if is_nested else PUBLIC_CLASS)


def field_flags(flags: int) -> int:
    return flags & ~ACCESS | PUBLIC


def method_flags(flags: int) -> int:
    is_seen_by_overriders = flags & VIRTUAL and flags & ACCESS in (PRIVATE, FAMILY, FAMILY_OR_ASSEMBLY)
    return flags if is_seen_by_overriders else flags & ~ACCESS | PUBLIC


def tables_start(image: bytearray) -> int:
    root = image.index(b"BSJB\x01\x00\x01\x00")
    # The name of a stream follows its offset and its size.
    (offset,) = struct.unpack_from("<I", image, image.index(b"#~\0", root) - 8)
    return root + int(offset)


def publicized(original: bytes) -> bytes:
    image = bytearray(original)
    start = tables_start(image)
    heap_sizes, present = struct.unpack_from("<BxQ", image, start + 6)
    tables = [table for table in range(64) if present >> table & 1]
    counts: dict[int, int] = dict(zip(tables, struct.unpack_from(f"<{len(tables)}I", image, start + 24)))
    string, guid, blob = (4 if heap_sizes & bit else 2 for bit in (1, 2, 4))

    def index(tag_bits: int, *targets: int) -> int:
        return 4 if max(counts.get(table, 0) for table in targets) >= 1 << 16 - tag_bits else 2

    base = index(2, TYPE_DEF, TYPE_REF, TYPE_SPEC)
    # For each of the first tables: the size of a row, where in it the flags are, and what becomes of them.
    layouts: dict[int, tuple[int, int, Callable[[int], int]]] = {
        MODULE: (2 + string + 3 * guid, 0, int),
        TYPE_REF: (index(2, MODULE, MODULE_REF, ASSEMBLY_REF, TYPE_REF) + 2 * string, 0, int),
        TYPE_DEF: (4 + 2 * string + base + index(0, FIELD) + index(0, METHOD), 0, class_flags),
        FIELD: (2 + string + blob, 0, field_flags),
        METHOD: (8 + string + blob + index(0, PARAM), 6, method_flags),
    }
    row = start + 24 + 4 * len(tables)
    for table, (size, offset, change) in layouts.items():
        for _ in range(counts.get(table, 0)):
            (flags,) = struct.unpack_from("<H", image, row + offset)
            struct.pack_into("<H", image, row + offset, change(flags))
            row += size
    return bytes(image)
