"""The plain data that tersa takes and returns. The native module fills it by position.

Every `start` and `end` indexes the Python string of a document's text.
"""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, cast

from tersa._native import Summary


@dataclass
class Block:
    """A heading, a paragraph, a list item or the like, without its markup."""

    text: str
    """`document.text[start:end]`. A block counts only while that holds."""
    start: int
    end: int
    kind: str = "paragraph"
    """Or "heading", "item", "header", "row", "code", "quotation", "caption", "note",
    "reference", "contents" or "turn"."""
    level: int = 0
    """The rank of a heading, or the depth of the list item that it is or is in."""
    number: int | None = None
    """The number of an item of a numbered list."""
    cells: Sequence[tuple[int, int]] = ()
    """The start and end of each cell of a row or a header."""
    page: int | None = None
    speaker: str | None = None
    time: float | None = None
    continues: bool = False
    """Whether it goes on from the block before, on the next page or in the next cue."""


@dataclass
class Document:
    """A text, and what is known about it. A blank line separates paragraphs."""

    text: str
    id: str | None = None
    """The name that citations use. Without one they use its place, from 1."""
    title: str | None = None
    """The headline. It informs a summary and is never a sentence of it."""
    date: str | datetime.date | None = None
    """When it was published. `read` gives ISO 8601, as precise as the source was."""
    url: str | None = None
    metadata: Any = field(default_factory=dict)
    """The caller's own. It comes back untouched on each sentence and source."""
    spans: list[tuple[int, int]] | None = None
    """The start and end of each sentence, when the text is already split."""
    annotations: str | None = field(default=None, repr=False)
    """The CoNLL-U or CoreNLP file that `read` found it in."""
    blocks: Sequence[Block] = field(default=(), repr=False)
    """Its structure, in order. That of any text that no block covers is guessed."""
    score: float | None = None
    """What a retriever made of it for the query: higher is better, on any scale."""


@dataclass(slots=True)
class Span:
    """A part of a document's text: `text == document.text[start:end]`."""

    text: str
    start: int
    end: int


@dataclass(slots=True)
class Edit:
    """A change to a sentence: `replacement` stands for `document.text[start:end]`."""

    start: int
    end: int
    replacement: str
    kind: str
    """Why it was changed, such as "attribution", "pronoun" or "section"."""


class _Growing:
    """A record whose older pickles lack some fields, which then take their defaults."""

    __slots__ = ()

    def __setstate__(self, state: tuple[dict[str, Any] | None, dict[str, Any]]) -> None:
        defaults = {it.name: it.default for it in fields(cast(Any, self))}
        for name, value in (defaults | (state[0] or {}) | state[1]).items():
            setattr(self, name, value)


@dataclass(slots=True)
class Citation(_Growing):
    """A place in a document. Its last four fields are as in a `Sentence`."""

    document: str
    index: int
    start: int
    end: int
    page: int | None = None
    section: str | None = None
    speaker: str | None = None
    time: float | None = None


@dataclass(slots=True)
class Sentence(_Growing):
    """A sentence of a summary."""

    text: str
    """Its span, with the edits applied and whitespace collapsed."""
    document: str
    """The id of its document."""
    index: int
    """The index of its document among those summarized."""
    start: int
    end: int
    score: float
    """How much the method values it. Scores compare only within one summary."""
    edits: list[Edit]
    relative_date: bool
    """Whether it says "yesterday" or the like, and so needs its document's date."""
    also: list[Citation]
    """With `corroborate=True`, where other documents say the same."""
    metadata: Any
    """The "metadata" of its document or, failing that, a dict of its other keys."""
    kind: str = "paragraph"
    """The kind of block that it is, or is in."""
    marker: str | None = None
    """If it starts an item in a list, "-" or "2.", after two spaces for each outer list."""
    page: int | None = None
    """The page on which it starts, from 1."""
    section: str | None = None
    """The heading that it stands under."""
    speaker: str | None = None
    """Who says it. Like the marker, the name is no part of `text`."""
    time: float | None = None
    """When it is said, in seconds on the recording's clock."""
    relevance: float | None = None
    """With a query, the chance from 0 to 1 that it is a part of the answer. It compares
    between summaries."""


@dataclass(slots=True)
class Source:
    """A document that a summary cites."""

    id: str
    index: int
    title: str | None
    date: str | None
    url: str | None
    metadata: Any


@dataclass(slots=True)
class Ranked(_Growing):
    """A sentence of the documents, with why it is or is not in the summary."""

    text: str
    document: str
    index: int
    start: int
    end: int
    score: float
    chosen: bool
    reason: str
    phrases: list[tuple[str, float]]
    """The phrases that weigh most in it, with their weights."""
    page: int | None = None
    section: str | None = None
    speaker: str | None = None
    time: float | None = None


@dataclass(slots=True)
class Answer:
    """A phrase that answers an aspect."""

    text: str
    """The phrase as the summary prints it."""
    sentence: int
    """The index of its sentence in the summary. The offsets are in that one's document."""
    start: int
    end: int


@dataclass(slots=True)
class Aspect:
    """An item of a guide's checklist, and how the summary answers it."""

    name: str
    question: str
    status: Literal["answered", "changed", "known", "left-out", "not-found"]
    answers: list[Answer]


@dataclass(slots=True)
class Story:
    """Documents that tell one story, and their summary."""

    headline: str
    documents: list[Source]
    """All of its documents, cited or not."""
    summary: Summary
    """Its indices count among all the documents, not among this story's."""


@dataclass(slots=True)
class Failure:
    """What a batch gives in place of the summary of a task that failed."""

    id: Any
    error: str

    def to_dict(self) -> dict[str, Any]:
        """Return what `tersa batch` writes for it."""
        return {"id": self.id, "error": self.error}


@dataclass(slots=True)
class Token(Span):
    """A word or a punctuation mark."""

    lemma: str
    pos: str
    """The coarse part of speech, such as "NOUN"."""
    tag: str
    """The fine part of speech, such as "NNS"."""
    head: int | None
    """The index in the sentence of the token that it depends on. The root has none."""
    relation: str


@dataclass(slots=True)
class Entity(Span):
    """A named entity."""

    kind: str
    """Its kind, such as "PERSON" or "DATE"."""


@dataclass(slots=True)
class ParsedSentence(Span):
    """A sentence with its dependency tree and its entities."""

    tokens: list[Token]
    entities: list[Entity]


@dataclass(slots=True)
class Mention(Span):
    """A phrase that refers to something."""

    sentence: int
    kind: Literal["name", "description", "pronoun"]


@dataclass(slots=True)
class Chain:
    """Two or more mentions of the same thing."""

    representative: Mention
    """The mention that names it best."""
    mentions: list[Mention]


@dataclass(slots=True)
class Annotation:
    """What the annotator found in a document."""

    sentences: list[ParsedSentence]
    chains: list[Chain]


@dataclass(slots=True)
class Term:
    """A term that is more frequent in the documents than in the background."""

    term: str
    """The term as it is counted, such as a stem."""
    word: str
    """For a stem, its most frequent spelling in the documents; otherwise the term."""
    weight: float
    """Its log-likelihood ratio, discounted if it is known."""
    count: int
    background: int
    """Its occurrences in the background."""
    known: bool


@dataclass(slots=True, repr=False)
class Report:
    """The results of `evaluate`, in each format of the command. It prints as tables."""

    data: dict[str, Any]
    """All of it: "tables", each topic's scores in "runs", "signature" and "failures"."""
    markdown: str
    csv: str
    svg: str

    def __repr__(self) -> str:
        return self.markdown

    def _repr_markdown_(self) -> str:
        return self.markdown
