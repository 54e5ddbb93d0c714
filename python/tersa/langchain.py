"""A LangChain document compressor. It needs `pip install tersa[langchain]`."""

import datetime
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, SupportsFloat, SupportsIndex

from langchain_core.callbacks import Callbacks
from langchain_core.documents import BaseDocumentCompressor, Document
from pydantic import ConfigDict, model_validator

import tersa
from tersa._excerpt import closest, excerpt
from tersa._native import token_count
from tersa._parts import Part, in_reading_order, lines

__all__ = ["TersaCompressor"]

# The day that a file was saved, such as a PDF loader's "creationdate", is none of these.
_DATE_KEYS = ["date", "published", "publish_date"]
# A reranker's comes first, being later and better than the retriever's.
_SCORE_KEYS = ["relevance_score", "score"]
_NO_BUDGET = dict.fromkeys(["words", "characters", "tokens", "count_tokens"])

_Scorer = Callable[[str, list[str]], Iterable[SupportsFloat]]


class TersaCompressor(BaseDocumentCompressor):
    """Cut retrieved documents down to the sentences that best answer the query.

    The budget is for all the documents together. They keep their order, ids and
    metadata, and one that gives no sentence is left out, so none is left when nothing
    answers. The metadata gains the best "relevance" among a document's sentences, unless
    it has that key. If no whole sentence fits, a part of the best one is kept. The fields
    are the options of `tersa.summarize`.
    """

    model_config = ConfigDict(extra="forbid")

    words: int | None = None
    sentences: int | None = None
    characters: int | None = None
    tokens: int | None = None
    count_tokens: Callable[[str], SupportsIndex | Sized] | None = None
    method: str | None = None
    language: str | None = None
    context: bool = True
    rerank: bool = False
    rerank_model: str | Path | None = None
    scorer: _Scorer | None = None
    spans_key: str | None = None
    """A key to add to the metadata, for the `[start, end]` of each part that is kept."""

    @model_validator(mode="after")
    def _check(self) -> "TersaCompressor":
        tersa.batch([], **self._options())
        return self

    def _options(self) -> dict[str, Any]:
        names = TersaCompressor.model_fields.keys() - {"spans_key"}
        return {name: getattr(self, name) for name in names}

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks = None
    ) -> list[Document]:
        """Return new documents that hold only what is kept, a part to each line."""
        parts = self._choose([_described(document) for document in documents], query)
        kept: dict[int, list[Part]] = {}
        for part in parts:
            kept.setdefault(part.document, []).append(part)
        return [self._cut(documents[index], own) for index, own in kept.items()]

    def _choose(self, documents: list[tersa.Document], query: str) -> list[Part]:
        if not any(map(_has_words, documents)):
            return []
        options = self._options()
        if self.scorer is not None:
            options["scorer"] = _remembering(self.scorer)
        try:
            return self._within_budget(documents, query, options)
        except (tersa.InputError, tersa.ModelError) as error:
            if isinstance(error, tersa.ModelError):
                if self.rerank or self.rerank_model or self.scorer:
                    raise
                # This raises if the model is at fault, and not the documents' language.
                tersa.annotate("It rained.", language="en")
            message = f"{error}; the default method compresses what it can"
            warnings.warn(message, tersa.InputWarning, stacklevel=3)
        usable = [it if _is_usable(it) else tersa.Document("") for it in documents]
        with suppress(tersa.InputError):
            return self._within_budget(usable, query, options | {"method": None})
        return []

    def _within_budget(
        self, documents: list[tersa.Document], query: str, options: dict[str, Any]
    ) -> list[Part]:
        with suppress(tersa.BudgetError):
            return self._whole(documents, query, options)
        options = options | {"context": False}
        if self.context:
            # A sentence may fit where its list item or block does not.
            with suppress(tersa.BudgetError):
                return self._whole(documents, query, options)
        best = _best(documents, query, options)
        return (
            self._shortened(best, documents[best.document].text, query) if best else []
        )

    def _whole(
        self, documents: list[tersa.Document], query: str, options: dict[str, Any]
    ) -> list[Part]:
        """Whole sentences that fit with their labels, and in their new order."""
        unit, limit, size = self._budget()
        options, room = options | {"query": query}, limit
        while room > 0:
            options[unit] = room
            summary = tersa.summarize(documents, **options)
            parts = in_reading_order(summary.sentences)
            taken = size(lines(parts))
            if taken <= limit or not parts:
                return parts
            if len(parts) == 1:
                # A part of the best sentence says more than a short one that fits.
                break
            # Choosing again keeps a list or a command with what introduces it.
            room = min(room - 1, size(summary.text) * limit // taken)
        raise tersa.BudgetError("no sentence fits with its label")

    def _shortened(self, whole: Part, source: str, query: str) -> list[Part]:
        _, limit, size = self._budget()

        def fits(part: Part, text: str) -> bool:
            return size(lines([part._replace(text=text)])) <= limit

        headless = whole._replace(heading="")
        for part in whole, headless, headless._replace(marker="", speaker=""):
            fitting = partial(fits, part)
            if cut := excerpt(part.sentence, source, query, self.language, fitting):
                return [part._replace(start=cut.start, end=cut.end, text=cut.text)]
        return []

    def _budget(self) -> tuple[str, int, Callable[[str], int]]:
        """The budget's unit and its limit, and what a text takes of it."""
        if self.tokens is not None and (count := self.count_tokens) is not None:
            return "tokens", self.tokens, lambda text: token_count(count(text))
        if self.characters is not None:
            return "characters", self.characters, len
        if self.sentences is not None:
            return "sentences", self.sentences, lambda _: 0
        return "words", self.words or 100, tersa.count_words

    def _cut(self, document: Document, parts: list[Part]) -> Document:
        metadata = dict(document.metadata)
        chances = [part.sentence.relevance for part in parts]
        if known := [chance for chance in chances if chance is not None]:
            metadata.setdefault("relevance", max(known))
        if self.spans_key is not None:
            metadata[self.spans_key] = [[part.start, part.end] for part in parts]
        update = {"page_content": lines(parts), "metadata": metadata}
        return document.model_copy(update=update)


def _remembering(scorer: _Scorer) -> _Scorer:
    """Choosing again for a smaller budget must not ask the caller's model again."""
    asked: dict[tuple[str, ...], Iterable[SupportsFloat]] = {}

    def score(query: str, sentences: list[str]) -> Iterable[SupportsFloat]:
        if (key := tuple(sentences)) not in asked:
            scores = scorer(query, sentences)
            asked[key] = list(scores) if isinstance(scores, Iterator) else scores
        return asked[key]

    return score


def _best(
    documents: list[tersa.Document], query: str, options: dict[str, Any]
) -> Part | None:
    """The best sentence, however long."""
    options = options | _NO_BUDGET | {"query": query, "sentences": 1}
    try:
        found = tersa.summarize(documents, **options).sentences
    except tersa.BudgetError as error:
        # A command or a step comes only with what introduces it.
        options["sentences"] = error.needed
        found = tersa.summarize(documents, **options).sentences
    parts = in_reading_order(found)
    # A heading may have the query's words, but it is no answer.
    parts = [part for part in parts if part.sentence.kind != "heading"] or parts
    texts = [part.text for part in parts]
    return parts[closest(texts, query, options["language"])] if parts else None


def _described(document: Document) -> tersa.Document:
    """The text, with the metadata's title, date and score if tersa can read them."""
    fields = {str(key).lower(): value for key, value in document.metadata.items()}
    title = fields.get("title")
    dates = (
        it for it in map(fields.get, _DATE_KEYS) if isinstance(it, str | datetime.date)
    )
    # tersa passes over any that is not a finite number.
    scores = (fields[key] for key in _SCORE_KEYS if fields.get(key) is not None)
    return tersa.Document(
        document.page_content,
        score=next(scores, None),
        title=title if isinstance(title, str) else None,
        date=next(
            (it for it in dates if _is_usable(tersa.Document("", date=it))), None
        ),
    )


def _is_usable(document: tersa.Document) -> bool:
    try:
        tersa.sentences(document)
    except tersa.InputError:
        return False
    return True


def _has_words(document: tersa.Document) -> bool:
    return any(map(str.isalnum, document.text))
