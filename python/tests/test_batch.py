"""`batch`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from conftest import as_ascii, command, json_lines, rebuilt, write_lines

import tersa


@pytest.fixture
def tasks(day1: list[tersa.Document], day2: list[tersa.Document]) -> list[Any]:
    first, second = as_ascii(day1), as_ascii(day2)
    return [
        {"id": "general", "documents": first},
        {"id": 2, "documents": second, "known": first, "words": 40},
        {"documents": first, "query": "What happened to the dam?"},
        {"id": ["a", 1], "documents": first, "guide": "accident"},
    ]


def test_mappings_and_files_give_what_the_command_gives(
    tasks: list[Any], tmp_path: Path
) -> None:
    path = write_lines(tmp_path / "tasks.jsonl", tasks)
    expected = json_lines(command("batch", path, "--words", "60"))
    for given in (tasks, iter(tasks), path, str(path)):
        assert [row.to_dict() for row in tersa.batch(given, words=60)] == expected


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_order_holds_past_the_look_ahead(threads: int | None) -> None:
    texts = [f"The ferry carried {number} cars to the island." for number in range(500)]
    tasks = ({"id": id, "documents": text} for id, text in enumerate(texts))
    rows = tersa.batch(tasks, threads=threads)
    found = [(row.id, row.text) for row in rows if isinstance(row, tersa.Summary)]
    assert found == list(enumerate(texts))


def test_a_bad_task_fails_alone(tasks: list[Any], tmp_path: Path) -> None:
    bad = [{"id": "empty", "documents": []}, {"id": "wrong", "documents": [1]}, 7, {}]
    path = write_lines(tmp_path / "tasks.jsonl", [*bad, tasks[0]])
    given: Any
    for given in ([*bad, tasks[0]], path):
        *failures, last = tersa.batch(given)
        assert failures[0] == tersa.Failure("empty", "there is no text to summarize")
        assert [row.id for row in failures] == ["empty", "wrong", None, None]
        assert all(isinstance(row, tersa.Failure) for row in failures)
        assert isinstance(last, tersa.Summary)


def test_offsets_are_pythons_for_a_file_too(tmp_path: Path) -> None:
    text = "🌊 €€\n\nA storm closed the harbour of Vårnhølt on Monday."
    (row,) = tersa.batch(write_lines(tmp_path / "t.jsonl", [{"documents": [text]}]))
    assert isinstance(row, tersa.Summary)
    assert [rebuilt(s, text) for s in row.sentences] == [text[6:]]


def test_a_counter_runs_on_the_batchs_threads_and_may_call_tersa(
    tasks: list[Any],
) -> None:
    def count(text: str) -> int:
        return len(tersa.batch([{"documents": text}])) + len(text.split())

    for row in tersa.batch(tasks[:1] * 4, tokens=30, count_tokens=count):
        assert isinstance(row, tersa.Summary) and 0 < row.words < 30


def test_what_is_wrong_with_the_call_is_raised(tasks: list[Any]) -> None:
    def broken() -> Iterator[Any]:
        yield tasks[0]
        raise LookupError

    with pytest.raises(LookupError):
        tersa.batch(broken())
    with pytest.raises(tersa.ReadError, match="missing.jsonl"):
        tersa.batch("missing.jsonl")
    with pytest.raises(TypeError, match="not dict"):
        tersa.batch(tasks[0])
    with pytest.raises(tersa.SettingError, match="threads"):
        tersa.batch(tasks, threads=0)
