"""Distils the vectors of English words that a query is matched by.

Usage: python benchmarks/meanings.py crates/tersa/thesaurus crates/tersa/meanings/en.bin

Needs numpy, torch, transformers and PyStemmer. crates/tersa/meanings/README.md has the format.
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
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
DIMENSIONS = 128
SLOTS = 1 << 16
# The model's words start here, the commonest first. Those that it spells in pieces rank after them.
FIRST_WORD, UNLISTED_RANK = 1996, 40_000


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


def encode(tokenizer: Any, words: list[str]) -> Any:
    """The model's unit vector for each word, as a sentence of its own."""
    model, batches = AutoModel.from_pretrained(MODEL, revision=REVISION).eval(), []
    for start in range(0, len(words), 512):
        given = tokenizer(words[start : start + 512], padding=True, return_tensors="pt")
        with torch.no_grad():
            states = model(**given).last_hidden_state
        batches.append((states * given["attention_mask"][..., None]).sum(1).numpy())
    return unit(np.concatenate(batches))


def unit(rows: Any) -> Any:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def main(thesaurus: str, output: str) -> None:
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    ranks = ranked_words(tokenizer, Path(thesaurus))
    vectors = encode(tokenizer, list(ranks))
    # By Zipf's law a word's frequency is the inverse of its rank.
    frequencies = 1 / np.array(list(ranks.values()))
    forms = defaultdict(list)
    for place, stem in enumerate(Stemmer.Stemmer("english").stemWords(list(ranks))):
        forms[stem].append(place)
    rows = unit(np.array([frequencies[it] @ vectors[it] for it in forms.values()]))
    rows -= rows.mean(0)
    axes = np.linalg.eigh(rows.T @ rows)[1][:, ::-1][:, :DIMENSIONS]
    rows = np.rint(unit(rows @ axes) * 254).clip(-127, 127).astype(np.int8)

    slots, records = [0] * SLOTS, bytearray()
    for number, (stem, row) in enumerate(zip(forms, rows, strict=True), 1):
        slot = fnv1a(stem) % SLOTS
        while slots[slot]:
            slot = (slot + 1) % SLOTS
        slots[slot] = number
        rarity = -math.log(frequencies[forms[stem]].sum()) / math.log(UNLISTED_RANK)
        records += struct.pack("<IB", fnv1a(stem), round(255 * max(rarity, 0)))
        records += row.tobytes()
    Path(output).write_bytes(struct.pack(f"<{SLOTS}H", *slots) + records)
    print(f"{len(forms)} stems of {len(ranks)} words")


if __name__ == "__main__":
    main(*sys.argv[1:])
