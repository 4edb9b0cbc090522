"""Measures the peak memory of a command, for the benchmark scripts. Needs GNU `time`."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path


def mebibytes(command: Sequence[str | Path]) -> float:
    """A process starts with its parent's peak, so a small program starts the command, not Python."""
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as report:
        timed = ["time", "--format=%M", f"--output={report.name}", *command]
        subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return int(report.read()) / 1024
