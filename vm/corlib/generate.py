#!/usr/bin/env python3
"""Compiles the C# under src/ to corlib.dll, which the VM embeds.

Needs a .NET 10 SDK: `dotnet` on PATH, or $DOTNET_ROOT.

It also writes corlib.digests, by which `cargo test` checks that the two belong together.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import digests
import templates

HERE = Path(__file__).resolve().parent

COMPILER_OPTIONS = [
    "-shared",  # through the compiler's server, which saves seconds and ends itself when idle
    "-keepalive:120",
    "-nologo",
    "-noconfig",
    "-nostdlib",
    "-target:library",
    "-runtimemetadataversion:v4.0.30319",
    "-langversion:latest",
    "-unsafe",
    "-optimize",
    "-deterministic",
    "-debug-",
    "-nowarn:169,414,649",  # fields that only the VM reads or writes
    "-nowarn:626,824",  # externs that the VM supplies
    "-nowarn:8500",  # pointers to managed types
]


def find_compiler() -> list[str]:
    """The command that starts the newest SDK's C# compiler."""
    roots = [Path(root) for root in [os.environ.get("DOTNET_ROOT")] if root]
    roots += [Path(host).resolve().parent for host in [shutil.which("dotnet")] if host]
    for root in roots:
        compilers = list(root.glob("sdk/*/Roslyn/bincore/csc.dll"))
        if compilers:
            newest = max(compilers, key=lambda path: [int(n) for n in re.findall(r"\d+", path.parents[2].name)])
            return [str(root / "dotnet"), str(newest)]
    sys.exit("error: no .NET SDK found: put `dotnet` on PATH or set DOTNET_ROOT")


def compile_sources(assembly: Path) -> None:
    sources = sorted(path.relative_to(HERE).as_posix() for path in HERE.glob("src/**/*.cs"))
    sources += map(str, templates.expand(HERE / "src", assembly.parent / "expanded"))
    command = [*find_compiler(), *COMPILER_OPTIONS, f"-out:{assembly}", *sources]
    if subprocess.run(command, cwd=HERE, check=False).returncode != 0:
        sys.exit("error: the core library does not compile")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check-only", action="store_true", help="compile, but write nothing")
    arguments = parser.parse_args()
    sources_digest = digests.of_sources(HERE)
    with tempfile.TemporaryDirectory() as folder:
        assembly = Path(folder) / "mscorlib.dll"
        compile_sources(assembly)
        image = assembly.read_bytes()
    if not arguments.check_only:
        (HERE / "corlib.dll").write_bytes(image)
        (HERE / "corlib.digests").write_text(digests.stamp(sources_digest, image), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
