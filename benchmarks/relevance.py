"""Questions: what is declined, how well `relevance` is calibrated, and what a retriever's order adds.

It reads the open part of `ask-search`, to which nothing is fitted, and questions.jsonl.
"""

import itertools
import json
import runpy
import statistics
import sys
from pathlib import Path

from harness import SHARED, TASKS, TERSA, Json, header, main, row, run

BOUNDS = [0, 0.05, 0.2, 0.5, 0.8, 1.01]
DECLINED = {"query-unmatched", "query-ignored"}


def search_tasks() -> list[Json]:
    split = [sys.executable, "-B", "-Xutf8", str(SHARED / "tools/split.py"), "open"]
    return run([*split, TASKS / "ask-search.jsonl"]).records()


def summarize(tasks: list[Json], *options: str) -> list[Json]:
    given = "".join(json.dumps(it) + "\n" for it in tasks)
    return run([TERSA, "batch", "-", *options], given).records()


def holds(text: str, task: Json) -> bool:
    return any(
        " ".join(it.casefold().split()) in text.casefold() for it in task["answers"]
    )


def is_declined(summary: Json) -> bool:
    return not DECLINED.isdisjoint(summary.get("notices", []))


def percent(flags: list[bool]) -> str:
    return f"{100 * statistics.fmean(flags):.1f}% of {len(flags)}"


def declining(_: Path) -> None:
    """Pairs each question with its own passages, and with the next one's."""
    tasks = search_tasks()
    others = zip(tasks, tasks[1:] + tasks[:1], strict=True)
    swapped = [task | {"documents": other["documents"]} for task, other in others]
    for name, given in ("its own", tasks), ("another's", swapped):
        print(
            f"With {name} passages:", percent(list(map(is_declined, summarize(given))))
        )


def calibration(_: Path) -> None:
    """Sets the relevance of the sentences that `--context` keeps against whether they answer."""
    tasks = search_tasks()
    found = [
        (it["relevance"], holds(it["text"], task))
        for task, summary in zip(tasks, summarize(tasks, "--context"), strict=True)
        for it in summary["sentences"]
    ]
    header("Relevance", "Mean", "Hold the answer")
    for low, high in itertools.pairwise(BOUNDS):
        chances, hits = zip(*(it for it in found if low <= it[0] < high), strict=True)
        row(f"From {low}", f"{statistics.fmean(chances):.2f}", percent(list(hits)))


def order(_: Path) -> None:
    """Orders the passages by BM25, which needs the peers' regex and PyStemmer."""
    bm25 = runpy.run_path(str(SHARED / "tools/peers.py"))["bm25"]

    def ordered(task: Json) -> Json:
        documents = task["documents"]
        scores = bm25(task, [f"{it['title']} {it['text']}" for it in documents])
        places = sorted(range(len(documents)), key=lambda at: -scores[at])
        return task | {"documents": [documents[at] for at in places]}

    shuffled = search_tasks()
    level = [
        it | {"documents": [one | {"score": 1} for one in it["documents"]]}
        for it in shuffled
    ]
    variants = {
        "No hint": level,
        "Shuffled": shuffled,
        "By BM25": [*map(ordered, shuffled)],
    }
    for name, tasks in variants.items():
        pairs = zip(tasks, summarize(tasks, "--context"), strict=True)
        print(f"{name}:", percent([holds(it["text"], task) for task, it in pairs]))


def short(_: Path) -> None:
    """Asks everyday questions of short made-up texts."""
    lines = Path(__file__).with_name("questions.jsonl").read_text("utf-8").splitlines()
    tasks = [
        question | {"documents": collection["documents"]}
        for collection in map(json.loads, lines)
        for question in collection["questions"]
        if "evidence" not in question
    ]
    header("", "Answer kept", "Answer first", "Unanswerable declined")
    for options in [], ["--rerank"]:
        pairs = list(zip(tasks, summarize(tasks, *options), strict=True))
        given = [
            []
            if is_declined(it)
            else [holds(one["text"], task) for one in it["sentences"]]
            for task, it in pairs
            if "answers" in task
        ]
        declined = [is_declined(it) for task, it in pairs if "answers" not in task]
        figures = [any(it) for it in given], [any(it[:1]) for it in given], declined
        row(" ".join(["tersa", *options]), *map(percent, figures))


if __name__ == "__main__":
    main(__doc__, {it.__name__: it for it in (declining, calibration, order, short)})
