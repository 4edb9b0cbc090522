"""Compiles C#, runs it on .NET 10 and disassembles it, for the project's scripts.

Needs a .NET 10 SDK (`dotnet` on PATH, or $DOTNET_ROOT).
"""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

RUNTIME = {"runtimeOptions": {"tfm": "net10.0", "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}
INVARIANT = os.environ | {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
REFERENCES = "packs/Microsoft.NETCore.App.Ref/*/ref/net10.0"
TIMEOUT_SECONDS = 300

Result = subprocess.CompletedProcess[str]


def execute(*command: str | Path) -> Result:
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", env=INVARIANT,
                          stdin=subprocess.DEVNULL, timeout=TIMEOUT_SECONDS, check=False)


def newest(root: Path, pattern: str) -> Path:
    return max(root.glob(pattern), key=lambda path: [int(number) for number in re.findall(r"\d+", str(path))])


@cache
def sdk_root() -> Path:
    roots = [Path(root) for root in [os.environ.get("DOTNET_ROOT")] if root]
    roots += [Path(host).resolve().parent for host in [shutil.which("dotnet")] if host]
    for root in roots:
        if any(root.glob(REFERENCES)):
            return root
    sys.exit("error: no .NET 10 SDK found: put `dotnet` on PATH or set DOTNET_ROOT")


def compile_program(source: Path, assembly: Path, optimize: bool, references: list[Path] | None = None) -> None:
    root = sdk_root()
    libraries = [f"-r:{path}" for path in references or sorted(newest(root, REFERENCES).glob("*.dll"))]
    # The compiler's server saves seconds a program, and ends itself when idle.
    options = ["-shared", "-keepalive:120", "-nologo", "-unsafe", "-deterministic", "-warn:0"]
    result = execute(root / "dotnet", newest(root, "sdk/*/Roslyn/bincore/csc.dll"), *options, *libraries,
                     "-optimize+" if optimize else "-optimize-", f"-out:{assembly}", source)
    if result.returncode != 0:
        sys.exit(f"error: {source} does not compile:\n{result.stdout}{result.stderr}")
    assembly.with_suffix(".runtimeconfig.json").write_text(json.dumps(RUNTIME), encoding="utf-8")


def run(assembly: Path) -> Result:
    return execute(sdk_root() / "dotnet", assembly)


def disassemble(vm: Path, assembly: Path) -> str:
    result = execute(vm, "il", assembly)
    if result.returncode != 0:
        sys.exit(f"error: `cilvm il` failed on {assembly.name}:\n{result.stderr}")
    return result.stdout
