#!/usr/bin/env python3
"""For each X.cs, writes its optimised IL to X.il, its debug IL to X.debug.il and .NET's output to X.out."""

import argparse
import sys
import tempfile
from pathlib import Path

import dotnet


def record(vm: Path, source: Path, scratch: Path) -> None:
    outputs = set()
    for suffix, optimize in [(".il", True), (".debug.il", False)]:
        assembly = scratch / f"{source.stem}.dll"
        dotnet.compile_program(source, assembly, optimize)
        result = dotnet.run(assembly)
        if result.returncode != 0:
            sys.exit(f"error: {source} exits with {result.returncode} on .NET:\n{result.stderr}")
        outputs.add(result.stdout)
        listing = f"// Generated from {source.name}. Do not edit.\n"
        listing += dotnet.disassemble(vm, assembly)
        source.with_suffix(suffix).write_text(listing, encoding="utf-8", newline="\n")
    if len(outputs) > 1:
        sys.exit(f"error: on .NET, the two builds of {source} print different things")
    source.with_suffix(".out").write_text(outputs.pop(), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path, metavar="X.cs")
    parser.add_argument("--vm", type=Path, default=Path("target/debug/cilvm"), help="default: %(default)s")
    options = parser.parse_args()
    if not options.vm.is_file():
        sys.exit(f"error: no binary at {options.vm}: run `cargo build`, or give --vm")
    with tempfile.TemporaryDirectory() as scratch:
        for source in options.sources:
            record(options.vm.resolve(), source, Path(scratch))


if __name__ == "__main__":
    main()
