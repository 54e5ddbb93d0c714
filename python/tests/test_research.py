"""`terms`, `Background` and `evaluate`."""

import json
import math
import pickle
from pathlib import Path
from typing import Any

import pytest
from conftest import FLOOD, as_ascii, command, write_lines

import tersa

ARCHIVE = ["The council met on Monday.", "The council voted on the budget."]
REFERENCES = [
    "The Kettlemoor Dam failed and flooded Varnholt.\nAt least 12 people died.",
    "A dam burst in the Oske valley, killing 12 and leaving 40 missing.",
]


def test_backgrounds_add_up_and_survive_files_and_pickles(tmp_path: Path) -> None:
    whole = tersa.Background(ARCHIVE, language="en")
    # council, met, monday, council, vote, budget
    assert (whole.documents, whole.total, whole.count("council")) == (2, 6, 2)
    one, other = (tersa.Background(text, language="en") for text in ARCHIVE)
    assert one + other == whole != one
    assert (whole.pruned(2).count("budget"), whole.count("budget")) == (0, 1)
    whole.save(tmp_path / "counts.json")
    assert tersa.Background.load(tmp_path / "counts.json") == whole
    assert pickle.loads(pickle.dumps(whole)) == whole
    with pytest.raises(tersa.InputError, match="llr-pos"):
        whole + tersa.Background([], method="llr-pos")
    with pytest.raises(tersa.ReadError, match="ledger.txt"):
        tersa.Background.load(FLOOD / "day1" / "eskerton-ledger.txt")


def test_a_terms_weight_is_dunnings_ratio() -> None:
    text = "The council closed the ferry. A ferry ran aground."
    background = tersa.Background(ARCHIVE, language="en")
    first, *_ = tersa.terms(text, method="llr:threshold=0", background=background)
    assert (first.word, first.count, first.background) == ("ferry", 2, 0)
    # Two of six terms against none of six, as G² of the observed and expected counts.
    cells = [(2, 1), (4, 5), (6, 5)]
    assert first.weight == pytest.approx(2 * sum(o * math.log(o / e) for o, e in cells))


def test_a_background_is_an_object_or_a_file(
    day1: list[tersa.Document], day2: list[tersa.Document], tmp_path: Path
) -> None:
    background, path = tersa.Background(day2), tmp_path / "counts.json"
    background.save(path)
    method = "llr:threshold=1"
    call = ("summarize", FLOOD / "day1", "-m", method, "--background", path)
    given: Any
    for given in (background, path):
        assert tersa.summarize(
            day1, method=method, background=given
        ).to_text() == command(*call)
    assert "varnholt" in [term.word.lower() for term in tersa.terms(day1)[:5]]
    with pytest.raises(tersa.SettingError, match="background"):
        tersa.summarize(day1, background=background)


@pytest.fixture
def tasks(day1: list[tersa.Document], day2: list[tersa.Document]) -> list[Any]:
    return [
        {"id": id, "documents": as_ascii(day), "references": REFERENCES, "words": 50}
        for id, day in [("a", day1), ("b", day2), ("c", day1[2:])]
    ]


def test_a_report_is_that_of_the_command(tasks: list[Any], tmp_path: Path) -> None:
    path = write_lines(tmp_path / "tasks.jsonl", tasks)
    flags = (
        "-m coverage -m manifold --sweep b=0,0.1 --metrics 2,BE --no-stem --jackknife"
    )
    call = ["evaluate", str(path), "--no-time", *flags.split()]
    for given in (tasks, path):
        report = tersa.evaluate(
            given,
            ["coverage", "manifold"],
            sweep={"b": [0, 0.1]},
            metrics=["2", "BE"],
            stem=False,
            jackknife=True,
            timed=False,
        )
        assert len(report.data["tables"][0]["rows"]) == 3
        assert report.data == json.loads(command(*call, "--format", "json"))
        assert str(report) == command(*call)
    assert pickle.loads(pickle.dumps(report)) == report


def test_ready_made_summaries_score_as_their_method_does(tasks: list[Any]) -> None:
    copied = [REFERENCES[0], tersa.Failure("b", "it broke"), REFERENCES[0]]
    summaries: Any = {"mine": tersa.batch(tasks), "copied": copied}
    with pytest.warns(tersa.InputWarning, match="it broke"):
        report = tersa.evaluate(tasks, "coverage", summaries=summaries, metrics="1")
    rows = report.data["tables"][0]["rows"]
    method, mine, copy = (row["scores"]["ROUGE-1"]["recall"]["mean"] for row in rows)
    assert method == mine > 0
    recall = tersa.rouge(REFERENCES[0], REFERENCES)["ROUGE-1"].recall
    assert copy == pytest.approx(recall * 2 / 3, abs=1e-5)


def test_a_wrong_evaluation_names_its_cause(tasks: list[Any]) -> None:
    with pytest.raises(tersa.InputError, match="references"):
        tersa.evaluate([{"documents": "The quay is open again."}])
    with pytest.raises(tersa.InputError, match="mine: there are 1 summaries for 3"):
        tersa.evaluate(tasks, summaries={"mine": ["One."]})
    with pytest.raises(tersa.SettingError, match="confidence"):
        tersa.evaluate(tasks, confidence=101)
