"""Measures following and the grouping of stories.

    cargo build --release
    python benchmarks/follow.py [reach] [grouping] [unrelated]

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
ARTICLES_IN_RUN = 100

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
    rates.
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
    """Times an update on 30 real articles, after 100 and after 10,000.

    One sentence was shown for every two articles: 5,000 are what 1,000 daily briefings show.
    """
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
        follow = ["follow", "story", "--store", str(home / "kept.db")]
        tersa(*follow, home / "old", home / "new")
        for start in range(0, size, ARTICLES_IN_RUN):
            for number in range(start, start + ARTICLES_IN_RUN):
                path = home / "old" / f"{number}.txt"
                path.write_text(old[number], encoding="utf-8")
            time.sleep(0.1)
            tersa(*follow, f"--sentences={ARTICLES_IN_RUN // 2}")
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


def reach(scratch: Path) -> None:
    """Follows 100 articles on many subjects, and asks for more until there is none."""
    texts = (it["text"] for topic in topics("news") for it in topic[:4])
    distinct = list(dict.fromkeys(text for text in texts if len(text) > 800))[:100]
    articles = write_lines(scratch / "news.jsonl", ({"text": it} for it in distinct))
    header(
        "Options",
        "Quoted at first",
        "Briefings until no story is untouched",
        "Until no article is unquoted",
        "Articles quoted in all",
        "Sentences shown twice",
    )
    for number, options in enumerate([[], ["--by-story"]]):
        store = str(scratch / f"{number}.db")
        follow = ["follow", "story", "--format=json", "--store", store]
        briefings = [json.loads(tersa(*follow, articles, *options).output)]
        while shown(briefings[-1]):
            briefings.append(json.loads(tersa(*follow, "--more").output))
        waiting = [it.get("waiting", {}) for it in briefings]
        sentences = [sentence for it in briefings for sentence in shown(it)]
        figures = [
            len({it["document"] for it in shown(briefings[0])}),
            next(at for at, it in enumerate(waiting, 1) if not it.get("headlines")),
            next(at for at, it in enumerate(waiting, 1) if not it.get("articles")),
            len({it["document"] for it in sentences}),
        ]
        twice = len(sentences) - len({it["text"] for it in sentences})
        label = f"`{options[0]}`" if options else "None"
        row(label, *map(str, figures), f"{twice} of {len(sentences):,}")


def shown(briefing: dict[str, Any]) -> list[dict[str, Any]]:
    summaries = briefing.get("stories", [briefing])
    return [sentence for summary in summaries for sentence in summary["sentences"]]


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
    """Times --by-story on more and more articles, and with as many known ones."""
    articles = invented(topics("news"))
    header("Articles of 500 words", "`--by-story`", "With as many `--known`")
    for size in (500, 2000, 8000):
        new, known = (
            write_lines(
                scratch / f"{name}.jsonl",
                ({"text": text} for text in itertools.islice(articles, size)),
            )
            for name in ("new", "known")
        )
        call = ["summarize", "--by-story", str(new)]
        times = timed(*call), timed(*call, "--known", known)
        row(f"{size:,}", *map(duration, times))


if __name__ == "__main__":
    main(__doc__, {it.__name__: it for it in (reach, grouping, unrelated)})
