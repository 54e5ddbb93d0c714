"""A LangChain document compressor. It needs `pip install tersa[langchain]`."""

from collections.abc import Callable, Sequence
from typing import Any

from langchain_core.callbacks import Callbacks
from langchain_core.documents import BaseDocumentCompressor, Document
from pydantic import ConfigDict, model_validator

import tersa

__all__ = ["TersaCompressor"]


class TersaCompressor(BaseDocumentCompressor):
    """Cut retrieved documents down to the sentences that best answer the query.

    The budget is for all the documents together. They keep their order, ids and
    metadata, and one that gives no sentence is left out. The fields are the options
    of `tersa.summarize`.
    """

    model_config = ConfigDict(extra="forbid")

    words: int | None = None
    sentences: int | None = None
    characters: int | None = None
    tokens: int | None = None
    count_tokens: Callable[[str], int | Sequence[object]] | None = None
    method: str | None = None
    language: str | None = None
    context: bool = True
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
        texts = [document.page_content for document in documents]
        if not any(character.isalnum() for text in texts for character in text):
            return []
        summary = tersa.summarize(texts, query=query, **self._options())
        if "query-unmatched" in summary.notices:
            # A retriever matches by meaning too, so what it found still counts.
            summary = tersa.summarize(texts, **self._options())
        kept: dict[int, list[tersa.Sentence]] = {}
        for sentence in sorted(summary.sentences, key=lambda s: (s.index, s.start)):
            kept.setdefault(sentence.index, []).append(sentence)
        return [self._cut(documents[index], parts) for index, parts in kept.items()]

    def _cut(self, document: Document, parts: list[tersa.Sentence]) -> Document:
        metadata = dict(document.metadata)
        if self.spans_key is not None:
            metadata[self.spans_key] = [[part.start, part.end] for part in parts]
        text = "\n".join(part.text for part in parts)
        return document.model_copy(update={"page_content": text, "metadata": metadata})
