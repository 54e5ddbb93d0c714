"""Distils the vectors of English words that a query is matched by.

Usage: python benchmarks/meanings.py crates/tersa/thesaurus /usr/share/wordnet crates/tersa/meanings/en.bin

Needs numpy, scipy, torch, transformers and PyStemmer, and Debian's wordnet-base.
crates/tersa/meanings/README.md has the method and the format.
"""

import math
import re
import struct
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import Stemmer
import torch
from scipy import sparse
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
DIMENSIONS = 128
SLOTS = 1 << 16
# The model's words start here, the commonest first. Those that it spells in pieces rank after them.
FIRST_WORD, UNLISTED_RANK = 1996, 40_000
# What a word's definitions count for beside the word, and how hard the fit is held to the two.
DEFINITIONS, RIDGE = 0.5, 4.0
STEMMER = Stemmer.Stemmer("english")


def fnv1a(stem: str) -> int:
    value = 0x811C9DC5
    for byte in stem.encode():
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return value


def ranked_words(tokenizer: Any, thesaurus: Path) -> dict[str, int]:
    text = " ".join(it.read_text("utf-8") for it in thesaurus.glob("en-*.txt"))
    ranks = dict.fromkeys(re.findall(r"\b[a-z]{4,}\b", text), UNLISTED_RANK)
    for word, number in tokenizer.get_vocab().items():
        if re.fullmatch("[a-z]{2,}", word):
            ranks[word] = number - FIRST_WORD + 1
    return dict(sorted(ranks.items(), key=lambda it: (it[1], it[0])))


def read_glosses(
    wordnet: Path, ranks: dict[str, int]
) -> tuple[list[tuple[list[str], str]], list[str]]:
    """The definitions of the known words, each after those that it defines, and the examples."""
    definitions, examples = [], []
    for part in "noun", "verb", "adj", "adv":
        lines = (wordnet / f"data.{part}").read_text("utf-8").splitlines()
        for head, gloss in (it.split(" | ", 1) for it in lines if it[0] != " "):
            fields = head.split()
            names = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            names = [it.split("(")[0].replace("_", " ") for it in names]
            known = [it for it in names if all(word in ranks for word in it.split())]
            if known:
                definitions.append((known, gloss.split('; "')[0].strip()))
                quoted = re.findall('"([^"]+)"', gloss)
                examples += [it for it in quoted if it.count(" ") >= 2]
    return definitions, examples


def encode(tokenizer: Any, texts: list[str]) -> Any:
    """The model's unit vector for each text."""
    model = AutoModel.from_pretrained(MODEL, revision=REVISION).to(torch.bfloat16)
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
    order = np.argsort([len(it) for it in texts])
    for batch in np.split(order, range(128, len(texts), 128)):
        given = tokenizer(
            [texts[it] for it in batch],
            padding=True,
            truncation=True,
            max_length=40,
            return_tensors="pt",
        )
        with torch.no_grad():
            states = model.eval()(**given).last_hidden_state.float()
        vectors[batch] = (states * given["attention_mask"][..., None]).sum(1).numpy()
    return unit(vectors)


def fit(start: Any, weights: Any, texts: list[list[int]], targets: Any) -> Any:
    """Ridge regression, so that the weighted sum of a text's stems is the model's vector for it."""
    places = [(row, stem) for row, text in enumerate(texts) for stem in text]
    rows, stems = np.array(places).T
    lengths = np.sqrt(np.bincount(rows, weights[stems] ** 2)) + 1e-3
    shape = len(texts), len(start)
    bags = sparse.csr_matrix(
        (weights[stems] / lengths[rows], (rows, stems)), shape, "f"
    )
    vectors = 0.7 * start
    wanted = bags.T @ targets + RIDGE * vectors
    # Dividing by the sums of the rows keeps Jacobi's iteration from diverging.
    sums = bags.T @ (bags @ np.ones((len(start), 1), "f")) + RIDGE
    for _ in range(25):
        vectors += (wanted - bags.T @ (bags @ vectors) - RIDGE * vectors) / sums
    return unit(vectors)


def centred(rows: Any) -> Any:
    return rows - rows.mean(0)


def unit(rows: Any) -> Any:
    return rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9)


def write(output: Path, stems: list[str], rarities: Any, vectors: Any) -> None:
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1][:, :DIMENSIONS]
    rows = np.rint(unit(vectors @ axes) * 254).clip(-127, 127).astype(np.int8)
    slots, records = [0] * SLOTS, bytearray()
    for number, (stem, rarity, row) in enumerate(
        zip(stems, rarities, rows, strict=True), 1
    ):
        slot = fnv1a(stem) % SLOTS
        while slots[slot]:
            slot = (slot + 1) % SLOTS
        slots[slot] = number
        records += struct.pack("<IB", fnv1a(stem), round(255 * rarity)) + row.tobytes()
    output.write_bytes(struct.pack(f"<{SLOTS}H", *slots) + records)


def main(thesaurus: str, wordnet: str, output: str) -> None:
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    ranks = ranked_words(tokenizer, Path(thesaurus))
    forms = defaultdict(list)
    for place, stem in enumerate(STEMMER.stemWords(list(ranks))):
        forms[stem].append(place)
    numbers = {stem: number for number, stem in enumerate(forms)}

    def stems(text: str) -> list[int]:
        found = STEMMER.stemWords(re.findall("[a-z]+", text.lower()))
        return [numbers[it] for it in found if it in numbers]

    # By Zipf's law a word's frequency is the inverse of its rank.
    frequencies, words = (
        1 / np.array(list(ranks.values())),
        encode(tokenizer, list(ranks)),
    )
    totals = np.array([frequencies[it].sum() for it in forms.values()])
    rarities = (-np.log(totals) / math.log(UNLISTED_RANK)).clip(0)
    alone = unit(np.array([frequencies[it] @ words[it] for it in forms.values()], "f"))

    definitions, examples = read_glosses(Path(wordnet), ranks)
    glosses = [text for _, text in definitions]
    of_glosses, defined = encode(tokenizer, glosses), np.zeros_like(alone)
    for (names, _), vector in zip(definitions, centred(of_glosses), strict=True):
        defined[[stem for it in names if " " not in it for stem in stems(it)]] += vector
    start = unit(unit(centred(alone)) + DEFINITIONS * unit(defined))
    targets = unit(centred(np.concatenate([of_glosses, encode(tokenizer, examples)])))
    vectors = fit(start, rarities**1.5, list(map(stems, glosses + examples)), targets)
    write(Path(output), list(forms), rarities, centred(vectors))


if __name__ == "__main__":
    main(*sys.argv[1:])
