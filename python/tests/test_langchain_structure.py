"""The compressor on Markdown chunks and transcripts. The texts are made up."""

import random
from typing import Any

import pytest
from test_structure import CHARGE, INSTALL, MANUAL, MEETING, STEPS, WHO

import tersa

pytest.importorskip("langchain_core")

from langchain_core.documents import Document

from tersa.langchain import TersaCompressor

JAVA = "The default timeout is 90 seconds."
POOL = "The idle timeout of the pool is five minutes."
SERVER = (
    f"# Server\n\n## Go\n\nThe pool holds eight connections.\n\n## Java\n\n{POOL}\n"
)
QUOTATION = """The auditor wrote this about the harbour.

> The board, which had met on every Monday
> since the spring, hid the cost
> of the new crane from the council
> for more than a year.
"""
RETURNS = """The pump may be returned in these cases:

- It leaks at the inlet valve.
- It makes a grinding noise.
  - The noise lasts over a minute.
- Its seal is broken.

Refunds take ten days to arrive.
"""


def compressed(texts: list[str], query: str, **options: Any) -> list[Document]:
    compressor = TersaCompressor(spans_key="spans", **options)
    documents = [Document(text, metadata={"text": text}) for text in texts]
    return compressor.compress_documents(documents, query)


def kept(text: str, query: str, words: int) -> str:
    [document] = compressed([text], query, words=words)
    assert tersa.count_words(document.page_content) <= words
    return document.page_content


def spans(document: Document) -> list[str]:
    text = document.metadata["text"]
    return [text[start:end] for start, end in document.metadata["spans"]]


def test_a_speaker_stands_before_a_sentence_and_before_a_part_of_it() -> None:
    assert kept(MEETING, WHO, 12) == f"Ms Åberg: {CHARGE}"
    for words in range(3, 12):
        speaker, said = kept(MEETING, WHO, words).split(": ")
        assert speaker == "Ms Åberg" and said.strip("…") in CHARGE


def test_small_talk_does_not_take_the_place_of_the_answer() -> None:
    assert "receipts" in kept(f"## Budget\n\n{MEETING}", "budget receipts", 5)


def test_steps_rows_and_commands_keep_their_shape() -> None:
    steps = "\n".join(f"{number}. {step}" for number, step in enumerate(STEPS, 1))
    assert kept(MANUAL, "How do I rotate a key?", 15) == f"Rotating a key\n{steps}"
    assert "Storage: 100 GB" in kept(MANUAL, "storage on the Team plan", 10)
    install = "How do I install it?"
    assert kept(MANUAL, install, 10) == f"Install the package with pip:\n{INSTALL}"
    assert all("```" not in kept(MANUAL, install, words) for words in range(1, 15))


def test_an_item_comes_after_its_lead_in() -> None:
    expected = "The pump may be returned in these cases:\n- It makes a grinding noise."
    assert kept(RETURNS, "grinding noise", 14) == expected


def test_a_heading_alone_is_no_answer() -> None:
    for words in range(2, 6):
        assert "Rotating" not in kept(MANUAL, "How do I rotate a key?", words)


def test_a_heading_stands_before_a_sentence_and_outside_its_offsets() -> None:
    query = "the timeout in Java"
    [whole] = compressed([MANUAL], query, words=7)
    assert (whole.page_content, spans(whole)) == (f"Java: {JAVA}", [JAVA])
    for words in range(2, 7):
        [part] = compressed([MANUAL], query, words=words)
        [span] = spans(part)
        assert part.page_content.replace("…", "") == f"Java: {span}"
        assert span in JAVA and len(span.split()) == words - 1


def test_each_document_keeps_its_heading() -> None:
    both = compressed([MANUAL, SERVER], "the timeout in Java", words=17)
    assert [it.page_content for it in both] == [f"Java: {JAVA}", f"Java: {POOL}"]


@pytest.mark.parametrize("words", [3, 4, 5, 6, 9, 14, 40])
def test_a_quotation_loses_its_marks_and_keeps_its_offsets(words: int) -> None:
    [document] = compressed([QUOTATION], "cost of the crane", words=words)
    [span] = spans(document)
    assert document.page_content.strip("…") == span.replace("\n> ", " ")
    assert min(words, 26) / 2 < len(document.page_content.split()) <= words


def test_the_budget_holds_and_parts_come_once_in_order() -> None:
    def quarters(text: str) -> int:
        return 2 + (len(text.encode()) + 3) // 4 + 3 * text.count("\n")

    units: Any = {"words": tersa.count_words, "characters": len, "tokens": quarters}
    chunks = [MANUAL, MEETING, SERVER, QUOTATION, RETURNS, f"## Budget\n\n{MEETING}"]
    queries = [WHO, "timeout in Java", "install, rotate a key", "noise, seal", ""]
    draw = random.Random(1)
    for _ in range(400):
        # A splitter may cut anywhere.
        texts = [
            it[draw.choice([0, draw.randrange(90)]) :] for it in draw.sample(chunks, 3)
        ]
        unit, query = draw.choice(list(units)), draw.choice(queries)
        limit = draw.randrange(6, 70) * (4 if unit == "characters" else 1)
        options: Any = {unit: limit, "context": draw.random() < 0.7}
        options["count_tokens"] = quarters if unit == "tokens" else None
        documents, case = compressed(texts, query, **options), (texts, query, options)
        text = "\n".join(document.page_content for document in documents)
        assert units[unit](text) <= limit, case
        if not documents:
            summary = tersa.summarize(texts, query=query, context=True)
            assert "query-unmatched" in summary.notices, case
        for document in documents:
            offsets = [at for span in document.metadata["spans"] for at in span]
            assert offsets == sorted(offsets), case
