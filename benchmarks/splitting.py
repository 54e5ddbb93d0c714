"""Exact-sentence F1 of `tersa sentences` on the paragraphs of a treebank.

Usage: python benchmarks/splitting.py TERSA TREEBANK_FOLDER
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path


def paragraphs(path: Path) -> list[list[str]]:
    """The gold sentences of a CoNLL-U file, by paragraph."""
    found: list[list[str]] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line == "# newpar" or (not found and line.startswith("# text = ")):
            found.append([])
        if line.startswith("# text = "):
            found[-1].append(" ".join(line.removeprefix("# text = ").split()))
    return found


def split(tersa: str, texts: list[str]) -> Counter[tuple[str, str]]:
    """Each text's sentences, as pairs of the text's index and the sentence."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "paragraphs.jsonl")
        lines = (
            json.dumps({"id": str(index), "text": text})
            for index, text in enumerate(texts)
        )
        path.write_text("\n".join(lines), encoding="utf-8")
        command = [tersa, "sentences", "--language", "en", str(path)]
        output = subprocess.run(command, check=True, capture_output=True).stdout
    return Counter(
        (row["document"], row["text"]) for row in map(json.loads, output.splitlines())
    )


def main(tersa: str, folder: str) -> None:
    gold = [
        part
        for path in sorted(Path(folder).glob("*.conllu"))
        for part in paragraphs(path)
    ]
    wanted = Counter(
        (str(index), text) for index, part in enumerate(gold) for text in part
    )
    found = split(tersa, [" ".join(part) for part in gold])
    right = (wanted & found).total()
    print(
        f"{wanted.total()} sentences, F1 {200 * right / (wanted.total() + found.total()):.1f}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
