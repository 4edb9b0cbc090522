#!/usr/bin/env python3
"""Measures how loading grows with the size of a file and of a method, and prints the tables of docs/performance.md.

usage: benches/scale.py CILVM [FILE.il...]

Each figure is the least processor time of three runs, and the peak resident memory of another. Needs GNU `time`.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import peak

RUNS = 3
EMPTY_MAIN = ".method static void Main() { .entrypoint ret }\n"
CLASS = """.class public auto ansi beforefieldinit Sample.Item@ extends [mscorlib]System.Object
{
  .field private int32 count
  .method public hidebysig instance string Describe(int32 extra) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Sample.Item@::count
    IL_0006:  ldarg.1
    IL_0007:  add
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  brtrue.s   IL_0012
    IL_000c:  ldstr      "none of @"
    IL_0011:  ret
    IL_0012:  ldloca.s   V_0
    IL_0014:  call       instance string [mscorlib]System.Int32::ToString()
    IL_0019:  ret
  } // end of method Item@::Describe
} // end of class Sample.Item@
"""


def repeat(piece: str, count: int) -> str:
    return "".join(piece.replace("@", str(number)) for number in range(count))


def method(body: str) -> str:
    return f""".class Pair extends [mscorlib]System.ValueType {{ .field public int64 x .field public object y }}
.method static int32 F(int32 n) noinlining {{ ldarg.0 ret }}
.method static int32 Small(int32 n) {{ ldarg.0 ldc.i4.1 add ret }}
.method static void Main(string[] args) {{ .entrypoint .locals (int32 n, object o)
ldarg.0 ldlen conv.i4 stloc n
{body}
ldloc n call int32 F(int32) pop ret }}
"""


def locals_across_branches(declared: str, write: str, read: str, count: int) -> str:
    stores = repeat(f".locals ({declared} v@) ldloc n brtrue L@ {write} L@:\n", count)
    return stores + repeat(f"ldloc n {read} conv.i4 add stloc n\n", count)


# Each makes a body of about so many instructions.
SHAPES: dict[str, Callable[[int], str]] = {
    "straight": lambda size: repeat("ldloc n ldc.i4 @ xor call int32 Small(int32) stloc n\n", size // 5),
    "calls and objects": lambda size: repeat("ldloc n call int32 F(int32) box int32 stloc o nop\n", size // 5),
    "branches": lambda size: repeat("ldloc n ldc.i4 @ bgt L@ ldloc n ldc.i4.3 add stloc n L@: nop\n", size // 8),
    "loops": lambda size: repeat("L@: ldloc n ldc.i4.1 add dup stloc n ldc.i4.3 and brtrue L@\n", size // 8),
    "locals": lambda size: locals_across_branches("int64", "ldloc n conv.i8 stloc v@", "ldloc v@", size // 10),
    "struct locals": lambda size: locals_across_branches(
        "valuetype Pair", "ldloca v@ ldc.i8 @ stfld int64 Pair::x", "ldloc v@ ldfld int64 Pair::x", size // 11
    ),
    "try blocks": lambda size: repeat(
        ".try { .try { ldloc n call int32 F(int32) stloc n leave L@ } catch object { stloc o leave L@ } }"
        " finally { ldnull stloc o endfinally } L@: nop\n",
        size // 10,
    ),
}


def measure(*command: str | Path) -> str:
    results = []
    for _ in range(RUNS):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            said = process.stderr.read() if process.stderr else b""
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(said.decode())
        results.append(usage.ru_utime + usage.ru_stime)
    return f"{min(results) * 1000:,.0f} ms, {peak.mebibytes(command):,.0f} MiB"


def main(cilvm: str, *given: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, entry = Path(folder, "scale.il"), Path(folder, "main.il")
        entry.write_text(EMPTY_MAIN)
        print("| File | `run` | `verify` |\n|---|---|---|")
        for megabytes in (5, 50):
            with path.open("w") as file:
                file.write(EMPTY_MAIN)
                while file.tell() < megabytes * 10**6:
                    file.write(CLASS.replace("@", str(file.tell())))
            print(f"| {megabytes} MB | {measure(cilvm, 'run', path)} | {measure(cilvm, 'verify', path)} |", flush=True)
        for name in given:
            print(f"| {Path(name).name}, {os.path.getsize(name) / 10**6:.1f} MB | {measure(cilvm, 'run', entry, name)} | |")
        print("\n| Method | `run`, 10,000 | `run`, 100,000 | `check`, 10,000 | `check`, 100,000 |\n|---|---|---|---|---|")
        for name, shape in SHAPES.items():
            cells = []
            for command in ("run", "check"):
                for size in (10_000, 100_000):
                    path.write_text(method(shape(size)))
                    cells.append(measure(cilvm, command, path))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
