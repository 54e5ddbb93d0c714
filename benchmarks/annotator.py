"""Measures `tersa annotate` on the treebank in ../shared/data, which has coreference.

    cargo build --release
    python benchmarks/annotator.py [agreement] [coreference]

`agreement` needs spaCy 3.8 and en_core_web_sm 3.8.0. Both programs are given the treebank's
sentences as plain text, and tokenize them for themselves.
"""

import importlib.util
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness import DATA, TERSA, main, run

LAYERS = ["token", "tag", "part of speech", "lemma", "head", "relation", "entity"]
SPEAKERS = (
    r"i|me|my|mine|myself|we|us|our|ours|ourselves|you|your|yours|yourself|yourselves"
)


@dataclass
class Word:
    """A word. Its span counts characters in the sentence without its whitespace."""

    span: tuple[int, int]
    form: str
    lemma: str
    pos: str
    tag: str
    head: int
    relation: str
    misc: dict[str, str]


@dataclass
class Sentence:
    text: str = ""
    words: list[Word] = field(default_factory=list)


@dataclass(frozen=True)
class Mention:
    sentence: int
    start: int
    end: int
    head: int
    role: str


Document = list[Sentence]


def read_conllu(text: str) -> list[Document]:
    documents: list[Document] = []
    for line in text.split("\n"):
        if line.startswith("# newdoc"):
            documents.append([])
        elif line.startswith("# text = "):
            documents[-1].append(Sentence(line.removeprefix("# text = ")))
        elif re.match(r"\d+\t", line):
            _, form, lemma, pos, tag, _, head, relation, _, misc = line.split("\t")
            words = documents[-1][-1].words
            start = words[-1].span[1] if words else 0
            span = (start, start + len("".join(form.split())))
            pairs = dict(pair.partition("=")[::2] for pair in misc.split("|"))
            words.append(
                Word(span, form, lemma, pos, tag, int(head) - 1, relation, pairs)
            )
    return documents


def treebank() -> list[Document]:
    files = sorted((DATA / "treebank").glob("*.conllu"))
    return [it for file in files for it in read_conllu(file.read_text("utf-8"))]


def annotate(documents: list[Document]) -> list[Document]:
    records = ({"sentences": [s.text for s in document]} for document in documents)
    lines = "".join(json.dumps(record) + "\n" for record in records)
    return read_conllu(run([TERSA, "annotate", "--language=en"], lines).output.decode())


def texts(documents: list[Document]) -> list[str]:
    return [" ".join(s.text.split()) for document in documents for s in document]


def unsplittable(nlp: Any, sentences: list[str]) -> Iterator[Any]:
    """Texts that spaCy is told are one sentence each."""
    for sentence in sentences:
        doc = nlp.make_doc(sentence)
        for token in doc:
            token.is_sent_start = token.i == 0
        yield doc


def agreement(_: Path) -> None:
    if not importlib.util.find_spec("en_core_web_sm"):
        print("skipped agreement: spaCy and en_core_web_sm are not installed")
        return
    nlp, gold = importlib.import_module("spacy").load("en_core_web_sm"), treebank()
    annotated = annotate(gold)
    ours = [sentence.words for document in annotated for sentence in document]
    for name, inputs in [
        ("told that each text is one sentence", unsplittable(nlp, texts(gold))),
        ("free to split a text into more sentences", texts(gold)),
    ]:
        same: Counter[str] = Counter()
        total = 0
        for words, doc in zip(ours, nlp.pipe(inputs), strict=True):
            total += len(doc)
            # A sentence that is tokenized differently counts as wrong throughout.
            if [word.form for word in words] != [token.text for token in doc]:
                continue
            for w, t in zip(words, doc, strict=True):
                head, relation = (-1, "root") if t.head == t else (t.head.i, t.dep_)
                entity = f"{t.ent_iob_}-{t.ent_type_}" if t.ent_type_ else None
                theirs = [t.text, t.tag_, t.pos_, t.lemma_, head, relation, entity]
                mine = [
                    w.form,
                    w.tag,
                    w.pos,
                    w.lemma,
                    w.head,
                    w.relation,
                    w.misc.get("NER"),
                ]
                same.update(
                    k for k, a, b in zip(LAYERS, mine, theirs, strict=True) if a == b
                )
        print(f"spaCy {name}, {total} tokens")
        for layer in LAYERS:
            print(
                f"  {layer:15}{same[layer] / total:9.3%}  ({total - same[layer]} differ)"
            )


def chains(document: Document) -> list[list[Mention]]:
    """The chains in the `Entity` brackets. A mention without a stated head gets it from the tree."""
    found: dict[str, list[Mention]] = defaultdict(list)
    opened: dict[str, list[tuple[int, list[str]]]] = defaultdict(list)
    for number, sentence in enumerate(document):
        for at, word in enumerate(sentence.words):
            marks = re.findall(r"(\(?)([^()]+)(\)?)", word.misc.get("Entity", ""))
            for opens, body, closes in marks:
                name, *rest = body.split("-")
                if opens:
                    opened[name].append((at, rest))
                if closes:
                    start, rest = opened[name].pop()
                    inside = range(start, at + 1)
                    if not inside:
                        continue
                    tops = (i for i in inside if sentence.words[i].head not in inside)
                    head = min(tops, key=lambda i: sentence.words[i].pos == "PUNCT")
                    head = start + int(rest[1]) - 1 if len(rest) > 1 else head
                    role = rest[2].removeprefix("role:") if len(rest) > 2 else ""
                    found[name].append(Mention(number, start, at + 1, head, role))
    return [chain for chain in found.values() if len(chain) > 1]


def matches(ours: Document, gold: Document) -> dict[Mention, Mention]:
    """Pairs each mention of ours with the smallest gold mention that holds its head and whose own
    head it holds. The two treebank styles head a name at opposite ends, hence both tests. A name
    with its title or appositive is one gold mention, and each part counts as its head."""

    def holds(document: Document, mention: Mention, word: Word) -> bool:
        words = document[mention.sentence].words
        start, end = words[mention.start].span[0], words[mention.end - 1].span[1]
        return start < word.span[1] and word.span[0] < end

    def heads(mention: Mention) -> list[Word]:
        words = gold[mention.sentence].words
        inside = words[mention.start : mention.end]
        beside = [
            word
            for word in inside
            if word.head == mention.head and word.relation in ("appos", "flat")
        ]
        return [words[mention.head], *beside]

    by_sentence: dict[int, list[Mention]] = defaultdict(list)
    for mention in sorted(
        (m for c in chains(gold) for m in c), key=lambda m: m.end - m.start
    ):
        by_sentence[mention.sentence].append(mention)
    paired = {}
    for mine in (mention for chain in chains(ours) for mention in chain):
        head = ours[mine.sentence].words[mine.head]
        for theirs in by_sentence[mine.sentence]:
            if holds(gold, theirs, head) and any(
                holds(ours, mine, h) for h in heads(theirs)
            ):
                paired[mine] = theirs
                break
    return paired


def overlap(keys: Iterable[set[object]], responses: list[set[object]]) -> list[float]:
    """The numerators and denominators of MUC's and B-cubed's recall. Swapped, of their precision."""
    sums = [0.0] * 4
    for key in keys:
        parts = [len(key & response) for response in responses if key & response]
        terms = [
            sum(parts) - len(parts),
            len(key) - 1,
            sum(p * p for p in parts) / len(key),
            len(key),
        ]
        sums = [a + b for a, b in zip(sums, terms, strict=True)]
    return sums


def score_chains(ours: Document, gold: Document, tally: dict[str, float]) -> None:
    paired, gold_chains = matches(ours, gold), chains(gold)
    keys: list[set[object]] = [set(chain) for chain in gold_chains]
    responses: list[set[object]] = [
        {paired.get(m, ("ours", m)) for m in c} for c in chains(ours)
    ]

    def is_third_person(m: Mention) -> bool:
        return not re.fullmatch(SPEAKERS, gold[m.sentence].words[m.head].form.lower())

    third: list[set[object]] = [
        {m for m in c if is_third_person(m)} for c in gold_chains
    ]
    for name, sums in [
        ("precision", overlap(responses, keys)),
        ("recall", overlap(keys, responses)),
        (
            "recall without I, we and you",
            overlap((k for k in third if len(k) > 1), responses),
        ),
    ]:
        for metric, (right, total) in [("MUC", sums[:2]), ("B-cubed", sums[2:])]:
            tally[f"{metric} {name}"] += right
            tally[f"{metric} {name}/"] += total

    chain_of = {mention: n for n, chain in enumerate(gold_chains) for mention in chain}
    for chain in chains(ours):
        full = next(m for m in chain if m.role == "representative")
        for pronoun in (m for m in chain if m.role == "substitutable"):
            both = pronoun in paired and full in paired
            is_right = both and chain_of[paired[pronoun]] == chain_of[paired[full]]
            dangles = not any(
                m.sentence == pronoun.sentence and m.start < pronoun.start
                for m in chain
            )
            for key in ["substitutable pronouns"] + [
                "those first in their sentence"
            ] * dangles:
                tally[key] += is_right
                tally[f"{key}/"] += 1


def coreference(_: Path) -> None:
    gold = treebank()
    pairs = list(zip(annotate(gold), gold, strict=True))
    for name, part in [
        ("development", pairs[::2]),
        ("held-out", pairs[1::2]),
        ("all", pairs),
    ]:
        tally: dict[str, float] = defaultdict(float)
        for ours, theirs in part:
            score_chains(ours, theirs, tally)
        print(f"{name}: {len(part)} documents")
        for key in [key for key in tally if not key.endswith("/")]:
            print(
                f"  {key:38}{tally[key] / tally[f'{key}/']:7.1%} of {tally[f'{key}/']:.0f}"
            )


if __name__ == "__main__":
    main(__doc__, {"agreement": agreement, "coreference": coreference})
