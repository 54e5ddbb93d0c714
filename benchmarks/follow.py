"""Measures following and the grouping of stories.

    cargo build --release
    python benchmarks/follow.py [history] [recall] [grouping] [unrelated] [scale]

The texts come from the task files in ../shared/data/tasks.
"""

import argparse
import itertools
import json
import os
import random
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
TASKS = ROOT.parent / "shared" / "data" / "tasks"
TERSA = ROOT / "target" / "release" / "tersa"
NEW = 30
RUNS = 9

Document = dict[str, Any]
Topic = list[Document]


def tasks(name: str) -> list[dict[str, Any]]:
    with open(TASKS / f"{name}.jsonl", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def topics(name: str, language: str | None = None) -> list[Topic]:
    chosen = (task for task in tasks(name) if language in (None, task.get("language")))
    return [[it for it in task["documents"] if it["text"].strip()] for task in chosen]


def tersa(*arguments: str | Path, given: Iterable[Document] = ()) -> tuple[str, str]:
    """The standard output and standard error of a run, with `given` as its input."""
    lines = "".join(json.dumps(document) + "\n" for document in given)
    run = subprocess.run(
        [TERSA, *arguments],
        input=lines,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return run.stdout, run.stderr


def timed(*arguments: str | Path) -> tuple[float, float]:
    """The CPU time and the wall time of a run, in milliseconds."""

    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before, start = cpu(), time.perf_counter()
    output, _ = tersa(*arguments)
    wall = time.perf_counter() - start
    assert output, "the run gave no summary"
    return (cpu() - before) * 1000, wall * 1000


def invented(models: Sequence[Topic]) -> Iterator[str]:
    """Endless articles of 500 words, each word drawn by the one before it in real news.

    No corpus here has 10,000 articles. These have the word pairs of real ones at their real
    rates, and word pairs are what the search of the history goes by.
    """
    words = [word for topic in models for it in topic for word in it["text"].split()]
    followers = defaultdict(list)
    for word, follower in itertools.pairwise(words + words[:1]):
        followers[word].append(follower)
    rng = random.Random(1)
    while True:
        article = [rng.choice(words)]
        while len(article) < 500:
            article.append(rng.choice(followers[article[-1]]))
        yield " ".join(article)


def history() -> None:
    """Times an update on 30 real articles, after 100 and after 10,000."""
    news = topics("news")
    new = [
        it["text"]
        for topic in news[:20]
        for it in topic
        if 1500 < len(it["text"]) < 6000
    ]
    old = list(itertools.islice(invented(news[20:]), 10_000))
    with tempfile.TemporaryDirectory() as scratch:
        homes = {size: Path(scratch, str(size)) for size in (100, len(old))}
        for size, home in homes.items():
            (home / "old").mkdir(parents=True)
            (home / "new").mkdir()
            for number, text in enumerate(old[:size]):
                (home / "old" / f"{number}.txt").write_text(text, encoding="utf-8")
            time.sleep(0.1)
            tersa(
                "follow",
                "story",
                home / "old",
                home / "new",
                "--store",
                home / "kept.db",
            )
            shutil.copy(home / "kept.db", home / "gone.db")
            tersa(
                "follow", "story", "--drop", home / "old", "--store", home / "gone.db"
            )
            print(
                f"{size} articles: a store of {(home / 'kept.db').stat().st_size / 1e6:.1f} MB"
            )
        for label, store, repeats in [
            ("only the new articles are in the sources", "gone.db", False),
            ("each new article also repeats half of an old one", "gone.db", True),
            ("the old articles are still in the folder", "kept.db", False),
        ]:
            times = defaultdict(list)
            for size, home in homes.items():
                for number, text in enumerate(new[:NEW]):
                    source = old[number * size // NEW]
                    repeated = re.split(r"(?<=\.) ", source)[::2] if repeats else []
                    article = "\n\n".join([text, *repeated])
                    (home / "new" / f"{number}.txt").write_text(
                        article, encoding="utf-8"
                    )
            for _, (size, home) in itertools.product(range(RUNS), homes.items()):
                shutil.copy(home / store, home / "run.db")
                with open(home / "run.db", "rb") as copy:
                    os.fsync(copy.fileno())
                times[size].append(timed("follow", "story", "--store", home / "run.db"))
            print(label)
            for column, clock in enumerate(["CPU", "wall"]):
                short, long = (
                    statistics.median(t[column] for t in it) for it in times.values()
                )
                print(
                    f"  {clock}: {short:.0f} ms, then {long:.0f} ms: {long / short:.2f}x"
                )


def repeats(output: str) -> set[str]:
    """The sentences that an explained update left out as known."""
    ranking = json.loads(output).get("ranking", [])
    return {
        it["text"] for it in ranking if it["reason"] == "repeats the known documents"
    }


def recall() -> None:
    """Compares the repeats found in a buried history with those found by --known."""
    updates = tasks("news-update")[:80] + tasks("wikinews-update")[:5]
    filler = [
        {"text": text} for text in itertools.islice(invented(topics("health")), 500)
    ]
    explained = ["--explain", "--format=json"]
    counts: Counter[tuple[bool, bool]] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        known = Path(scratch, "known.json")
        follow = ["follow", "story", "-", "--store", str(Path(scratch, "stories.db"))]
        tersa(
            *follow,
            given=(
                it for task in updates for it in task["known"] if it["text"].strip()
            ),
        )
        # These push the known documents out of those that were lately read or quoted.
        for start in range(0, len(filler), 25):
            tersa(*follow, given=filler[start : start + 25])
        for task in updates:
            old = [it["text"] for it in task["known"] if it["text"].strip()]
            new = [
                it
                for it in task["documents"]
                if it["text"].strip() and it["text"] not in old
            ]
            if not old or not new:
                continue
            known.write_text(json.dumps([{"text": text} for text in old]))
            expected = repeats(
                tersa("summarize", "--known", known, *explained, given=new)[0]
            )
            output = tersa(*follow, "--dry-run", *explained, given=new)[0]
            found = repeats(output)
            ranked = {it["text"] for it in json.loads(output).get("ranking", [])}
            for text in expected & ranked:
                counts[
                    any(text in " ".join(it.split()) for it in old), text in found
                ] += 1
    for label, is_verbatim in [("verbatim", True), ("reworded", False)]:
        hits, misses = counts[is_verbatim, True], counts[is_verbatim, False]
        print(f"{label} repeats: {hits} of {hits + misses} found")


def shuffled(mixed: Sequence[Topic]) -> list[Document]:
    """The documents in a seeded order, each with its topic's number in its id."""
    documents = [
        {**document, "id": f"{number}/{place}"}
        for number, topic in enumerate(mixed)
        for place, document in enumerate(topic)
    ]
    random.Random(1).shuffle(documents)
    return documents


def rightly_grouped(mixed: Sequence[Topic]) -> int:
    """How many documents are in their topic's group. No group stands for two topics."""
    output, _ = tersa("summarize", "--by-story", "--format=json", given=shuffled(mixed))
    overlaps = Counter(
        (group, document["id"].split("/")[0])
        for group, story in enumerate(json.loads(output)["stories"])
        for document in story["documents"]
    )
    right = 0
    taken: set[int | str] = set()
    for pair, count in overlaps.most_common():
        if taken.isdisjoint(pair):
            taken.update(pair)
            right += count
    return right


def batches(whole: Sequence[Topic], size: int) -> list[Sequence[Topic]]:
    return [
        whole[start : start + size] for start in range(0, len(whole) - size + 1, size)
    ]


def grouping() -> None:
    """Shuffles topics together, and counts the documents that come apart rightly."""
    languages = sorted({task["language"] for task in tasks("wikinews-languages")})
    news = topics("news")
    cases: dict[str, list[Sequence[Topic]]] = {"wikinews": [topics("wikinews")]}
    cases |= {f"wikinews, {it}": [topics("wikinews-languages", it)] for it in languages}
    cases |= {
        f"news, {size} topics at a time": batches(news, size)
        for size in (5, 30, len(news))
    }
    for label, mixes in cases.items():
        total = sum(len(topic) for mixed in mixes for topic in mixed)
        print(f"{label}: {sum(map(rightly_grouped, mixes)) / total:.1%} of {total}")


def unrelated() -> None:
    """Counts the plain runs that point to --by-story."""
    for name in ["wikinews", "wikinews-languages", "health", "news"]:
        for size in (1, 2, 5):
            mixes = batches(topics(name), size)
            messages = (tersa("summarize", given=shuffled(mixed))[1] for mixed in mixes)
            count = sum("--by-story" in message for message in messages)
            print(f"{name}, {size} at a time: {count} of {len(mixes)}")
    rng = random.Random(1)
    for size in (2, 3, 5):
        parts = [rng.sample(topic, size) for topic in topics("wikinews") * 10]
        count = sum("--by-story" in tersa("summarize", given=part)[1] for part in parts)
        print(f"wikinews, {size} articles of one topic: {count} of {len(parts)}")


def scale() -> None:
    """Times --by-story on more and more articles."""
    articles = invented(topics("news"))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "articles.jsonl")
        for size in (500, 2000, 8000):
            texts = itertools.islice(articles, size)
            path.write_text(
                "".join(json.dumps({"text": text}) + "\n" for text in texts)
            )
            print(
                f"{size} articles: {timed('summarize', '--by-story', path)[0]:.0f} ms of CPU"
            )


def main() -> None:
    parts = {
        part.__name__: part for part in (history, recall, grouping, unrelated, scale)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    chosen = parser.parse_args().parts or list(parts)
    if not parts.keys() >= set(chosen):
        parser.error(f"the parts are {', '.join(parts)}")
    if not TASKS.is_dir():
        sys.exit(f"skipped: {TASKS} is missing")
    for name in chosen:
        parts[name]()


if __name__ == "__main__":
    main()
