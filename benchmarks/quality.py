"""The default method's scores on the shared task files, cross-validated by topic.

Usage: python benchmarks/quality.py TERSA SHARED_FOLDER [TASK_FILE_NAME...]

A file whose topics the built-in weights were fitted on is summarized in five folds, each with
weights that `tersa fit` made without that fold's topics. The scores are those of the yardstick
in SHARED_FOLDER/tools/score.py.
"""

import json
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

FITTED = ["wikinews", "wikinews-languages", "health", "health-mixed", "stories-train"]
SHARING_TOPICS = [
    "wikinews",
    "wikinews-languages",
    "health",
    "health-mixed",
    "wikinews-update",
]
UNSEEN = ["news", "stories", "news-update"]
FOLDS = 5


def topic(line: str) -> str:
    """The topic of a task: M001-fr and M001-en share one."""
    name = str(json.loads(line)["id"])
    return name.split("-")[0] if name.startswith("M0") else name


def fold_of(lines: list[str]) -> list[int]:
    topics = [topic(line) for line in lines]
    order = sorted(set(topics))
    return [order.index(name) % FOLDS for name in topics]


def summarize(tersa: str, lines: list[str], options: list[str]) -> dict[str, str]:
    command = [tersa, "batch", "-", *options]
    output = subprocess.run(
        command, input="".join(lines), capture_output=True, text=True, check=False
    ).stdout
    return {
        row["id"]: row.get("text", "")
        for row in map(json.loads, output.split("\n")[:-1])
    }


def main(tersa: str, shared: str, *names: str) -> None:
    score = runpy.run_path(str(Path(shared, "tools/score.py")))["score"]
    names = names or (*SHARING_TOPICS, *UNSEEN)
    lines = {}
    for name in {*FITTED, *names}:
        with Path(shared, f"data/tasks/{name}.jsonl").open(encoding="utf-8") as file:
            lines[name] = list(file)
    texts = {
        name: summarize(tersa, lines[name], []) if name not in SHARING_TOPICS else {}
        for name in names
    }
    folds = {name: fold_of(lines[name]) for name in SHARING_TOPICS if name in lines}

    def part(name: str, fold: int, inside: bool) -> list[str]:
        places = folds.get(name, [-1] * len(lines[name]))
        return [
            line
            for line, at in zip(lines[name], places, strict=True)
            if (at == fold) == inside
        ]

    with tempfile.TemporaryDirectory() as folder:
        weights = str(Path(folder, "weights.json"))
        for fold in range(FOLDS if set(names) & set(SHARING_TOPICS) else 0):
            files = [Path(folder, f"{name}.jsonl") for name in FITTED]
            for path in files:
                path.write_text(
                    "".join(part(path.stem, fold, inside=False)), encoding="utf-8"
                )
            subprocess.run([tersa, "fit", *files, "--output", weights], check=True)
            for name in set(names) & set(SHARING_TOPICS):
                texts[name] |= summarize(
                    tersa, part(name, fold, inside=True), ["--weights", weights]
                )
    for name in names:
        print(
            name,
            json.dumps(score([json.loads(line) for line in lines[name]], texts[name])),
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
