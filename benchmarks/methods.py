"""Measures the published methods, and rebuilds the built-in backgrounds.

    pip install sumy numpy
    cargo build --release
    python benchmarks/methods.py [speed] [scale] [scores] [choices]
    python benchmarks/methods.py backgrounds     # rewrites crates/tersa/src/terms/built_in

The texts come from ../shared/data. Times are CPU times on one thread.
"""

import argparse
import functools
import importlib.util
import json
import os
import random
import re
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
TASKS = SHARED / "data" / "tasks"
TERSA = ROOT / "target" / "release" / "tersa"
GRAPH_METHODS = ["manifold", "pagerank", "lexrank"]
METHODS = [
    *GRAPH_METHODS,
    *["cluster", "features", "lead", "first-sentences", "centroid", "icsi", "llr"],
]
SIZES = [50_000, 100_000, 200_000]
TUNING = ["wikinews", "wikinews-languages", "health", "health-mixed", "stories"]
CHOICES = {
    "manifold": [
        "alpha=0.6",
        "alpha=0.95",
        "redundancy=1",
        "topic=titles",
        "topic=text",
    ],
    "pagerank": ["damping=0.05", "damping=0.85"],
    "lexrank": ["redundancy=1"],
    "cluster": ["size=count", "redundancy=0.7", "seed=1", "seed=2"],
    "features": ["centroid=1", "position=0", "length=0"],
    "icsi": ["first=1", "query=documents"],
    "llr": ["threshold=10.83", "max_words=30", "max_words=100"],
}

Task = dict[str, Any]


class Run(NamedTuple):
    output: str
    seconds: float
    mebibytes: float


def tersa(*arguments: str | Path) -> Run:
    command = [str(TERSA), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def batch(path: Path, method: str) -> Run:
    return tersa("batch", path, "--threads", "1", "-m", *method.split())


def read_tasks(name: str) -> list[Task]:
    with open(TASKS / f"{name}.jsonl", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_documents(path: Path, texts: Iterable[str]) -> Path:
    with open(path, "w", encoding="utf-8") as lines:
        lines.writelines(json.dumps({"text": text}) + "\n" for text in texts)
    return path


def sentences_of(texts: Iterable[str], scratch: Path) -> list[str]:
    lines = tersa("sentences", write_documents(scratch / "split.jsonl", texts)).output
    return [json.loads(line)["text"] for line in lines.split("\n") if line]


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


class Words:
    """A tokenizer for sumy that needs no download, and is quicker than NLTK's."""

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_][\w'-]*", sentence)


def speed(scratch: Path) -> None:
    """Sumy is given sentences and timed inside Python; tersa is timed as a whole command."""
    if importlib.util.find_spec("sumy") is None:
        print("speed: skipped, sumy is not installed")
        return
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    lexrank = LexRankSummarizer(Stemmer("english"))
    lexrank.stop_words = get_stop_words("english")
    tasks = read_tasks("wikinews")
    topics = [
        sentences_of((d["text"] for d in task["documents"]), scratch) for task in tasks
    ]

    def sumy_seconds() -> float:
        start = time.process_time()
        for topic in topics:
            lexrank(
                ObjectDocumentModel([Paragraph([Sentence(s, Words()) for s in topic])]),
                10,
            )
        return time.process_time() - start

    peer = min(sumy_seconds() for _ in range(3))
    header("`wikinews`, five topics", "CPU time", "Against sumy")
    row("sumy's LexRank", f"{peer * 1000:.0f} ms", "")
    for method in GRAPH_METHODS:
        ours = min(batch(TASKS / "wikinews.jsonl", method).seconds for _ in range(3))
        row(f"`{method}`", f"{ours * 1000:.1f} ms", f"{peer / ours:.0f}x")


def write_corpora(scratch: Path) -> None:
    """Each sentence joins halves of two real ones, so that nearly all are distinct."""
    tasks = read_tasks("news") + read_tasks("stories-train")
    texts = dict.fromkeys(
        document["text"] for task in tasks for document in task["documents"]
    )
    real = [
        s
        for s in sentences_of(texts, scratch)
        if 60 <= len(s) <= 300 and s.endswith(".")
    ]
    draw = random.Random(1)

    def sentence() -> str:
        first, second = draw.choice(real).split(), draw.choice(real).split()
        return " ".join(first[: len(first) // 2] + second[len(second) // 2 :])

    for size in SIZES:
        for name, sentences in [
            ("all", size),
            ("later", size // 2),
            ("known", size // 2),
        ]:
            documents = (
                " ".join(sentence() for _ in range(25)) for _ in range(sentences // 25)
            )
            write_documents(scratch / f"{name}-{size}.jsonl", documents)


def scale(scratch: Path) -> None:
    def measure(label: str, method: str, update: bool) -> None:
        cells = []
        for size in SIZES:
            known = ["--known", f"{scratch}/known-{size}.jsonl"] if update else []
            path = scratch / f"{'later' if update else 'all'}-{size}.jsonl"
            run = tersa("summarize", path, "--threads", "1", "-m", method, *known)
            cells.append(f"{run.seconds:.2f} s, {run.mebibytes:.0f} MiB")
        row(label, *cells)

    # A child's peak memory starts at its parent's, so this process must stay small.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(write_corpora, scratch).result()
    header("Method", *(f"{size:,} sentences" for size in SIZES))
    for method in METHODS:
        measure(f"`{method}`", method, update=False)
    for method in ["manifold", "manifold:overlap=avg"]:
        measure(f"`{method}`, half of them known", method, update=True)


@functools.cache
def yardstick() -> Any:
    return runpy.run_path(str(SHARED / "tools" / "score.py"))["score"]


def score_table(methods: Iterable[str], names: list[str]) -> None:
    header("Method", *(f"`{name}`" for name in names))
    for method in methods:
        cells = []
        for name in names:
            lines = batch(TASKS / f"{name}.jsonl", method).output.split("\n")
            texts = {
                summary["id"]: summary["text"]
                for summary in map(json.loads, lines[:-1])
            }
            found = yardstick()(read_tasks(name), texts)
            keys = ["new", "stale"] if "new" in found else ["r2"]
            cells.append(" / ".join(f"{found[key]:.1f}" for key in keys))
        row(f"`{method}`", *cells)


def scores(_: Path) -> None:
    score_table([*METHODS, "oracle"], [*TUNING, "news", "wikinews-update"])


def choices(_: Path) -> None:
    variants = [
        f"{method}:{choice}" for method, others in CHOICES.items() for choice in others
    ]
    score_table(variants, TUNING)
    discounts = [f"llr:known_discount={share}" for share in [0.15, 0.3, 1]]
    score_table(discounts, ["wikinews-update"])


def backgrounds(scratch: Path) -> None:
    """Counts the plain text of the treebank, with tersa's own annotator."""
    texts = []
    for path in sorted((SHARED / "data" / "treebank").glob("*.conllu")):
        sentences = re.findall(
            r"^# text = (.*)$", path.read_text(encoding="utf-8"), re.MULTILINE
        )
        texts.append("\n\n".join(sentences))
    corpus = write_documents(scratch / "treebank.jsonl", texts)
    for method in ["llr", "llr-pos", "llr-dep"]:
        output = (
            ROOT / "crates" / "tersa" / "src" / "terms" / "built_in" / f"{method}.json"
        )
        tersa("background", corpus, "-m", method, "--min-count", "2", "-o", output)


def main() -> None:
    parts = {
        part.__name__: part for part in [scale, speed, scores, choices, backgrounds]
    }
    parser = argparse.ArgumentParser(description="Measures the published methods.")
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    names = parser.parse_args().parts or ["speed", "scale", "scores", "choices"]
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"there is no part named {unknown[0]}")
    if not TASKS.is_dir():
        print(f"skipped: {TASKS} is missing")
        return
    with tempfile.TemporaryDirectory() as scratch:
        # `scale` comes first, before the others have made this process large.
        for name in filter(names.__contains__, parts):
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
