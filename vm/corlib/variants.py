"""The copies of a template that is not about numbers: one for each row of a table, or for each of some lengths.

A table is in the comment that starts the template. Each column is a word, such as `$Span`, and each row's first cell
is also a symbol for `#if`, in upper case:

    // Expanded for each row:
    // | Span         | ref          |
    // |--------------|--------------|
    // | Span         | ref          |
    // | ReadOnlySpan | ref readonly |

`// Expanded for lengths: 1 to 8` gives `$length`, the symbol `LENGTH_1` and so on, and text that is repeated for each
position: `$list[...]` joins the repeats with commas, `$all[...]` with `&&`, and `$each[...]` with nothing, while
`$eachButFirst[...]` skips one. Inside those, `$n` is the position. `$T`, `$Item` and `$item` are a tuple's names for
it: `T1`, `Item1` and `item1`, or for the eighth `TRest`, `Rest` and `rest`.
"""

import re
from dataclasses import dataclass
from string import Template

TABLE_HEADER = "// Expanded for each row:"
TABLE_ROW = "// |"
LENGTHS_HEADER = re.compile(r"// Expanded for lengths: (\d+) to (\d+)")
REPETITION = re.compile(r"\$(list|all|each|eachButFirst)\[(.*?)\]")
SEPARATORS = {"list": ", ", "all": " && ", "each": " ", "eachButFirst": " "}
REST_POSITION = 8


@dataclass(frozen=True)
class Variant:
    """One copy of a template. Its lines are where the template has them, so that the compiler's messages are right."""

    name: str
    symbols: list[str]
    code: str


def cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.split("|")[1:-1]]


def for_rows(body: str) -> list[Variant]:
    columns, _rule, *rows = (cells(line) for line in body.split("\n") if line.startswith(TABLE_ROW))
    return [
        Variant(str(number), [row[0].upper()], Template(body).substitute(dict(zip(columns, row, strict=True))))
        for number, row in enumerate(rows)
    ]


def words_at(position: int) -> dict[str, str]:
    if position == REST_POSITION:
        return {"n": str(position), "T": "TRest", "Item": "Rest", "item": "rest"}
    return {"n": str(position), "T": f"T{position}", "Item": f"Item{position}", "item": f"item{position}"}


def for_length(body: str, length: int) -> Variant:
    def repeat(match: re.Match[str]) -> str:
        kind, text = match.groups()
        first = 2 if kind == "eachButFirst" else 1
        repeats = (Template(text).substitute(words_at(position)) for position in range(first, length + 1))
        return SEPARATORS[kind].join(repeats)

    code = Template(REPETITION.sub(repeat, body)).substitute(length=length)
    return Variant(str(length), [f"LENGTH_{length}"], code)
