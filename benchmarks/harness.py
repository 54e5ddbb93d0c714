"""What the benchmarks share: the data, running and timing a command, tables, and a command line."""

import argparse
import json
import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"
TASKS = DATA / "tasks"
TERSA = ROOT / "target" / "release" / "tersa"
ONE_THREAD = {
    f"{library}_NUM_THREADS": "1" for library in ("RAYON", "OMP", "OPENBLAS", "BLIS")
}

Json = dict[str, Any]
Command = Sequence[str | Path]
Part = Callable[[Path], None]
"""A measurement, which is given an empty folder and prints what it finds."""


def read_tasks(name: str) -> list[Json]:
    with open(TASKS / f"{name}.jsonl", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_lines(path: Path, records: Iterable[Json]) -> Path:
    with open(path, "w", encoding="utf-8") as lines:
        lines.writelines(json.dumps(it, ensure_ascii=False) + "\n" for it in records)
    return path


def yardstick() -> Any:
    """The function that gives a task file's quality scores."""
    return runpy.run_path(str(SHARED / "tools" / "score.py"))["score"]


class Run(NamedTuple):
    output: bytes
    messages: str
    cpu: float
    wall: float

    def records(self) -> list[Json]:
        return [json.loads(line) for line in self.output.splitlines()]


def run(command: Command, given: str = "") -> Run:
    """Runs a command, on one thread unless it asks for more, and stops if it fails."""
    with (
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as errors,
    ):
        source.write(given.encode())
        source.seek(0)
        start = time.perf_counter()
        with subprocess.Popen(
            command,
            stdin=source,
            stdout=output,
            stderr=errors,
            env=os.environ | ONE_THREAD,
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        messages = errors.read().decode()
        if status != 0:
            sys.exit(f"failed: {' '.join(map(str, command))}\n{messages}")
        return Run(output.read(), messages, usage.ru_utime + usage.ru_stime, wall)


def run_with_peak(command: Command) -> tuple[Run, float]:
    """A run and its peak MiB. A child's peak starts at its parent's, so GNU time is the parent."""
    done = run(["time", "--format=\\n%M", *command])
    return done, int(done.messages.split()[-1]) / 1024


def duration(seconds: float) -> str:
    scale, unit = (
        (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    )
    return f"{rounded(seconds * scale)} {unit}"


def rounded(number: float) -> str:
    return f"{number:,.{0 if number >= 100 else 1 if number >= 10 else 2}f}"


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def main(
    about: str | None, parts: Mapping[str, Part], on_request: Sequence[str] = ()
) -> None:
    """Runs the parts named on the command line, or else all but those `on_request`."""
    parser = argparse.ArgumentParser(
        description=about, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    names = parser.parse_args().parts or [it for it in parts if it not in on_request]
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"there is no part named {unknown[0]}")
    if not DATA.is_dir():
        print(f"skipped: {DATA} is missing")
        return
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
