"""ROUGE, against counts worked by hand and against the rouge-score package."""

import pickle
from typing import Any

import pytest
from rouge_score.rouge_scorer import RougeScorer

import tersa

SUMMARY = "The children crossed the river."
REFERENCE = "A child crosses the bridge."


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, 3 / 5),  # child, cross, the
        ({"stem": "porter"}, 2 / 5),  # cross, the
        ({"stem": False}, 1 / 5),  # the
        ({"drop_stop_words": True}, 2 / 3),  # child and cross, but not bridge
        ({"limit_words": 2}, 1 / 2),  # child
        ({"limit_bytes": 3}, 0),
    ],
)
def test_options_change_what_is_counted(options: Any, expected: float) -> None:
    recall = tersa.rouge(SUMMARY, REFERENCE, "1", **options)["1"].recall
    assert recall == pytest.approx(expected, abs=1e-5)


def test_references_are_pooled_unless_the_best_is_asked_for() -> None:
    references = ["red green", "red blue pink grey"]
    assert tersa.rouge("red green", references)["ROUGE-1"].recall == 3 / 6
    best = tersa.rouge("red green", references, best_reference=True)
    assert best["ROUGE-1"].recall == 1
    assert list(best) == ["ROUGE-1", "ROUGE-2", "ROUGE-L", "ROUGE-SU4"]


def test_a_score_unpacks_as_precision_recall_and_f() -> None:
    assert tuple(tersa.rouge("red", "red blue", "1")["1"]) == (1, 0.5, 0.66667)
    assert tersa.rouge("red", "red blue", "1", alpha=1)["1"].f == 1
    assert tersa.rouge("é", "é", "1", ascii=True)["1"].f == 0


def test_unstemmed_scores_are_those_of_rouge_score(
    day1: list[tersa.Document], day2: list[tersa.Document]
) -> None:
    names = ["rouge1", "rouge2", "rougeL"]
    ours = tersa.Rouge(names, stem=False, ascii=True, whole_text=True)
    for one, other in zip(day1, day2, strict=True):
        found = ours.score(one.text, other.text)
        for name, score in RougeScorer(names).score(other.text, one.text).items():
            assert tuple(found[name]) == pytest.approx(tuple(score), abs=2e-5)


def test_many_pairs_and_long_texts_score_as_one_short_pair_does() -> None:
    scorer = tersa.Rouge("1")
    summaries = ["red", "red blue"] * 10_000
    references = ["red blue", ["red blue"]] * 10_000
    pair = [scorer.score("red", "red blue"), scorer.score("red blue", "red blue")]
    assert scorer.score_all(summaries, references, threads=2) == pair * 10_000
    assert scorer.mean(summaries, references)["1"].recall == 0.75
    for times in (1_000, 10_000):
        assert scorer.score("red " * times, "red blue " * times) == pair[0]


def test_a_summary_is_scored_with_a_sentence_on_each_line(
    day1: list[tersa.Document],
) -> None:
    summary, reference = tersa.summarize(day1), day1[0].text
    lines = "\n".join(sentence.text for sentence in summary.sentences)
    assert tersa.rouge(summary, reference) == tersa.rouge(lines, reference)
    assert tersa.rouge(summary, reference) != tersa.rouge(summary.text, reference)


def test_scorers_and_scores_pickle() -> None:
    scorer = tersa.Rouge(["rouge2", "W"], stem=False, alpha=0.2)
    twin, scores = pickle.loads(pickle.dumps((scorer, scorer.score(SUMMARY, SUMMARY))))
    assert "stem:no" in scorer.signature and twin.signature == scorer.signature
    assert twin.score(SUMMARY, SUMMARY) == scores


def test_a_wrong_call_names_its_cause() -> None:
    with pytest.raises(tersa.SettingError, match="BLEU"):
        tersa.Rouge("BLEU")
    with pytest.raises(tersa.SettingError, match="alpha"):
        tersa.Rouge(alpha=2)
    with pytest.raises(tersa.InputError, match="no reference"):
        tersa.rouge(SUMMARY, [])
    with pytest.raises(tersa.InputError, match="2 summaries, and references for 1"):
        tersa.Rouge().score_all(["a", "b"], ["a"])
