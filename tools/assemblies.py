#!/usr/bin/env python3
"""Builds the assemblies of tests/assemblies/programs from their C#, in the order given.

Needs a .NET 10 SDK (`dotnet` on PATH, or $DOTNET_ROOT). tests/assemblies/README.md has the directives.
"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

import dotnet

PROJECT = Path(__file__).resolve().parent.parent
DIRECTIVE = re.compile(r"^// build:(.*)$", re.MULTILINE)
USUAL_OPTIONS = ["-nologo", "-unsafe", "-deterministic", "-warn:0", "-optimize+", "-debug:portable"]
# The compiler's server saves seconds a program, and ends itself when idle.
SERVER_OPTIONS = ["-shared", "-keepalive:120"]


def build(source: Path) -> None:
    root = dotnet.sdk_root()
    compiler = [str(root / "dotnet"), str(dotnet.newest(root, "sdk/*/Roslyn/bincore/csc.dll"))]
    framework = [f"-r:{path}" for path in sorted(dotnet.newest(root, dotnet.REFERENCES).glob("*.dll"))]
    # No path of the machine that builds may get into the files.
    path_map = f"-pathmap:{PROJECT}=."
    for options in DIRECTIVE.findall(source.read_text(encoding="utf-8")) or [""]:
        output = f"-out:{source.stem}.dll"
        command = [*compiler, *SERVER_OPTIONS, *USUAL_OPTIONS, path_map, *framework, output]
        command += [*shlex.split(options), source.name]
        if subprocess.run(command, cwd=source.parent, check=False).returncode != 0:
            sys.exit(f"error: {source} does not compile")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", nargs="+", type=Path, metavar="FILE.cs")
    for source in parser.parse_args().sources:
        build(source.resolve())


if __name__ == "__main__":
    main()
