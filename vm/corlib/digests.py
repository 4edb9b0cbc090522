"""The digests that tie corlib.il to its sources. tests/sources.rs computes them in the same way."""

from pathlib import Path

SOURCE_ENDINGS = (".py", ".cs", ".cs.in")


def digest(data: bytes) -> str:
    """64-bit FNV-1a. It skips carriage returns, which git may add on checkout."""
    state = 0xCBF29CE484222325
    for byte in data.replace(b"\r", b""):
        state = (state ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return f"{state:016x}"


def of_sources(folder: Path) -> str:
    """Covers the paths and the text of the scripts, C# files and templates under the folder."""
    files = (file for file in folder.rglob("*") if file.name.endswith(SOURCE_ENDINGS))
    paths = sorted(file.relative_to(folder).as_posix() for file in files)
    return digest(b"".join(f"{path}\n".encode() + (folder / path).read_bytes() for path in paths))


def stamp(sources_digest: str, output: str) -> str:
    """The line that goes before the output."""
    return f"// Digests: sources {sources_digest}, output {digest(output.encode())}"
