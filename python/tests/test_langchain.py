"""The compressor, with the real langchain-core."""

import asyncio
import datetime
import pickle
import random
from pathlib import Path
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
        del document.metadata["relevance"]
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


def test_nothing_is_kept_when_nothing_answers(
    documents: list[Document],
) -> None:
    for given in documents, documents[:1]:
        assert compressed(given, "Who won the chess championship?") == []
        assert compressed(given, "Who won the chess championship?", words=2) == []
    assert TersaCompressor().compress_documents([], QUERY) == []
    assert TersaCompressor().compress_documents([Document(" - ")], QUERY) == []


def test_a_wrong_option_fails_at_once() -> None:
    with pytest.raises(ValueError, match="one budget"):
        TersaCompressor(words=5, sentences=1)


def compressed(documents: list[Document], query: str, **options: Any) -> list[Document]:
    """What is kept, which is the same by both routes."""
    compressor = TersaCompressor(**options)
    kept = compressor.compress_documents(documents, query)
    assert asyncio.run(compressor.acompress_documents(documents, query)) == kept
    return kept


RUN_ON = (
    "The committee, which had met in the old town hall on every Monday since the "
    "spring, heard from farmers, ferry crews and teachers, and was then told that "
    "insurers expect damage of 400 million crowns, before it turned to the school roof."
)


def test_a_part_of_the_best_sentence_is_kept_when_none_fits() -> None:
    other = "Rain fell on the hills above the town for the whole of the following week."
    documents = [Document(other), Document(f"  {RUN_ON}", id="b")]
    [kept] = compressed(documents, QUERY, words=12, spans_key="spans")
    [[start, end]] = kept.metadata["spans"]
    part = documents[1].page_content[start:end]
    assert (kept.id, kept.page_content) == ("b", f"…{part}…")
    assert "insurers expect damage" in part and len(part.split()) == 12
    assert f" {part} " in RUN_ON
    [kept] = compressed(documents[1:], "", characters=24)
    assert kept.page_content == "The committee, which…"
    assert compressed(documents, QUERY, characters=1) == []


def test_a_sentence_is_kept_when_its_list_item_does_not_fit() -> None:
    answer = "Insurers expect damage of 400 million crowns."
    item = (
        f"- The council met on Monday in the old town hall. {answer} More may follow."
    )
    assert compressed([Document(item)], QUERY, words=8)[0].page_content == answer


def test_no_content_raises_or_breaks_a_budget() -> None:
    def quarters(text: str) -> int:
        return 2 + (len(text.encode()) + 3) // 4 + 3 * text.count("\n")

    units: dict[str, Any] = {
        "words": tersa.count_words,
        "characters": len,
        "tokens": quarters,
    }
    pieces = [RUN_ON, "damage ", "It sank. ", "河水上涨", "。", "\n", "\n\n- ", "```\n"]
    pieces += ["| a | b |\n", "x" * 90, "\ud83c", "\0", "   ", "½", "“", "🌊"]
    draw = random.Random(1)
    for _ in range(300):
        texts = ["".join(draw.choices(pieces, k=draw.randrange(9))) for _ in range(3)]
        unit, limit = draw.choice(list(units)), draw.choice([1, 2, 5, 9, 20, 60])
        options: Any = {unit: limit, "context": draw.random() < 0.7}
        options["count_tokens"] = quarters if unit == "tokens" else None
        options["method"] = draw.choice([None, "lexrank", "icsi"])
        query = draw.choice([QUERY, "", "河水"])
        compressor = TersaCompressor(**options)
        kept = compressor.compress_documents(list(map(Document, texts)), query)
        text = "\n".join(document.page_content for document in kept)
        assert not kept or units[unit](text) <= limit, (texts, options)
        is_answered = query != "河水" and RUN_ON in "".join(texts)
        assert kept or limit < 9 or not is_answered, (texts, options)


def test_content_that_tersa_refuses_gives_a_warning() -> None:
    parsed = Document("1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n")
    with pytest.warns(tersa.InputWarning, match="annotations"):
        [kept] = compressed([parsed, Document(RUN_ON)], QUERY)
    assert kept.page_content == RUN_ON
    with pytest.warns(tersa.InputWarning, match="annotations"):
        assert compressed([parsed], QUERY, words=3) == []


def test_a_language_that_the_method_cannot_parse_gives_a_warning() -> None:
    french = [
        Document("La rivière a inondé le vieux moulin dans la nuit de lundi à mardi.")
    ]
    with pytest.warns(tersa.InputWarning, match="English"):
        [kept] = compressed(french, "moulin", method="llr-pos")
    assert kept.page_content == french[0].page_content


@pytest.mark.parametrize("key", ["title", "Title"])
def test_the_query_finds_a_title(key: str) -> None:
    ferries = Document("Ferries to the islands were cancelled for a second day.")
    ash = "Ash fell on the farms below the crater for a third day running."
    assert compressed([ferries, Document(ash)], "Kettlemoor") == []
    titled = Document(ash, metadata={key: "Kettlemoor wakes"})
    assert [it.page_content for it in compressed([ferries, titled], "Kettlemoor")] == [
        ash
    ]


def test_a_date_tells_which_figure_is_the_later() -> None:
    def toll(*dates: dict[str, Any]) -> str:
        texts = [
            f"The flood in Varnholt has killed {n} people, police said."
            for n in (12, 31)
        ]
        documents = [Document(t, metadata=m) for t, m in zip(texts, dates, strict=True)]
        return " ".join(kept.page_content for kept in compressed(documents, "flood"))

    early, late = {"date": "11 March 2025"}, {"Published": datetime.date(2025, 3, 12)}
    assert "31" in toll(early, late) and "12" not in toll(early, late)
    assert "12" in toll(late, early) and "31" not in toll(late, early)


@pytest.mark.parametrize(
    "odd",
    [
        None,
        "",
        "soon",
        "2025-13-45",
        7,
        1.5,
        float("nan"),
        ["a"],
        {},
        b"\xff",
        "\ud800",
    ],
)
def test_odd_metadata_is_passed_over(odd: object) -> None:
    metadata: Any = {"title": odd, "date": odd, "published": odd, "score": odd}
    [kept] = TersaCompressor().compress_documents(
        [Document(RUN_ON, metadata=metadata)], QUERY
    )
    del kept.metadata["relevance"]
    assert (kept.page_content, kept.metadata) == (RUN_ON, metadata)


def test_the_metadata_gains_the_best_relevance_unless_it_has_the_key() -> None:
    text = "Insurers expect damage of 400 million crowns. Insurers met on Monday."
    summary = tersa.summarize(text, query=QUERY, context=True)
    [kept] = compressed([Document(text)], QUERY)
    best = max(sentence.relevance or 0 for sentence in summary.sentences)
    assert best > 0 and kept.metadata == {"relevance": best}
    own = Document(text, metadata={"relevance": "high"})
    assert compressed([own], QUERY)[0].metadata == own.metadata


@pytest.mark.parametrize("key", ["score", "relevance_score"])
@pytest.mark.parametrize("best", ["Tolmar", "Lindvik"])
def test_a_retrievers_score_counts(key: str, best: str) -> None:
    places = {"Tolmar": "behind the old brewery", "Lindvik": "beside the new harbour"}
    documents = [
        Document(
            f"The depot is in {town}, {place}.", metadata={key: float(town == best)}
        )
        for town, place in places.items()
    ]
    [kept] = compressed(documents, "Where is the depot?", words=9)
    assert best in kept.page_content and kept.metadata[key] == 1


def test_a_scorer_is_asked_once_though_the_choice_is_made_again() -> None:
    calls = []

    def scorer(query: str, sentences: list[str]) -> list[float]:
        calls.append(query)
        return [float("committee" in sentence) for sentence in sentences]

    other = "Insurers expect more damage than they have seen in any earlier year."
    compressor = TersaCompressor(words=6, scorer=scorer)
    documents = [Document(other), Document(RUN_ON, id="b")]
    [kept] = compressor.compress_documents(documents, QUERY)
    assert (kept.id, calls) == ("b", [QUERY])


@pytest.mark.usefixtures("cross_encoder")
def test_it_reranks() -> None:
    refund = Document("Refunds go to the card that you paid with, within five days.")
    documents = [Document("We get our wool from farms in the north."), refund]
    [kept] = compressed(
        documents, "How long until I am reimbursed?", sentences=1, rerank=True
    )
    assert kept.page_content == refund.page_content


def test_a_missing_cross_encoder_is_an_error(tmp_path: Path) -> None:
    with pytest.raises(tersa.ModelError, match="config.json"):
        compressed([Document(RUN_ON)], QUERY, rerank_model=tmp_path)
