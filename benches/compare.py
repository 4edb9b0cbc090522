#!/usr/bin/env python3
"""Times benches/programs on cilvm, Mono's interpreters and the .NET JIT, and benches/library on cilvm and the JIT.

Each figure is a whole process, the best of several rounds, and counts only with the right output. Needs cargo, Mono,
GNU `time` and a .NET 10 SDK (`dotnet` on PATH, or $DOTNET_ROOT), on Linux.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

import peak

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT / "tools"))

import dotnet  # noqa: E402

Command = list[str | Path]

ONE_LINE = 'System.Console.WriteLine("hello");'


def measure(command: Command, expected: bytes) -> float:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, env=dotnet.INVARIANT)
        process.wait()
        seconds = time.perf_counter() - start
        output.seek(0)
        if process.returncode != 0 or output.read() != expected:
            sys.exit(f"error: wrong result from {' '.join(map(str, command))}")
    return seconds


def compile_for_both(source: Path, mono: Path, scratch: Path) -> Path:
    """Against Mono's library, which gives an assembly that .NET runs too."""
    library, assembly = mono.resolve().parent.parent / "lib/mono/4.5", scratch / f"{source.stem}.dll"
    references = [library / f"{name}.dll" for name in ["mscorlib", "System", "System.Core"]]
    dotnet.compile_program(source, assembly, optimize=True, references=references)
    return assembly


def race(commands: list[Command], expected: bytes, rounds: int) -> list[float]:
    costs = [[measure(command, expected) for command in commands] for _ in range(rounds)]
    return [min(of_one_command) for of_one_command in zip(*costs)]


def contestants(vm: Path, monos: list[Path], listing: Path, assembly: Path) -> list[Command]:
    """`cilvm run`, `cilvm check`, the JIT, and then each Mono."""
    others: list[Command] = [[vm, "run", listing], [vm, "check", listing], [dotnet.sdk_root() / "dotnet", assembly]]
    return others + [[mono, "--interp", assembly] for mono in monos]


def can_run(mono: Path, assembly: Path) -> bool:
    """Mono 6.14's library has other signatures for spans than 6.12's."""
    return subprocess.run([mono, "--interp", assembly], capture_output=True).returncode == 0


def version_of(mono: Path) -> str:
    words = subprocess.run([mono, "--version"], capture_output=True, text=True, check=True).stdout.split()
    return ".".join(words[words.index("version") + 1].split(".")[:2])


def compare_programs(vm: Path, monos: list[Path], sources: list[Path], scratch: Path, rounds: int) -> None:
    peers = " | ".join(f"Mono {version_of(mono)} (s)" for mono in monos)
    print(f"| Program | cilvm (s) | {peers} | JIT (s) | Mono / cilvm | cilvm (MiB) | Mono (MiB) | `check` / `run` |")
    print("|---|" + "--:|" * (6 + len(monos)))
    leads, slowdowns = [], []
    for source in sources:
        assembly = compile_for_both(source, monos[0], scratch)
        able = [monos[0], *(mono for mono in monos[1:] if can_run(mono, assembly))]
        commands = contestants(vm, able, source.with_suffix(".il"), assembly)
        own, check, jit, *of_monos = race(commands, source.with_suffix(".out").read_bytes(), rounds)
        fastest = commands[-len(able) :][of_monos.index(min(of_monos))]
        leads.append(min(of_monos) / own)
        slowdowns.append(check / own)
        cells = {mono: f"{seconds:.3f}" for mono, seconds in zip(able, of_monos)}
        times = " | ".join([f"{own:.3f}", *(cells.get(mono, "fails") for mono in monos), f"{jit:.3f}"])
        peaks = f"{peak.mebibytes(commands[0]):.0f} | {peak.mebibytes(fastest):.0f}"
        print(f"| {source.stem} | {times} | {leads[-1]:.1f} | {peaks} | {slowdowns[-1]:.1f} |", flush=True)
    blanks = " |" * (2 + len(monos))
    print(f"| Geometric mean |{blanks} {geometric_mean(leads):.1f} | | | {geometric_mean(slowdowns):.1f} |\n")


def compare_library(vm: Path, sources: list[Path], scratch: Path, rounds: int) -> None:
    print("| Program | cilvm (s) | JIT (s) | cilvm / JIT |\n|---|--:|--:|--:|")
    root = dotnet.sdk_root()
    hashing = Path(shutil.copy(dotnet.newest(root, "sdk/*/System.IO.Hashing.dll"), scratch))
    references = [*sorted(dotnet.newest(root, dotnet.REFERENCES).glob("*.dll")), hashing]
    ratios = []
    for source in sources:
        assembly = scratch / f"{source.stem}.dll"
        dotnet.compile_program(source, assembly, optimize=True, references=references)
        commands: list[Command] = [[vm, "run", assembly], [root / "dotnet", assembly]]
        own, jit = race(commands, source.with_suffix(".out").read_bytes(), rounds)
        ratios.append(own / jit)
        print(f"| {source.stem} | {own:.3f} | {jit:.3f} | {ratios[-1]:.1f} |", flush=True)
    print(f"| Geometric mean | | | {geometric_mean(ratios):.1f} |\n")


def compare_start_up(vm: Path, monos: list[Path], scratch: Path, rounds: int) -> None:
    source, listing = scratch / "hello.cs", scratch / "hello.il"
    source.write_text(ONE_LINE, encoding="utf-8")
    assembly = compile_for_both(source, monos[0], scratch)
    listing.write_text(dotnet.disassemble(vm, assembly), encoding="utf-8")
    times = race(contestants(vm, monos, listing, assembly), b"hello\n", rounds)
    own, _, jit, *of_monos = (1000 * seconds for seconds in times)
    print(f"A one-line program takes {own:.1f} ms on cilvm, {min(of_monos):.1f} ms on Mono and {jit:.1f} ms on the JIT.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these programs")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--vm", type=Path, help="a cilvm binary, in place of a new release build")
    parser.add_argument("--mono", type=Path, action="append",
                        help="a Mono to compare with, of which the faster counts (default: `mono` on PATH). "
                             "The programs are compiled against the first")
    options = parser.parse_args()
    monos = options.mono or [Path(shutil.which("mono") or sys.exit("error: `mono` is not on PATH: give --mono"))]
    programs, library = (
        [source for source in sorted((PROJECT / "benches" / folder).glob("*.cs"))
         if source.stem in options.names or not options.names]
        for folder in ["programs", "library"]
    )
    if unknown := set(options.names) - {source.stem for source in programs + library}:
        sys.exit(f"error: there is no benchmark {', '.join(sorted(unknown))}")
    if not options.vm:
        subprocess.run(["cargo", "build", "--release"], cwd=PROJECT, check=True)
    vm = options.vm or PROJECT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/cilvm"

    with tempfile.TemporaryDirectory() as scratch:
        if programs:
            compare_programs(vm, monos, programs, Path(scratch), options.rounds)
        if library:
            compare_library(vm, library, Path(scratch), options.rounds)
        compare_start_up(vm, monos, Path(scratch), 10 * options.rounds)


if __name__ == "__main__":
    main()
