"""The compressor, with the real langchain-core."""

import asyncio
import pickle
from typing import Any

import pytest

import tersa

pytest.importorskip("langchain_core")

from langchain_core.documents import BaseDocumentCompressor, Document
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.runnables import RunnableLambda, RunnablePassthrough
from langchain_core.vectorstores import InMemoryVectorStore

from tersa.langchain import TersaCompressor

QUERY = "How much damage do insurers expect?"


@pytest.fixture
def documents(day1: list[tersa.Document]) -> list[Document]:
    return [
        Document(document.text, id=f"d{rank}", metadata={"rank": rank, "date": "soon"})
        for rank, document in enumerate(day1)
    ]


def test_documents_keep_their_order_ids_and_metadata(documents: list[Document]) -> None:
    compressor = TersaCompressor(words=120, spans_key="spans")
    assert isinstance(compressor, BaseDocumentCompressor)
    kept = compressor.compress_documents(documents, QUERY)
    assert 0 < sum(len(document.page_content.split()) for document in kept) <= 120
    assert any("400 million crowns" in document.page_content for document in kept)
    ranks = [document.metadata["rank"] for document in kept]
    assert ranks == sorted(set(ranks))
    for rank, document in zip(ranks, kept, strict=True):
        source, spans = documents[rank], document.metadata.pop("spans")
        assert (document.id, document.metadata) == (source.id, source.metadata)
        for (_, end), line in zip(
            spans, document.page_content.split("\n"), strict=True
        ):
            assert source.page_content[:end].endswith(line[-20:])


def test_it_follows_a_retriever_in_a_chain(documents: list[Document]) -> None:
    store = InMemoryVectorStore(DeterministicFakeEmbedding(size=8))
    store.add_documents(documents)
    compressor = TersaCompressor(tokens=500, count_tokens=len)
    retriever = store.as_retriever(search_kwargs={"k": 5})
    compress = RunnableLambda[Any, list[Document]](
        lambda found: compressor.compress_documents(**found)
    )
    chain = {"documents": retriever, "query": RunnablePassthrough()} | compress
    context = "\n".join(document.page_content for document in chain.invoke(QUERY))
    assert "400 million crowns" in context and len(context) <= 500


def test_it_runs_asynchronously_and_pickles(documents: list[Document]) -> None:
    compressor = TersaCompressor(sentences=2)
    twin = pickle.loads(pickle.dumps(compressor))
    kept = asyncio.run(twin.acompress_documents(documents, QUERY))
    assert kept and kept == compressor.compress_documents(documents, QUERY)


def test_context_is_kept_when_no_word_of_the_query_occurs(
    documents: list[Document],
) -> None:
    assert TersaCompressor().compress_documents(documents, "inundation fatalities")
    assert TersaCompressor().compress_documents([], QUERY) == []
    assert TersaCompressor().compress_documents([Document(" - ")], QUERY) == []


def test_a_wrong_option_fails_at_once() -> None:
    with pytest.raises(ValueError, match="one budget"):
        TersaCompressor(words=5, sentences=1)
