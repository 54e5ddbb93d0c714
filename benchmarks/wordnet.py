"""Writes the part of WordNet 3.0 that the thesaurus holds.

Usage: python benchmarks/wordnet.py /usr/share/wordnet > crates/tersa/thesaurus/en-wordnet.txt

The folder is that of Debian's wordnet-base and wordnet-sense-index. Only a word's common senses are
taken, since a rare one makes a false synonym far more often than a true one. So do broader terms: a
gallbladder is a bladder.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_SENSE = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# A sense is common if it has this share of the word's tagged uses, with one more for each sense.
COMMON_SHARE = 0.15
# Animals and plants are mostly Latin.
SKIPPED_FILES = {5, 20}

Id = tuple[str, int]


@dataclass
class Synset:
    words: list[str]
    # The symbol, the target, and the numbers of the words at each end, which are 0 for all.
    pointers: list[tuple[str, Id, int, int]]
    file: int


def read_synsets(folder: Path) -> Iterator[tuple[Id, Synset]]:
    for part, name in PARTS.items():
        for line in (folder / f"data.{name}").read_text("utf-8").splitlines():
            if line.startswith(" "):
                continue
            fields = line.split(" | ")[0].split()
            end = 4 + 2 * int(fields[3], 16)
            words = [re.sub(r"\(.*", "", word) for word in fields[4:end:2]]
            pointers = []
            for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
                symbol, offset, target, ends = fields[at : at + 4]
                place = (target.replace("s", "a"), int(offset))
                ours, theirs = bytes.fromhex(ends)
                pointers.append((symbol, place, ours, theirs))
            yield (part, int(fields[0])), Synset(words, pointers, int(fields[1]))


def common_senses(folder: Path) -> tuple[set[tuple[str, Id]], set[Id]]:
    """The words with their common senses, and the senses that the tagged corpus has at all."""
    senses = defaultdict(list)
    for line in (folder / "index.sense").read_text("utf-8").splitlines():
        key, offset, _, count = line.split()
        word, rest = key.split("%")
        part = PART_OF_SENSE[rest[0]]
        senses[word, part].append(((part, int(offset)), int(count)))
    common, seen = set(), set()
    for (word, _), counts in senses.items():
        total = sum(count + 1 for _, count in counts)
        common |= {(word, it) for it, n in counts if n + 1 >= COMMON_SHARE * total}
        seen |= {it for it, n in counts if n > 0}
    return common, seen


def irregular_forms(folder: Path, used: set[str], words: set[str]) -> Iterator[str]:
    for name in ["verb", "noun"]:
        forms = defaultdict(list)
        for line in (folder / f"{name}.exc").read_text("utf-8").splitlines():
            form, base, *_ = line.split()
            # A stemmer undoes these, and a noun that is a word of its own is left alone.
            is_regular = form.endswith("ing") or re.search(r"(.)\1ed$|ie[sd]$", form)
            is_own = name == "noun" and (form in words or form[:-1] in words)
            if form.isalpha() and base in used and not is_regular and not is_own:
                forms[base].append(form)
        yield from (f"~ {', '.join(it)} : {base}" for base, it in forms.items())


def lines(folder: Path) -> Iterator[str]:
    synsets, (common, seen) = dict(read_synsets(folder)), common_senses(folder)

    def words(place: Id, number: int = 0) -> list[str]:
        found = synsets[place].words
        return [
            re.sub("[-_]", " ", word)
            for word in (found[number - 1 : number] if number else found)
            if re.fullmatch(r"[a-z]{3,}([-_][a-z]+){0,2}", word)
            and (word, place) in common
        ]

    def related(place: Id, symbols: str) -> list[str]:
        own = synsets[place]
        return [
            word
            for symbol, target, start, end in own.pointers
            if symbol in symbols.split() and words(place, start)
            for word in words(target, end)
        ]

    def listed(items: list[str]) -> str:
        return ", ".join(sorted(set(items)))

    used = {"be", "do"}
    for place, synset in synsets.items():
        own = words(place)
        if not own or synset.file in SKIPPED_FILES:
            continue
        used |= set(own) if place in seen else set()
        # An agent is not the act: "employer" and "employee" both derive from "employ".
        derived = [
            word
            for word in related(place, "+ \\")
            if not re.search("(er|or|ee|ist)$", word) and synset.file != 18
        ]
        if len({*own, *derived}) > 1 and place in seen:
            yield f"= {listed(own + derived)}"
        for symbol, target, *_ in synset.pointers:
            if symbol == "!" and place < target and words(target):
                yield f"! {listed(own)} : {listed(words(target))}"
    yield from irregular_forms(folder, used, {word for word, _ in common})


if __name__ == "__main__":
    print("// From WordNet 3.0, by benchmarks/wordnet.py. NOTICE.md has its licence.")
    print(*sorted(set(lines(Path(sys.argv[1])))), sep="\n")
