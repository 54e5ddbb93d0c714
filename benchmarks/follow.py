"""Measures following and the grouping of stories.

    cargo build --release
    python benchmarks/follow.py [recall] [grouping] [unrelated]

The texts come from the task files in ../shared/data/tasks. `benchmarks/run follow` gives the speeds.
"""

import itertools
import json
import os
import random
import re
import shutil
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from harness import (
    TERSA,
    Run,
    duration,
    header,
    main,
    read_tasks,
    row,
    run,
    write_lines,
)

NEW = 30
RUNS = 9

Document = dict[str, Any]
Topic = list[Document]


def topics(name: str, language: str | None = None) -> list[Topic]:
    chosen = (
        task for task in read_tasks(name) if language in (None, task.get("language"))
    )
    return [[it for it in task["documents"] if it["text"].strip()] for task in chosen]


def tersa(*arguments: str | Path, given: Iterable[Document] = ()) -> Run:
    return run([TERSA, *arguments], "".join(json.dumps(it) + "\n" for it in given))


def timed(*arguments: str | Path) -> float:
    done = tersa(*arguments)
    assert done.output, "the run gave no summary"
    return done.cpu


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


def history(scratch: Path) -> None:
    """Times an update on 30 real articles, after 100 and after 10,000."""
    news = topics("news")
    new = [
        it["text"]
        for topic in news[:20]
        for it in topic
        if 1500 < len(it["text"]) < 6000
    ]
    old = list(itertools.islice(invented(news[20:]), 10_000))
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
        tersa("follow", "story", "--drop", home / "old", "--store", home / "gone.db")
    header("The sources hold", "After 100", "After 10,000", "Ratio")
    for label, store, repeats in [
        ("Only the new articles", "gone.db", False),
        ("New articles that each repeat half of an old one", "gone.db", True),
        ("The new articles and all the old files", "kept.db", False),
    ]:
        times = defaultdict(list)
        for size, home in homes.items():
            for number, text in enumerate(new[:NEW]):
                source = old[number * size // NEW]
                repeated = re.split(r"(?<=\.) ", source)[::2] if repeats else []
                article = "\n\n".join([text, *repeated])
                (home / "new" / f"{number}.txt").write_text(article, encoding="utf-8")
        for _, (size, home) in itertools.product(range(RUNS), homes.items()):
            shutil.copy(home / store, home / "run.db")
            with open(home / "run.db", "rb") as copy:
                os.fsync(copy.fileno())
            times[size].append(timed("follow", "story", "--store", home / "run.db"))
        short, long = map(statistics.median, times.values())
        row(label, duration(short), duration(long), f"{long / short:.1f}x")
    megabytes = (homes[len(old)] / "kept.db").stat().st_size / 1e6
    print(f"\nThe store of {len(old):,} articles takes {megabytes:.0f} MB.")


def repeats(output: bytes) -> set[str]:
    """The sentences that an explained update left out as known."""
    ranking = json.loads(output).get("ranking", [])
    return {
        it["text"] for it in ranking if it["reason"] == "repeats the known documents"
    }


def recall(scratch: Path) -> None:
    """Compares the repeats found in a buried history with those found by --known."""
    updates = read_tasks("news-update")[:80] + read_tasks("wikinews-update")[:5]
    filler = [
        {"text": text} for text in itertools.islice(invented(topics("health")), 500)
    ]
    explained = ["--explain", "--format=json"]
    counts: Counter[tuple[bool, bool]] = Counter()
    known = Path(scratch, "known.json")
    follow = ["follow", "story", "-", "--store", str(Path(scratch, "stories.db"))]
    tersa(
        *follow,
        given=(it for task in updates for it in task["known"] if it["text"].strip()),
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
            tersa("summarize", "--known", known, *explained, given=new).output
        )
        output = tersa(*follow, "--dry-run", *explained, given=new).output
        found = repeats(output)
        ranked = {it["text"] for it in json.loads(output).get("ranking", [])}
        for text in expected & ranked:
            counts[any(text in " ".join(it.split()) for it in old), text in found] += 1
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
    output = tersa(
        "summarize", "--by-story", "--format=json", given=shuffled(mixed)
    ).output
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


def grouping(_: Path) -> None:
    """Shuffles topics together, and counts the documents that come apart rightly."""
    languages = sorted({task["language"] for task in read_tasks("wikinews-languages")})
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


def unrelated(_: Path) -> None:
    """Counts the plain runs that point to --by-story."""
    for name in ["wikinews", "wikinews-languages", "health", "news"]:
        for size in (1, 2, 5):
            mixes = batches(topics(name), size)
            messages = (
                tersa("summarize", given=shuffled(mixed)).messages for mixed in mixes
            )
            count = sum("--by-story" in message for message in messages)
            print(f"{name}, {size} at a time: {count} of {len(mixes)}")
    rng = random.Random(1)
    for size in (2, 3, 5):
        parts = [rng.sample(topic, size) for topic in topics("wikinews") * 10]
        count = sum(
            "--by-story" in tersa("summarize", given=part).messages for part in parts
        )
        print(f"wikinews, {size} articles of one topic: {count} of {len(parts)}")


def scale(scratch: Path) -> None:
    """Times --by-story on more and more articles."""
    articles = invented(topics("news"))
    header("Articles of 500 words", "`--by-story`")
    for size in (500, 2000, 8000):
        documents = ({"text": text} for text in itertools.islice(articles, size))
        path = write_lines(scratch / "articles.jsonl", documents)
        row(f"{size:,}", duration(timed("summarize", "--by-story", path)))


if __name__ == "__main__":
    main(__doc__, {it.__name__: it for it in (recall, grouping, unrelated)})
