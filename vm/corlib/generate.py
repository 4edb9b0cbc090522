#!/usr/bin/env python3
"""Compiles the C# to the assemblies that cilvm embeds.

corlib.dll is made of kernel/ and standalone/, and overlay.dll of kernel/ and overlay/.
runner.dll, which runs unit tests, is made of runner/.
Needs a .NET 10 SDK for Linux: `dotnet` on PATH, or $DOTNET_ROOT.

It also writes corlib.digests, by which `cargo test` checks that they belong to their sources.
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
import publicize
import templates

HERE = Path(__file__).resolve().parent

COMPILER_OPTIONS = [
    "-shared",  # through the compiler's server, which saves seconds and ends itself when idle
    "-keepalive:120",
    "-nologo",
    "-noconfig",
    "-nostdlib",
    "-target:library",
    "-langversion:latest",
    "-unsafe",
    "-optimize",
    "-deterministic",
    "-debug-",
    "-nowarn:169,414,649",  # fields that only the VM reads or writes
    "-nowarn:626,824",  # externs that the VM supplies
    "-nowarn:8500",  # pointers to managed types
]

OVERLAY_OPTIONS = [
    "-nowarn:108,114,435,436,437",  # the overlay has the names of what it replaces
    "-nowarn:612,618,672,SYSLIB0003,SYSLIB0005,SYSLIB0012,SYSLIB0050,SYSLIB0051",  # obsolete members too
]


def newest(pattern: str, version_part: int) -> tuple[Path, Path]:
    """The root of the .NET that is found first, and the newest file in it that matches."""
    roots = [Path(root) for root in [os.environ.get("DOTNET_ROOT")] if root]
    roots += [Path(host).resolve().parent for host in [shutil.which("dotnet")] if host]
    for root in roots:
        if files := list(root.glob(pattern)):
            return root, max(files, key=lambda path: [int(n) for n in re.findall(r"\d+", path.parts[version_part])])
    sys.exit("error: no .NET 10 SDK found: put `dotnet` on PATH or set DOTNET_ROOT")


def compile_sources(assembly: Path, folders: list[str], options: list[str]) -> bytes:
    root, compiler = newest("sdk/10.*/Roslyn/bincore/csc.dll", -4)
    files = [file for folder in folders for file in HERE.glob(f"{folder}/**/*.cs")]
    folder = folders[-1]
    sources = sorted(path.relative_to(HERE).as_posix() for path in files)
    sources += map(str, templates.expand(HERE / folder, assembly.parent / folder))
    command = [str(root / "dotnet"), str(compiler), *COMPILER_OPTIONS, *options, f"-out:{assembly}", *sources]
    if subprocess.run(command, cwd=HERE, check=False).returncode != 0:
        sys.exit(f"error: {folder}/ does not compile")
    return assembly.read_bytes()


def compile_library(scratch: Path) -> bytes:
    options = ["-runtimemetadataversion:v4.0.30319"]
    return compile_sources(scratch / "mscorlib.dll", ["kernel", "standalone"], options)


def compile_overlay(scratch: Path) -> bytes:
    _, core = newest("shared/Microsoft.NETCore.App/10.*/System.Private.CoreLib.dll", -2)
    reference = scratch / core.name
    reference.write_bytes(publicize.publicized(core.read_bytes()))
    # `real::` reaches a class of .NET's whose name the overlay has taken.
    references = [f"-reference:{reference}", f"-reference:real={reference}"]
    return compile_sources(scratch / "overlay.dll", ["kernel", "overlay"], [*OVERLAY_OPTIONS, *references])


def compile_runner(scratch: Path) -> bytes:
    _, runtime = newest("packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0/System.Runtime.dll", -4)
    references = [f"-reference:{path}" for path in sorted(runtime.parent.glob("*.dll"))]
    return compile_sources(scratch / "cilvm.runner.dll", ["runner"], ["-nullable", "-warnaserror", *references])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check-only", action="store_true", help="compile, but write nothing")
    arguments = parser.parse_args()
    sources_digest = digests.of_sources(HERE)
    with tempfile.TemporaryDirectory() as folder:
        runner = compile_runner(Path(folder))
        overlay = compile_overlay(Path(folder))
        library = compile_library(Path(folder))
    if not arguments.check_only:
        (HERE / "corlib.dll").write_bytes(library)
        (HERE / "overlay.dll").write_bytes(overlay)
        (HERE / "runner.dll").write_bytes(runner)
        stamp = digests.stamp(sources_digest, library + overlay + runner)
        (HERE / "corlib.digests").write_text(stamp, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
