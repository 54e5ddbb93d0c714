"""Fits the built-in estimate of answers again, and writes it into the crate.

Usage: python benchmarks/fit_answers.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ROOT, SHARED, TASKS

NETWORKS = ROOT / "crates/tersa/src/assess/answer/networks.json"
# The open part of `ask-search` is left out, to measure by.
SETS = [
    "ask-search-train",
    "ask-two-steps",
    "ask-languages",
    "ask-papers",
    "meetings",
    "health",
    "health-mixed",
    "stories-train",
    "wikinews",
    "wikinews-languages",
]


def open_part(name: str, folder: Path) -> Path:
    whole, part = TASKS / f"{name}.jsonl", folder / f"{name}.jsonl"
    if name.endswith("-train"):
        return whole
    split = [
        sys.executable,
        "-Xutf8",
        str(SHARED / "tools/split.py"),
        "open",
        str(whole),
    ]
    part.write_bytes(subprocess.check_output(split))
    return part


def main() -> None:
    made_up = sorted(ROOT.glob("crates/tersa-eval/questions/*.jsonl"))
    fit = ["cargo", "run", "--release", "--package=tersa-eval", "--example=fit_answers"]
    with tempfile.TemporaryDirectory() as folder:
        files = [open_part(name, Path(folder)) for name in SETS] + made_up
        NETWORKS.write_bytes(
            subprocess.check_output([*fit, *map(str, files)], cwd=ROOT)
        )


if __name__ == "__main__":
    main()
