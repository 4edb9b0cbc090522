#!/usr/bin/env python3
"""Times the programs in benches/programs on cilvm, Mono's interpreter and the .NET JIT, and prints a table.

Each figure is a whole process, the best of several rounds, and counts only with the right output. Needs cargo, Mono
(`mono` on PATH), GNU `time` and a .NET 10 SDK (`dotnet` on PATH, or $DOTNET_ROOT), on Linux.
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

ONE_LINE = 'System.Console.WriteLine("hello");'


def measure(command: list[str | Path], expected: bytes) -> float:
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


def race(vm: Path, mono: Path, listing: Path, assembly: Path, expected: bytes, rounds: int) -> list[float]:
    """The seconds of `cilvm run`, Mono, the JIT and `cilvm check`."""
    commands: list[list[str | Path]] = [
        [vm, "run", listing], [mono, "--interp", assembly], [dotnet.sdk_root() / "dotnet", assembly], [vm, "check", listing]
    ]
    costs = [[measure(command, expected) for command in commands] for _ in range(rounds)]
    return [min(of_one_command) for of_one_command in zip(*costs)]


def start_up(vm: Path, mono: Path, scratch: Path, rounds: int) -> list[float]:
    source, listing = scratch / "hello.cs", scratch / "hello.il"
    source.write_text(ONE_LINE, encoding="utf-8")
    assembly = compile_for_both(source, mono, scratch)
    listing.write_text(dotnet.disassemble(vm, assembly), encoding="utf-8")
    return race(vm, mono, listing, assembly, b"hello\n", rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these programs")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--vm", type=Path, help="a cilvm binary, in place of a new release build")
    options = parser.parse_args()
    mono = Path(shutil.which("mono") or sys.exit("error: `mono` is not on PATH"))
    sources = sorted((PROJECT / "benches/programs").glob("*.cs"))
    if unknown := set(options.names) - {source.stem for source in sources}:
        sys.exit(f"error: benches/programs has no {', '.join(sorted(unknown))}")
    if not options.vm:
        subprocess.run(["cargo", "build", "--release"], cwd=PROJECT, check=True)
    vm = options.vm or PROJECT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/cilvm"

    print("| Program | cilvm (s) | Mono (s) | JIT (s) | Mono / cilvm | cilvm (MiB) | Mono (MiB) | `check` / `run` |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    leads, slowdowns = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for source in (source for source in sources if source.stem in options.names or not options.names):
            assembly, expected = compile_for_both(source, mono, Path(scratch)), source.with_suffix(".out").read_bytes()
            own, peer, jit, check = race(vm, mono, source.with_suffix(".il"), assembly, expected, options.rounds)
            own_peak = peak.mebibytes([vm, "run", source.with_suffix(".il")])
            peer_peak = peak.mebibytes([mono, "--interp", assembly])
            leads.append(peer / own)
            slowdowns.append(check / own)
            print(f"| {source.stem} | {own:.3f} | {peer:.3f} | {jit:.3f} | {leads[-1]:.1f} "
                  f"| {own_peak:.0f} | {peer_peak:.0f} | {slowdowns[-1]:.1f} |", flush=True)
        print(f"| Geometric mean | | | | {geometric_mean(leads):.1f} | | | {geometric_mean(slowdowns):.1f} |")
        own, peer, jit, _ = (1000 * seconds for seconds in start_up(vm, mono, Path(scratch), 10 * options.rounds))
    print(f"\nA one-line program takes {own:.1f} ms on cilvm, {peer:.1f} ms on Mono and {jit:.1f} ms on the JIT.")


if __name__ == "__main__":
    main()
