"""Writes docs/tables: the two papers' tables for the task files in ../shared/data/tasks.

cargo build --release
python benchmarks/tables.py [NAME]...
"""

import json
import subprocess
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness import ROOT, TASKS, TERSA, main

WIKINEWS = (
    "The topics are from the MultiLing Pilot 2011 Dataset (MultiLing Community, CC BY 3.0), whose "
    "texts are from Wikinews. Set A is ten articles in 250 words. Set B is the later five, given "
    "the earlier five, in 100 words. There is no query."
)
NEWS = (
    "The topics are from Multi-News (Fabbri et al. 2019). Set A is all of a topic's articles, and "
    "set B is their second half, given the first. Summaries have 100 words. There is no query."
)
HEALTH = (
    "The questions and answers are from MEDIQA 2021 MAS (Ben Abacha et al., CC BY 4.0)."
)


@dataclass
class Page:
    paper: str
    files: list[str]
    about: str
    english_only: bool = False
    plot: bool = False


PAGES = {
    "tac2009-wikinews": Page(
        "tac2009",
        ["wikinews", "wikinews-languages", "wikinews-update"],
        f"{WIKINEWS} The same five stories come in seven languages, so the topics are not "
        "independent, and the intervals and p-values are too small.",
        plot=True,
    ),
    "tac2009-news": Page("tac2009", ["news", "news-update"], NEWS, plot=True),
    "tac2009-health": Page(
        "tac2009", ["health"], f"{HEALTH} Summaries have 100 words."
    ),
    "tac2009-health-mixed": Page(
        "tac2009",
        ["health-mixed"],
        f"{HEALTH} Each question's documents are mixed with those of four others. Summaries have "
        "100 words.",
    ),
    "tac2009-stories": Page(
        "tac2009",
        ["stories"],
        "Each topic is a question on a long story, from SQuALITY 1.3 (Wang et al. 2022, "
        "CC BY 4.0). Summaries have 250 words.",
    ),
    "tac2011-wikinews": Page(
        "tac2011",
        ["wikinews", "wikinews-update"],
        f"{WIKINEWS} Only the English topics are used, since the two runs need the parser.",
        english_only=True,
    ),
    "tac2011-news": Page("tac2011", ["news", "news-update"], NEWS),
}


def write(name: str, page: Page, folder: Path) -> None:
    target = ROOT / "docs" / "tables" / name
    files = [f"{file}.jsonl" for file in page.files]
    arguments = ["evaluate", *files, "--paper", page.paper, "--jackknife", "--no-time"]
    plot = ["--plot", f"{target}.svg"] if page.plot else []
    for file in files:
        lines = (TASKS / file).read_bytes().splitlines(keepends=True)
        if page.english_only:
            lines = [line for line in lines if json.loads(line)["language"] == "en"]
        Path(folder, file).write_bytes(b"".join(lines))
    tables = subprocess.check_output(
        [TERSA, *arguments, *plot], cwd=folder, encoding="utf-8"
    )
    blocks = [
        f"# The tables of the TAC {page.paper[3:]} paper on `{page.files[0]}`",
        f"{page.about} [Evaluation](../evaluation.md#the-papers-tables) explains the tables.",
        f"`python benchmarks/tables.py {name}` writes this page from the output of:",
        f"```sh\ntersa {' '.join(arguments)}\n```",
        *([f"![The tables below as a plot]({name}.svg)"] if page.plot else []),
        tables,
    ]
    Path(f"{target}.md").write_text("\n\n".join(blocks), encoding="utf-8")


if __name__ == "__main__":
    main(__doc__, {name: partial(write, name, page) for name, page in PAGES.items()})
