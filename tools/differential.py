#!/usr/bin/env python3
"""Generates a C# program from each seed, and compares what cilvm prints with what .NET 10 prints.

Each program is compiled with and without optimisation, and each build runs on cilvm with and without
--no-optimize. A program that differs is kept, with its IL. Each line of its output is named after one method.
"""

import argparse
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path

import dotnet
import random_programs

VM_FLAGS = [[], ["--no-optimize"]]


def first_difference(expected: dotnet.Result, actual: dotnet.Result) -> str | None:
    for wanted, found in zip_longest(expected.stdout.splitlines(), actual.stdout.splitlines()):
        if wanted != found:
            return f".NET:  {wanted}\n  cilvm: {found or actual.stderr.strip()}"
    return None if actual.returncode == expected.returncode else f"exit {actual.returncode}: {actual.stderr}"


def compare(seed: int, options: argparse.Namespace, scratch: Path) -> bool:
    source, assembly, il = (scratch / f"seed{seed}{suffix}" for suffix in [".cs", ".dll", ".il"])
    source.write_text(random_programs.generate(seed, options.methods), encoding="utf-8")
    for build in ["optimised", "debug"]:
        dotnet.compile_program(source, assembly, optimize=build == "optimised")
        expected = dotnet.run(assembly)
        if expected.returncode != 0:
            sys.exit(f"error: seed {seed} fails on .NET:\n{expected.stderr}")
        il.write_text(dotnet.disassemble(options.vm, assembly), encoding="utf-8")
        for flags in VM_FLAGS + [["--gc-stress"]] * options.gc_stress:
            if difference := first_difference(expected, dotnet.execute(options.vm, "run", *flags, il)):
                options.keep.mkdir(parents=True, exist_ok=True)
                for file in [source, il]:
                    (options.keep / file.name).write_bytes(file.read_bytes())
                print(f"{options.keep / il.name} ({' '.join([build, *flags])})\n  {difference}", flush=True)
                return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--vm", type=Path, default=Path("target/release/cilvm"), help="default: %(default)s")
    parser.add_argument("--first", type=int, default=1, metavar="SEED", help="default: %(default)s")
    parser.add_argument("--count", type=int, default=20, help="how many seeds (default: %(default)s)")
    parser.add_argument("--methods", type=int, default=60, help="in each program (default: %(default)s)")
    parser.add_argument("--gc-stress", action="store_true", help="run each build under --gc-stress too")
    parser.add_argument("--keep", type=Path, default=Path("target/differences"), metavar="DIR",
                        help="where programs that differ go (default: %(default)s)")
    options = parser.parse_args()
    if not options.vm.is_file():
        sys.exit(f"error: no binary at {options.vm}: run `cargo build --release`, or give --vm")
    options.vm = options.vm.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        seeds = range(options.first, options.first + options.count)
        same = sum(compare(seed, options, Path(scratch)) for seed in seeds)
    print(f"{same} of {options.count} programs agree")
    sys.exit(same < options.count)


if __name__ == "__main__":
    main()
