"""Each metric, beside rouge-score-rs where it has that metric."""

import json
from functools import partial
from pathlib import Path

import rouge
from harness import TERSA, Json, header
from speed import inputs
from speed.timing import (
    Input,
    Route,
    Timing,
    at_sizes,
    python,
    rust,
    timing_row,
    whole_process,
)

METRICS = ["1", "2", "L", "W", "S4", "SU4", "BE"]
PEER_METRICS = ["1", "2", "L"]
LONG_WORDS = 25_000
"""ROUGE-L and ROUGE-W refuse a whole book."""


def pair(summary: str, reference: str) -> Json:
    """A task that is also its own ready-made summary. Each text is one line."""
    summary, reference = (" ".join(text.split()) for text in (summary, reference))
    return inputs.as_task([summary], [reference], 1_000_000) | {"text": summary}


def score_command(_job: str, metric: str, given: Input) -> Timing:
    if metric == "BE":
        ready_made = [f"--summaries={given.path}", "--metrics=BE"]
        return whole_process([TERSA, "evaluate", given.path, *ready_made])
    tasks = [json.loads(line) for line in given.path.read_bytes().splitlines()]
    summaries, references = (given.path.with_suffix(it) for it in (".a", ".b"))
    summaries.write_text("\n".join(it["text"] for it in tasks), "utf-8")
    references.write_text("\n".join(it["references"][0] for it in tasks), "utf-8")
    options = ["--by-line", "--no-stem", f"--metrics={metric}"]
    return whole_process([TERSA, "score", summaries, references, *options])


def every_metric(scratch: Path) -> None:
    small, topic, book = inputs.single_tasks().values()

    def opening(task: Json, words: int) -> Json:
        text = rouge.opening(" ".join(inputs.texts(task)), words)
        return pair(text, task["references"][0])

    single = {
        "Three sentences": opening(small, LONG_WORDS),
        "A topic's summary": opening(topic, topic["words"]),
        f"{LONG_WORDS:,} words of a book": opening(book, LONG_WORDS),
    }
    halves = [rouge.distinct_pairs(name, 100, 1_000) for name in ("news", "stories")]
    many = [pair(*texts) for texts in (halves[0] + halves[1])[: inputs.MANY]]
    sizes = inputs.sizes(scratch, single, many, "pairs")
    routes: dict[str, Route] = {
        "Rust": rust,
        "`tersa score`": score_command,
        "Python": python,
    }
    for title, route in routes.items():
        header(title, *sizes)
        for metric in METRICS:
            label = "Basic Elements" if metric == "BE" else f"ROUGE-{metric}"
            has_peer = route is python and metric in PEER_METRICS
            theirs = partial(python, "rouge_score_rs", metric)
            peer = at_sizes(theirs, sizes.values()) if has_peer else ()
            ours = at_sizes(partial(route, "score", metric), sizes.values())
            timing_row(label, ours, peer)
            if peer:
                timing_row(f"{label} of `rouge-score-rs`", peer)
