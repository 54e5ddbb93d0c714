"""How often an update withholds a change, or repeats a rewording.

    cargo build --release
    python benchmarks/pairs.py

The pairs in pairs.jsonl are made up, model-written and model-labelled, without sight of the code.
Once anything has been mended on them, move them to the tests and have new ones written.
"""

import json
from pathlib import Path

from harness import TERSA, header, row, run

PAIRS = Path(__file__).with_name("pairs.jsonl")


def main() -> None:
    pairs = [json.loads(line) for line in PAIRS.read_text("utf-8").splitlines()]
    tasks = (
        {
            "known": [{"date": "2025-03-10", "text": pair["known"]}],
            "documents": [{"date": "2025-03-12", "text": pair["new"]}],
            "language": pair["language"],
        }
        for pair in pairs
    )
    lines = "".join(json.dumps(task) + "\n" for task in tasks)
    updates = run([TERSA, "batch", "-"], lines).records()
    header("Pairs", "Changes withheld", "Rewordings repeated")
    for name, is_english in {"English": True, "Other languages": False}.items():
        cells = []
        for is_repeat in (False, True):
            wrong = [
                bool(update["text"]) == is_repeat
                for pair, update in zip(pairs, updates, strict=True)
                if pair["repeat"] == is_repeat
                and (pair["language"] == "en") == is_english
            ]
            cells.append(f"{sum(wrong)} of {len(wrong)}")
        row(name, *cells)


if __name__ == "__main__":
    main()
