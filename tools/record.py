#!/usr/bin/env python3
"""For each X.cs, writes its optimised IL to X.il, its debug IL to X.debug.il and .NET's output to X.out."""

import argparse
import re
import sys
import tempfile
from pathlib import Path

import dotnet

# Such lines say where the disassembler ran, or how long the code is.
COMMENT_LINE = re.compile(r"^\s*//.*\n", re.MULTILINE)


def record(source: Path, scratch: Path) -> None:
    outputs = set()
    for suffix, optimize in [(".il", True), (".debug.il", False)]:
        assembly = scratch / f"{source.stem}.dll"
        dotnet.compile_program(source, assembly, optimize)
        result = dotnet.run(assembly)
        if result.returncode != 0:
            sys.exit(f"error: {source} exits with {result.returncode} on .NET:\n{result.stderr}")
        outputs.add(result.stdout)
        listing = f"// Generated from {source.name}. Do not edit.\n"
        listing += COMMENT_LINE.sub("", dotnet.disassemble(assembly)).lstrip("\n")
        source.with_suffix(suffix).write_text(listing, encoding="utf-8", newline="\n")
    if len(outputs) > 1:
        sys.exit(f"error: on .NET, the two builds of {source} print different things")
    source.with_suffix(".out").write_text(outputs.pop(), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path, metavar="X.cs")
    with tempfile.TemporaryDirectory() as scratch:
        for source in parser.parse_args().sources:
            record(source, Path(scratch))


if __name__ == "__main__":
    main()
