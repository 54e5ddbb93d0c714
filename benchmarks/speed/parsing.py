"""The annotator, beside spaCy with the same model."""

import json
from functools import partial
from pathlib import Path

from harness import TERSA, write_lines
from speed import inputs
from speed.timing import (
    Input,
    Measure,
    Timing,
    has_spacy,
    python,
    rust,
    table,
    whole_process,
)


def annotate_command(given: Input) -> Timing:
    tasks = map(json.loads, inputs.written_out(given).read_bytes().splitlines())
    documents = (it for task in tasks for it in task["documents"] if it["text"].strip())
    path = write_lines(given.path.with_suffix(".documents.jsonl"), documents)
    return whole_process([TERSA, "annotate", "--language=en", path])


def spacy(given: Input) -> Timing | None:
    return python("spacy", "", given) if has_spacy() else None


def every_route(scratch: Path) -> None:
    routes: dict[str, Measure] = {
        "Rust": partial(rust, "annotate", ""),
        "`tersa annotate`": annotate_command,
        "Python": partial(python, "annotate", ""),
    }
    table("Annotating", inputs.task_sizes(scratch), routes, ("spaCy", spacy))
