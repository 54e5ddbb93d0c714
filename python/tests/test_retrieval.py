"""A retriever's scores, the caller's scorer and the real cross-encoders."""

import dataclasses
import os
import pickle
from pathlib import Path
from typing import Any

import numpy
import pytest
from conftest import command, json_lines, write_lines

import tersa

REFUND = "Refunds go to the card that you paid with, within five days."
WOOL = "We get our wool from farms in the north."
BANK = "The money for the new shop came from a bank."
SHOP = [f"{WOOL} {BANK}", REFUND]
ASK: dict[str, Any] = {"query": "How long until I am reimbursed?", "sentences": 1}

# Only a score tells these apart.
DEPOTS = [
    "The depot is in Tolmar, behind the old brewery.",
    "The depot is in Lindvik, beside the new harbour.",
]
WHERE: dict[str, Any] = {"query": "Where is the depot?", "context": True, "words": 9}


def likes_wool(query: str, sentences: list[str]) -> list[float]:
    return [float("wool" in sentence) for sentence in sentences]


@pytest.mark.parametrize("kind", [list, tuple, numpy.array, iter])
def test_a_scorer_is_called_once_and_followed(kind: Any) -> None:
    calls = []

    def scorer(query: str, sentences: list[str]) -> Any:
        calls.append((query, sorted(sentences)))
        return kind(likes_wool(query, sentences))

    assert tersa.summarize(SHOP, scorer=scorer, **ASK).text == WOOL
    assert calls == [(ASK["query"], [REFUND, BANK, WOOL])]


def test_a_batch_scores_the_tasks_that_have_a_query() -> None:
    tasks = [{"documents": SHOP, "query": ASK["query"]}, {"documents": SHOP}]
    asked, general = tersa.batch(tasks, sentences=1, scorer=likes_wool)
    assert isinstance(asked, tersa.Summary) and isinstance(general, tersa.Summary)
    assert (asked.text, list(general.notices)) == (WOOL, ["rerank-unused"])


def test_what_a_scorer_raises_comes_through() -> None:
    raised: BaseException = LookupError("no such model")

    def scorer(query: str, sentences: list[str]) -> list[float]:
        raise raised

    with pytest.raises(LookupError) as caught:
        tersa.summarize(SHOP, scorer=scorer, **ASK)
    assert caught.value is raised
    tasks = [{"documents": SHOP}]
    assert tersa.batch(tasks, scorer=scorer, **ASK) == [
        tersa.Failure(None, "no such model")
    ]
    raised = KeyboardInterrupt()
    with pytest.raises(KeyboardInterrupt):
        tersa.batch(tasks, scorer=scorer, **ASK)


@pytest.mark.parametrize(
    ("scores", "error"),
    [
        ([1.0], tersa.SettingError),
        ([1, 2, float("nan")], tersa.SettingError),
        (None, TypeError),
        (["a", "b", "c"], TypeError),
        ({0: 1.0, 1: 2.0, 2: 3.0}, TypeError),
        (numpy.zeros((3, 2)), TypeError),
    ],
)
def test_what_is_no_score_for_each_sentence_is_an_error(
    scores: Any, error: type[Exception]
) -> None:
    with pytest.raises(error, match="scorer"):
        tersa.summarize(SHOP, scorer=lambda *_: scores, **ASK)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"scorer": "bm25"}, TypeError, "a function"),
        ({"scorer": likes_wool, "rerank": True}, tersa.SettingError, "not both"),
        ({"scorer": likes_wool, "method": "lead"}, tersa.SettingError, "for coverage"),
        ({"rerank": True, "method": "lead"}, tersa.SettingError, "for coverage"),
        ({"rerank_model": Path("gone")}, tersa.ModelError, "gone: expected the folder"),
    ],
)
def test_a_wrong_option_fails_before_any_task(
    options: dict[str, Any], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        tersa.batch([], **options)


@pytest.mark.usefixtures("cross_encoder")
def test_reranking_finds_an_answer_in_other_words(tmp_path: Path) -> None:
    summary = tersa.summarize(SHOP, rerank=True, **ASK)
    [sentence] = summary.sentences
    assert sentence.text == REFUND and 0 < (sentence.relevance or 0) <= 1
    assert pickle.loads(pickle.dumps(sentence)) == sentence
    assert tersa.summarize(SHOP).sentences[0].relevance is None
    task = {"documents": SHOP, "query": ASK["query"]}
    tasks = write_lines(tmp_path / "tasks.jsonl", [task])
    [row] = json_lines(command("batch", tasks, "--rerank", "--sentences", "1"))
    assert row["sentences"][0]["relevance"] == sentence.relevance


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
@pytest.mark.usefixtures("cross_encoder")
def test_reranking_works_after_a_fork() -> None:
    summary = tersa.summarize(SHOP, rerank=True, **ASK)
    if (child := os.fork()) == 0:
        try:
            os._exit(tersa.summarize(SHOP, rerank=True, **ASK) != summary)
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0


def test_an_english_model_refuses_another_language(cross_encoder: str) -> None:
    german = "Der Hafen wurde am Montag wegen eines Sturms geschlossen."
    with pytest.raises(tersa.ModelError, match="leave out rerank_model="):
        tersa.summarize(german, query="Hafen", rerank_model=cross_encoder)


def test_a_model_that_failed_is_tried_again(tmp_path: Path) -> None:
    with pytest.raises(tersa.ModelError, match="config.json: there is no such file"):
        tersa.summarize(SHOP, rerank_model=tmp_path, **ASK)
    for name in "config.json", "tokenizer.json", "model.safetensors":
        (tmp_path / name).write_text("{}")
    with pytest.raises(tersa.ModelError, match="model_type"):
        tersa.summarize(SHOP, rerank_model=tmp_path, **ASK)


@pytest.mark.parametrize("best", [0, 1])
def test_a_retrievers_score_decides_between_like_documents(
    best: int, tmp_path: Path
) -> None:
    scores = [0.9 if at == best else 0.1 for at in (0, 1)]
    hits: Any = [{"text": t, "score": s} for t, s in zip(DEPOTS, scores, strict=True)]
    read = tersa.read(write_lines(tmp_path / "hits.jsonl", hits))
    assert [document.score for document in read] == scores
    arrays = [hit | {"score": numpy.float32(hit["score"])} for hit in hits]
    for documents in hits, read, map(dataclasses.asdict, read), arrays:
        [sentence] = tersa.summarize(documents, **WHERE).sentences
        assert (sentence.index, sentence.metadata) == (
            best,
            {"score": pytest.approx(0.9)},
        )


@pytest.mark.parametrize("odd", ["3-1", "9", None, float("nan"), True, [3], 10**400])
def test_another_kind_of_score_is_only_metadata(odd: object) -> None:
    for scores in (odd, 0.5), (0.5, odd):
        hits = [{"text": t, "score": s} for t, s in zip(DEPOTS, scores, strict=True)]
        without = [hit if hit["score"] == 0.5 else hit["text"] for hit in hits]
        found = tersa.summarize(hits, **WHERE)
        assert found.to_dict() == tersa.summarize(without, **WHERE).to_dict()  # type: ignore[arg-type]
    [sentence] = tersa.summarize({"text": WOOL, "score": odd}).sentences
    assert sentence.metadata["score"] is odd


def test_a_data_frames_score_is_only_metadata() -> None:
    pandas = pytest.importorskip("pandas")
    for scores in [1, 5], [5, 1]:
        found = tersa.summarize(
            pandas.DataFrame({"text": DEPOTS, "score": scores}), **WHERE
        )
        assert found.to_dict() == tersa.summarize(DEPOTS, **WHERE).to_dict()
        assert found.sentences[0].metadata == {
            "score": scores[found.sentences[0].index]
        }
