#!/usr/bin/env python3
"""Times cilvm inside a crate that depends on it, in three builds, and prints a table.

The builds are the one that plain `cargo test` makes, the same with the profile lines of docs/api.md, and a release
build. Each figure is a whole process, the best of several rounds, and counts only with the right output. Needs cargo.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

PROJECT = Path(__file__).resolve().parent.parent
SAMPLE = PROJECT / "il-samples/pin-vs-aspointer.il"
SAMPLE_RUNS = 20

MANIFEST = f"""
[package]
name = "dependent"
edition = "2024"

[dependencies]
cilvm = {{ path = {json.dumps(str(PROJECT), ensure_ascii=False)}, default-features = false }}

[workspace]
"""

MAIN = """
fn main() -> Result<(), cilvm::Error> {
    for path in std::env::args_os().skip(1) {
        let mut vm = cilvm::Vm::from_file(path)?;
        vm.run()?;
        print!("{}", vm.output());
    }
    Ok(())
}
"""


@dataclass(frozen=True)
class Profile:
    name: str
    cargo_arguments: tuple[str, ...]
    folder: str


PLAIN = Profile("plain", (), "debug")
TUNED = Profile(
    "tuned",
    ("--config=profile.dev.package.cilvm.opt-level=3", "--config=profile.dev.package.cilvm.debug-assertions=false"),
    "debug",
)
RELEASE = Profile("release", ("--release",), "release")


@dataclass(frozen=True)
class Build:
    binary: Path
    seconds: float


@dataclass(frozen=True)
class Seconds:
    """Of one job, in each build."""

    plain: float
    tuned: float
    release: float

    def row(self, title: str, decimals: int = 3) -> str:
        times = " | ".join(f"{seconds:.{decimals}f}" for seconds in (self.plain, self.tuned, self.release))
        return f"| {title} | {times} | {self.plain / self.release:.1f} | {self.tuned / self.release:.1f} |"


def write_crate(crate: Path) -> None:
    (crate / "src").mkdir()
    (crate / "Cargo.toml").write_text(MANIFEST, encoding="utf-8")
    (crate / "src/main.rs").write_text(MAIN, encoding="utf-8")
    shutil.copy(PROJECT / "Cargo.lock", crate)


def build(crate: Path, profile: Profile) -> Build:
    target = crate / profile.name
    start = time.perf_counter()
    subprocess.run(["cargo", "build", "--quiet", f"--target-dir={target}", *profile.cargo_arguments], cwd=crate, check=True)
    return Build(target / profile.folder / "dependent", time.perf_counter() - start)


def output_of(binary: Path, programs: list[Path]) -> bytes:
    return subprocess.run([binary, *programs], stdout=subprocess.PIPE, check=True).stdout


def measure(binary: Path, programs: list[Path], expected: bytes) -> float:
    start = time.perf_counter()
    output = output_of(binary, programs)
    seconds = time.perf_counter() - start
    if output != expected:
        sys.exit(f"error: wrong result from {binary} for {programs[0]}")
    return seconds


def race(builds: list[Build], programs: list[Path], expected: bytes, rounds: int) -> Seconds:
    """Each build runs all the programs in one process."""
    costs = [[measure(one.binary, programs, expected) for one in builds] for _ in range(rounds)]
    return Seconds(*(min(of_one_build) for of_one_build in zip(*costs)))


def print_table(builds: list[Build], programs: list[Path], rounds: int) -> None:
    print("| | Plain (s) | Profile lines (s) | Release (s) | Plain / release | Profile lines / release |")
    print("|---|--:|--:|--:|--:|--:|")
    results = []
    for program in programs:
        results.append(race(builds, [program], program.with_suffix(".out").read_bytes(), rounds))
        print(results[-1].row(program.stem), flush=True)
    mean = Seconds(
        geometric_mean(result.plain for result in results),
        geometric_mean(result.tuned for result in results),
        geometric_mean(result.release for result in results),
    )
    print(mean.row("Geometric mean"))

    expected = output_of(builds[-1].binary, [SAMPLE])
    print(race(builds, [SAMPLE], expected, rounds).row("The pinning sample"))
    repeated = race(builds, SAMPLE_RUNS * [SAMPLE], SAMPLE_RUNS * expected, rounds)
    print(repeated.row(f"The pinning sample, {SAMPLE_RUNS} times in one process"))
    print(Seconds(*(one.seconds for one in builds)).row("Compiling, with all dependencies", decimals=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these programs of benches/programs")
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    programs = sorted((PROJECT / "benches/programs").glob("*.il"))
    if unknown := set(options.names) - {program.stem for program in programs}:
        parser.error(f"benches/programs has no {', '.join(sorted(unknown))}")
    chosen = [program for program in programs if program.stem in options.names or not options.names]

    with tempfile.TemporaryDirectory() as scratch:
        crate = Path(scratch)
        write_crate(crate)
        subprocess.run(["cargo", "fetch", "--quiet"], cwd=crate, check=True)
        builds = [build(crate, profile) for profile in (PLAIN, TUNED, RELEASE)]
        print_table(builds, chosen, options.rounds)


if __name__ == "__main__":
    main()
