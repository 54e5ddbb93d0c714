"""The four sizes of input."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path

from harness import Json, read_tasks, write_lines
from speed.timing import Input, Size

MANY = 10_000
SAMPLE = 50
BOOK_WORDS = 100_000
THREE_SENTENCES = (
    "The river rose two metres overnight and closed the bridge at Varnholt. "
    "Engineers will inspect the bridge on Monday before traffic returns. "
    "The council has opened the school as a shelter for forty families."
)


def texts(task: Json) -> list[str]:
    return [document["text"] for document in task["documents"]]


def as_task(documents: Sequence[str], references: Sequence[str], words: int) -> Json:
    """A task with no more than a peer is told: the texts, the language and the budget."""
    return {
        "documents": [{"text": text} for text in documents],
        "references": references,
        "words": words,
        "language": "en",
    }


def topics(name: str) -> list[Json]:
    return [
        as_task(texts(task), task["references"], task["words"])
        for task in read_tasks(name)
    ]


def book() -> Json:
    """Whole stories, one after another, until they are as long as a novel."""
    tasks = read_tasks("stories")
    stories = iter(dict.fromkeys(text for task in tasks for text in texts(task)))
    text = next(stories)
    while len(text.split()) < BOOK_WORDS:
        text += "\n\n" + next(stories)
    return as_task([text], tasks[0]["references"], 250)


def single_tasks() -> dict[str, Json]:
    reference = "The bridge at Varnholt is closed until engineers inspect it."
    return {
        "Three sentences": as_task([THREE_SENTENCES], [reference], 25),
        "One topic": topics("wikinews")[0],
        "A book": book(),
    }


def as_input(path: Path, tasks: Sequence[Json], items: int | None = None) -> Input:
    numbered = ({**task, "id": number} for number, task in enumerate(tasks))
    return Input(write_lines(path, numbered), items or len(tasks), tasks[0]["words"])


def sizes(
    scratch: Path, single: Mapping[str, Json], many: Sequence[Json], noun: str
) -> dict[str, Size]:
    found = {
        name: Size(as_input(scratch / f"{name}.jsonl", [task]))
        for name, task in single.items()
    }
    found[f"{MANY:,} {noun}"] = Size(
        as_input(scratch / "many.jsonl", many, MANY),
        as_input(scratch / "sample.jsonl", many[:: len(many) // SAMPLE][:SAMPLE]),
    )
    return found


def task_sizes(scratch: Path) -> dict[str, Size]:
    return sizes(scratch, single_tasks(), topics("news"), "topics")


def written_out(given: Input) -> Path:
    """A file with every one of the input's tasks, for the command."""
    path = given.path.with_suffix(".all.jsonl")
    if not path.exists():
        lines = given.path.read_bytes().splitlines(keepends=True)
        path.write_bytes(b"".join(islice(cycle(lines), given.items)))
    return path
