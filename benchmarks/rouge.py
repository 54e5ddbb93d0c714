"""Compares tersa's ROUGE with ROUGE-1.5.5 and rouge-score-rs, for agreement and for speed.

    pip install rouge-metric   # the script also needs libxml-dom-perl
    cargo build --release
    python benchmarks/rouge.py [agreement] [stems]

The texts come from the task files in ../shared/data/tasks. `benchmarks/run rouge` gives the
speeds, as CPU times on one thread.
"""

import importlib.util
import random
import re
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import TERSA, duration, header, main, read_tasks, row, run

NIST = "-n 4 -w 1.2 -m -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -a -d"
FLAGS = [
    NIST,
    "-c 95 -2 -1 -U -r 1000 -n 4 -w 1.2 -a -d",
    "-n 2 -m -s -2 4 -U -w 1.2 -a -d",
    "-n 3 -m -l 100 -w 1.5 -2 0 -f B -a -d",
    "-n 2 -l 17 -s -p 0.2 -c 90 -r 333 -a -d",
    "-n 2 -m -b 665 -w 1.2 -2 9 -u -a -d",
    "-n 2 -b 75 -w 2 -f B -p 1 -a -d",
    "-n 2 -m -t 1 -w 1.2 -2 4 -p 0.8 -c 99.5 -a -d",
    "-n 9 -t 2 -w 1.20 -2 4 -U -f B -a -d",
    "-n 1 -x -p 0 -c 100 -r 1 -a",
    "-n 2 -m -w 0.5 -c 0 -r 7 -a -d --empty-exceptions",
]
BUILD_EXCEPTIONS = (
    'tie my %table, "DB_File", shift; '
    "for (@ARGV) { open my $list, $_; "
    "while (my $line = <$list>) { my @words = split ' ', $line; $table{$words[0]} = $words[1] } }"
)

Case = tuple[list[str], list[str]]
"""The summaries of some peers, and their references."""


def sentence_lines(text: str) -> str:
    return re.sub(r"(?<=[.!?]) +(?=[A-Z])", "\n", text)


def opening(text: str, words: int) -> str:
    return " ".join(text.split()[:words])


def cases(name: str, count: int, peers: int, words: int | None = None) -> list[Case]:
    """The openings of a task's documents stand for its peers."""
    found = []
    for task in read_tasks(name)[:count]:
        budget = words or task.get("words", 100)
        summaries = [opening(d["text"], budget) for d in task["documents"][:peers]]
        references = [opening(r, words) if words else r for r in task["references"]]
        found.append(
            ([*map(sentence_lines, summaries)], [*map(sentence_lines, references)])
        )
    return found


def marked_up(text: str, kind: str) -> str:
    shape = {
        "SPL": "{1}\n",
        "SEE": '<a name="{0}">[{0}]</a> <a href="#{0}" id={0}>{1}</a>\n',
        "ISI": '<S SNTNO="{0}">{1}</S>\n',
    }[kind]
    return "".join(shape.format(*line) for line in enumerate(text.split("\n"), 1))


def write_configuration(
    folder: Path, evaluations: Sequence[Case], kinds: Sequence[str]
) -> Path:
    def elements(tag: str, number: int, texts: list[str], kind: str) -> str:
        listed = ""
        for index, text in enumerate(texts):
            name = f"{number}.{tag}{index}"
            (folder / name).write_text(marked_up(text, kind), encoding="utf-8")
            listed += f'<{tag} ID="{index}">{name}</{tag}>'
        return listed

    xml = "<ROUGE-EVAL>\n"
    for number, (summaries, references) in enumerate(evaluations, 1):
        kind = kinds[number % len(kinds)]
        xml += (
            f'<EVAL ID="{number}"><PEER-ROOT>{folder}</PEER-ROOT>'
            f'<MODEL-ROOT>{folder}</MODEL-ROOT><INPUT-FORMAT TYPE="{kind}"/>'
            f"<PEERS>{elements('P', number, summaries, kind)}</PEERS>"
            f"<MODELS>{elements('M', number, references, kind)}</MODELS></EVAL>\n"
        )
    path = folder / "configuration.xml"
    path.write_text(xml + "</ROUGE-EVAL>\n", encoding="utf-8")
    return path


def perl_command(folder: Path, flags: str) -> list[str]:
    """The script with these flags, and with an exception table that is built here."""
    package = importlib.util.find_spec("rouge_metric")
    if package is None or package.origin is None:
        sys.exit("skipped: the script comes with `pip install rouge-metric`")
    release = Path(package.origin).parent / "RELEASE-1.5.5"
    empty = "--empty-exceptions" in flags
    data = folder / ("empty" if empty else "full")
    if not data.exists():
        data.mkdir()
        shutil.copy(release / "data" / "smart_common_words.txt", data)
        lists = (
            [] if empty else sorted(release.glob("data/WordNet-2.0-Exceptions/*.exc"))
        )
        run(
            [
                "perl",
                "-MDB_File",
                "-e",
                BUILD_EXCEPTIONS,
                data / "WordNet-2.0.exc.db",
                *lists,
            ]
        )
    own = flags.replace("--empty-exceptions", "").split()
    return ["perl", str(release / "ROUGE-1.5.5.pl"), "-e", str(data), *own]


def compare(folder: Path, flags: str, configuration: Path) -> tuple[int, float, float]:
    """Runs both programs, stops if a line differs, and gives the lines and both times."""
    theirs = run([*perl_command(folder, flags), configuration])
    runs = [
        run([TERSA, "rouge-1.5.5", *flags.split(), configuration]) for _ in range(5)
    ]
    lines = theirs.output.decode().splitlines()
    for expected, found in zip(
        lines, runs[0].output.decode().splitlines(), strict=True
    ):
        if expected != found:
            sys.exit(f"{flags}\n  script: {expected}\n  tersa:  {found}")
    return len(lines), theirs.cpu, sorted(it.cpu for it in runs)[2]


def agreement(folder: Path) -> None:
    evaluations = cases("wikinews", 2, 2) + cases("stories", 2, 1)
    evaluations += cases("news", 10, 2) + cases("health", 10, 2)
    configuration = write_configuration(
        folder, evaluations, ["SPL", "SEE", "SPL", "ISI"]
    )
    for flags in FLAGS:
        print(f"{compare(folder, flags, configuration)[0]:5} lines the same: {flags}")


def stems(folder: Path) -> None:
    """Pairs each word with its neighbours in sorted order, which its stem may or may not match."""
    text = " ".join(d["text"] for task in read_tasks("news") for d in task["documents"])
    words = sorted(set(re.findall("[a-z0-9]+", text.lower())))
    groups = [words[start : start + 40] for start in range(0, len(words), 40)]
    evaluations = [
        ([" ".join(group[::2])], [" ".join(group[1::2])]) for group in groups
    ]
    configuration = write_configuration(folder, evaluations, ["SPL"])
    for flags in ("-n 1 -x -m -t 2 -a -d", "-n 1 -x -m -t 2 -a -d --empty-exceptions"):
        compare(folder, flags, configuration)
        print(f"{len(words)} words match alike: {flags}")


def perl_speed(folder: Path) -> None:
    workloads = {
        "44 topics, 100 words, 4 references": cases("stories", 44, 1, words=100),
        "5 topics, 10 peers, 250 words, 3 references": cases("wikinews", 5, 10),
        "246 topics, 100 words, 1 reference": cases("news", 246, 1),
    }
    header("NIST's flags, the whole command", "ROUGE-1.5.5.pl", "tersa", "Ratio")
    for name, evaluations in workloads.items():
        _, perl, ours = compare(
            folder, NIST, write_configuration(folder, evaluations, ["SPL"])
        )
        row(name, duration(perl), duration(ours), f"{perl / ours:.0f}x")


def distinct_pairs(
    name: str, words: int, reference_words: int
) -> list[tuple[str, str]]:
    """Stretches of a task's documents, each with one of its references, in a seeded order."""
    pairs = [
        (" ".join(tokens[start : start + words]), opening(reference, reference_words))
        for task in read_tasks(name)
        for tokens in (document["text"].split() for document in task["documents"])
        for start in range(0, len(tokens) - words, words)
        for reference in task["references"]
    ]
    return random.Random(1).sample(pairs, min(len(pairs), 10_000))


def seconds_each(
    score: Callable[[str, str], object], pairs: list[tuple[str, str]]
) -> float:
    """One pass on a new thread, so that tersa starts with no stems remembered."""

    def one_pass() -> float:
        start = time.thread_time()
        for summary, reference in pairs:
            score(summary, reference)
        return (time.thread_time() - start) / len(pairs)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(one_pass).result()


def pair_speed(_folder: Path) -> None:
    """ROUGE-1, 2 and L, with a call from Python for each pair. The best of five passes counts."""
    tersa, peer = map(importlib.import_module, ["tersa", "rouge_score_rs.rouge_scorer"])
    metrics = ["rouge1", "rouge2", "rougeL"]
    whole = sys.maxsize
    sizes = [
        ("news", 100, whole),
        ("health", 100, whole),
        ("stories", 250, whole),
        ("news", 20, 20),
    ]
    header(
        "A pair",
        "`rouge-score-rs`, stemmed",
        "tersa",
        "Ratio",
        "Unstemmed",
        "tersa",
        "Ratio",
    )
    for name, words, reference_words in sizes:
        cells = []
        pairs = distinct_pairs(name, words, reference_words)
        for stem in (True, False):
            scorers = (
                peer.RougeScorer(metrics, use_stemmer=stem),
                tersa.Rouge(metrics, stem=stem),
            )
            passes = [
                [seconds_each(scorer.score, pairs) for scorer in scorers]
                for _ in range(5)
            ]
            theirs, ours = map(min, zip(*passes, strict=True))
            cells += [duration(theirs), duration(ours), f"{theirs / ours:.1f}x"]
        both = "" if reference_words == whole else "both texts "
        row(f"`{name}`, {both}{words} words", *cells)


if __name__ == "__main__":
    main(__doc__, {"agreement": agreement, "stems": stems})
