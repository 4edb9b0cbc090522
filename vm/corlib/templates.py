"""Expands the C# templates (`*.cs.in`) that the numeric types share, those of dates and times, and the rest.

A template's first line, `// Expanded for: GROUP...`, lists types or groups of types. One copy is written for
each, with `$Name`, `$type` and the other `Number.words` replaced, and with the type's symbols defined for `#if`.
`variants.py` describes the other two kinds of template.
"""

from dataclasses import dataclass
from pathlib import Path
from string import Template

import variants

HEADER = "// Expanded for: "


@dataclass(frozen=True)
class Number:
    name: str
    keyword: str
    bits: int
    group: str
    signed: bool = True

    @property
    def symbols(self) -> list[str]:
        conditions = {"SIGNED": self.signed, "NARROW": self.bits < 32, "LONG": self.bits == 64}
        return [self.name.upper(), self.group.upper(), *(name for name, holds in conditions.items() if holds)]

    @property
    def words(self) -> dict[str, str]:
        return {
            "Name": self.name,
            "type": self.keyword,
            "bits": str(self.bits),
            # The unsigned integer of the same size.
            "unsigned": {8: "byte", 16: "ushort", 32: "uint", 64: "ulong", 128: "UInt128"}[self.bits],
            "min": str(-(1 << self.bits - 1) if self.signed else 0),
            "max": str((1 << self.bits - self.signed) - 1),
            "Math": "MathF" if self.name == "Single" else "Math",
        }


NUMBERS = [
    Number("SByte", "sbyte", 8, "fixed"),
    Number("Byte", "byte", 8, "fixed", signed=False),
    Number("Int16", "short", 16, "fixed"),
    Number("UInt16", "ushort", 16, "fixed", signed=False),
    Number("Int32", "int", 32, "fixed"),
    Number("UInt32", "uint", 32, "fixed", signed=False),
    Number("Int64", "long", 64, "fixed"),
    Number("UInt64", "ulong", 64, "fixed", signed=False),
    Number("IntPtr", "nint", 64, "native"),
    Number("UIntPtr", "nuint", 64, "native", signed=False),
    Number("Int128", "Int128", 128, "wide"),
    Number("UInt128", "UInt128", 128, "wide", signed=False),
    Number("Char", "char", 16, "character", signed=False),
    Number("Half", "Half", 16, "binary16"),
    Number("Single", "float", 32, "float"),
    Number("Double", "double", 64, "float"),
    Number("Decimal", "decimal", 128, "decimal"),
    *(Number(name, name, 64, "moment") for name in ["DateTime", "DateTimeOffset", "DateOnly", "TimeOnly"]),
]


def select(names: list[str]) -> list[Number]:
    chosen = [[number for number in NUMBERS if name in (number.name, number.group)] for name in names]
    if not all(chosen):
        raise ValueError(f"one of {names} is neither a numeric type nor a group")
    return [number for group in chosen for number in group]


def copies(template: Path) -> list[variants.Variant]:
    header, body = template.read_text(encoding="utf-8").split("\n", 1)
    if header == variants.TABLE_HEADER:
        return variants.for_rows(body)
    if lengths := variants.LENGTHS_HEADER.fullmatch(header):
        return [variants.for_length(body, length) for length in range(int(lengths[1]), int(lengths[2]) + 1)]
    if not header.startswith(HEADER):
        raise ValueError(f"the first line of {template} does not say what it is expanded for")
    numbers = select(header.removeprefix(HEADER).split())
    code = Template(body)
    return [variants.Variant(number.name, number.symbols, code.substitute(number.words)) for number in numbers]


def expand(source_root: Path, into: Path) -> list[Path]:
    """Writes the copies of every template under `source_root` into the folder `into`, and returns their paths."""
    into.mkdir(parents=True, exist_ok=True)
    written = []
    for template in sorted(source_root.rglob("*.cs.in")):
        for copy in copies(template):
            defines = "".join(f"#define {symbol}\n" for symbol in copy.symbols)
            path = into / f"{template.name.removesuffix('.cs.in')}.{copy.name}.cs"
            path.write_text(f'{defines}#line 2 "{template}"\n{copy.code}', encoding="utf-8")
            written.append(path)
    return written
