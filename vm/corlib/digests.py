"""The digests that tie the assemblies to their sources. tests/sources.rs computes them in the same way."""

from pathlib import Path

SOURCE_ENDINGS = (".py", ".cs", ".cs.in")


def digest(data: bytes) -> str:
    """64-bit FNV-1a."""
    state = 0xCBF29CE484222325
    for byte in data:
        state = (state ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return f"{state:016x}"


def of_sources(folder: Path) -> str:
    """Covers the paths and the text of the scripts, C# files and templates under the folder.

    It skips carriage returns, which git may add on checkout.
    """
    files = (file for file in folder.rglob("*") if file.name.endswith(SOURCE_ENDINGS))
    paths = sorted(file.relative_to(folder).as_posix() for file in files)
    sources = b"".join(f"{path}\n".encode() + (folder / path).read_bytes() for path in paths)
    return digest(sources.replace(b"\r", b""))


def stamp(sources_digest: str, image: bytes) -> str:
    """The text of corlib.digests."""
    return f"sources {sources_digest}, output {digest(image)}\n"
