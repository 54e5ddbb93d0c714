"""Timings of a job through Rust, the command and Python, and their tables."""

import functools
import importlib.util
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from harness import TERSA, Command, duration, header, rounded, row, run, run_with_peak

ENOUGH_SECONDS = 0.2
MOST_RUNS = 20
PATIENCE_SECONDS = 8
AHEAD = 2
"""How many times as fast as a peer every row should be."""


class Input(NamedTuple):
    """A folder of files, or a task file that is gone round until `items` are done."""

    path: Path
    items: int = 1
    words: int = 100


class Size(NamedTuple):
    whole: Input
    sample: Input | None = None
    """A part, which stands in where the whole would take too long."""


class Timing(NamedTuple):
    seconds: float
    mebibytes: float | None
    """None if the time is extrapolated."""

    def __str__(self) -> str:
        if self.mebibytes is None:
            return f"~{duration(self.seconds)}"
        return f"{duration(self.seconds)}, {self.mebibytes:,.0f} MiB"


Measure = Callable[[Input], Timing | None]
"""Gives None for what is not run."""
Route = Callable[[str, str, Input], Timing]
"""Times a job with a setting: through Rust, the command or Python."""
Timings = Sequence[Timing | None]


def whole_process(command: Command) -> Timing:
    """The least CPU time of a few runs, or that of one long run."""
    first, peak = run_with_peak(command)
    times = [first.cpu]
    while sum(times) < ENOUGH_SECONDS and len(times) < MOST_RUNS:
        times.append(run(command).cpu)
    return Timing(min(times), peak)


def in_worker(worker: Command, job: str, setting: object, given: Input) -> Timing:
    done, peak = run_with_peak(
        [*worker, job, str(setting), given.path, str(given.items)]
    )
    return Timing(float(done.output), peak)


rust = functools.partial(in_worker, [TERSA.with_name("tersa-bench")])
python = functools.partial(
    in_worker, [sys.executable, Path(__file__).with_name("worker.py")]
)


def at_size(measure: Measure, size: Size) -> Timing | None:
    if size.sample and (part := measure(size.sample)):
        seconds = part.seconds * size.whole.items / size.sample.items
        if seconds > PATIENCE_SECONDS:
            return Timing(seconds, None)
    return measure(size.whole)


def at_sizes(measure: Measure, sizes: Iterable[Size]) -> Timings:
    return [at_size(measure, size) for size in sizes]


def ratio(value: float, target: float = AHEAD) -> str:
    """Bold if it misses the target."""
    text = f"{rounded(value)}x"
    return text if value >= target else f"**{text}**"


def timing_row(label: str, ours: Timings, peer: Timings = ()) -> None:
    cells = [str(timing or "not run") for timing in ours]
    for column, theirs in enumerate(peer):
        if theirs and (timing := ours[column]):
            cells[column] += f" ({ratio(theirs.seconds / timing.seconds)})"
    row(label, *cells)


def table(
    title: str,
    sizes: Mapping[str, Size],
    ours: Mapping[str, Measure],
    peer: tuple[str, Measure] | None = None,
) -> None:
    header(title, *sizes)
    theirs: Timings = ()
    if peer:
        theirs = at_sizes(peer[1], sizes.values())
        timing_row(peer[0], theirs)
    for label, measure in ours.items():
        timing_row(label, at_sizes(measure, sizes.values()), theirs)


@functools.cache
def has_sumy() -> bool:
    probe = "from sumy.nlp.tokenizers import Tokenizer; Tokenizer('english')"
    done = subprocess.run(
        [sys.executable, "-c", probe], capture_output=True, check=False
    )
    return done.returncode == 0


def has_spacy() -> bool:
    return importlib.util.find_spec("en_core_web_sm") is not None
