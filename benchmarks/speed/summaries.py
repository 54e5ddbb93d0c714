"""Summarizing, beside the summary crate and sumy."""

import json
import re
import sys
from functools import partial
from pathlib import Path

from harness import TERSA, Command, duration, header, row, run
from speed import inputs
from speed.timing import (
    Input,
    Measure,
    Route,
    Timing,
    has_sumy,
    python,
    ratio,
    rust,
    table,
    whole_process,
)

DEFAULT = "method=coverage"
WORDS_IN_SENTENCE = 25
SUMY_MOST_BYTES = 100_000
"""sumy compares every pair of sentences in Python, which on a book takes minutes."""
ROUNDS = 5


def budget_in_sentences(given: Input) -> int:
    return given.words // WORDS_IN_SENTENCE


def summary_crate(given: Input) -> Timing:
    return rust("summary", budget_in_sentences(given), given)


def suits_sumy(given: Input) -> bool:
    is_book = given.items == 1 and given.path.stat().st_size > SUMY_MOST_BYTES
    return has_sumy() and not is_book


def sumy(given: Input) -> Timing | None:
    if not suits_sumy(given):
        return None
    return python("sumy", budget_in_sentences(given), given)


def as_text_file(given: Input) -> Path:
    path = given.path.with_suffix(".txt")
    texts = inputs.texts(json.loads(given.path.read_bytes()))
    path.write_text("\n\n".join(texts), encoding="utf-8")
    return path


def sumy_command(given: Input) -> Timing | None:
    """It takes one text for each run."""
    if given.items > 1 or not suits_sumy(given):
        return None
    command = [sys.executable, "-m", "sumy", "lex-rank", "--language=english"]
    length = f"--length={budget_in_sentences(given)}"
    return whole_process([*command, length, f"--file={as_text_file(given)}"])


def summarize_command(given: Input) -> Timing:
    options = ["--language=en", f"--words={given.words}"]
    return whole_process([TERSA, "summarize", as_text_file(given), *options])


def batch_command(_job: str, setting: str, given: Input) -> Timing:
    return whole_process([TERSA, "batch", inputs.written_out(given), f"--{setting}"])


def targets(scratch: Path) -> None:
    """The default method and the graph methods on `wikinews`, in turn with their peers."""
    tasks = inputs.topics("wikinews")
    five = inputs.as_input(scratch / "five.jsonl", tasks)
    unnamed = [{k: v for k, v in it.items() if k != "language"} for it in tasks]
    detected = inputs.as_input(scratch / "detected.jsonl", unnamed)
    one = inputs.as_input(scratch / "one.jsonl", tasks[:1])

    measures: dict[str, tuple[Measure, Input]] = {
        "the `summary` crate": (summary_crate, five),
        "sumy's LexRank": (sumy, five),
        "sumy's command": (sumy_command, one),
        "Rust": (partial(rust, "summarize", DEFAULT), five),
        "Python": (partial(python, "summarize", DEFAULT), five),
        "Python, language detected": (partial(python, "summarize", DEFAULT), detected),
        "The whole process": (summarize_command, one),
    }
    goals = [
        ("Rust", "the `summary` crate", 2),
        ("Rust", "sumy's LexRank", 100),
        ("Python", "sumy's LexRank", 100),
        ("Python, language detected", "sumy's LexRank", 100),
        ("The whole process", "sumy's command", 50),
    ]
    for method in ["manifold", "pagerank", "lexrank"]:
        label = f"Rust, `{method}`"
        measures[label] = (partial(rust, "summarize", f"method={method}"), five)
        goals.append((label, "sumy's LexRank", 50))

    least: dict[str, float] = {}
    for _ in range(ROUNDS):
        for label, (measure, given) in measures.items():
            if timing := measure(given):
                seconds = timing.seconds / given.items
                least[label] = min(seconds, least.get(label, seconds))
    header("tersa", "A topic", "Peer", "A topic", "Ratio", "Target")
    for ours, peer, target in goals:
        cells = ["not run", ""]
        if peer in least:
            cells = [duration(least[peer]), ratio(least[peer] / least[ours], target)]
        row(ours, duration(least[ours]), peer, *cells, f"{target}x")


def every_method(scratch: Path) -> None:
    listed = run([TERSA, "methods"]).output.decode()
    names = re.findall(r"^([\w-]+): ", listed, re.MULTILINE)
    settings = {f"`{name}`": f"method={name}" for name in names}
    settings |= {"`--edit`": "edit", "`--guide attack`": "guide=attack"}
    sizes = inputs.task_sizes(scratch)
    routes: list[tuple[str, Route, tuple[str, Measure]]] = [
        ("Rust", rust, ("The `summary` crate", summary_crate)),
        ("`tersa batch`", batch_command, ("sumy's command", sumy_command)),
        ("Python", python, ("sumy's LexRank", sumy)),
    ]
    for title, route, peer in routes:
        ours = {name: partial(route, "summarize", it) for name, it in settings.items()}
        table(title, sizes, ours, peer)


def threads(scratch: Path) -> None:
    """The least wall time of three runs, taken in turn."""
    many = inputs.as_input(scratch / "many.jsonl", inputs.topics("news"), inputs.MANY)
    command: Command = [TERSA, "batch", inputs.written_out(many)]
    rounds = [
        [run([*command, f"--threads={n}"]).wall for n in (1, 2)] for _ in range(3)
    ]
    one, two = map(min, zip(*rounds, strict=True))
    header("Wall time", "One thread", "Two threads", "Ratio", "Target")
    label = f"`tersa batch`, {inputs.MANY:,} topics"
    row(label, duration(one), duration(two), ratio(one / two, 1.7), "1.7x")
