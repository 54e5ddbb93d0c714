"""The Spark helper, on real PySpark in local mode with two workers."""

import datetime
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from conftest import as_ascii, command, json_lines, write_lines

import tersa

pytest.importorskip("pyspark")
if not (shutil.which("java") or os.environ.get("JAVA_HOME")):
    pytest.skip("Spark needs Java", allow_module_level=True)

from pyspark.sql import DataFrame, SparkSession

import tersa.spark

SCHEMA = """
    Story long, place long, id string, title string, Date date, Text string,
    known boolean, query string, words int
"""


@pytest.fixture(scope="module")
def spark(tmp_path_factory: pytest.TempPathFactory) -> Iterator[SparkSession]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        settings: dict[str, Any] = {
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": False,
            "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
            # Both workers get topics, and a topic's rows span Arrow batches.
            "spark.sql.shuffle.partitions": 4,
            "spark.sql.adaptive.enabled": False,
            "spark.sql.execution.arrow.maxRecordsPerBatch": 3,
        }
        builder = SparkSession.builder.master("local[2]").config(map=settings)
        with builder.getOrCreate() as session:
            yield session


@pytest.fixture(scope="module")
def tasks(day1: list[tersa.Document], day2: list[tersa.Document]) -> list[Any]:
    first, second = as_ascii(day1), as_ascii(day2)
    tasks: list[dict[str, Any]] = [
        {"documents": first[n:] + second[:n]} for n in range(5)
    ]
    tasks.append({"documents": second, "known": first, "words": 40})
    tasks.append({"documents": first, "known": first})
    tasks.append({"documents": first, "query": "What happened to the dam?"})
    return [task | {"id": id} for id, task in enumerate(tasks)]


def frame(spark: SparkSession, tasks: list[Any]) -> DataFrame:
    rows = [
        (task["id"], place, d["id"], d["title"], datetime.date.fromisoformat(d["date"]))
        + (d["text"], group == "known", task.get("query"), task.get("words"))
        for task in tasks
        for group in ("documents", "known")
        for place, d in enumerate(task.get(group, []))
    ]
    # The topics' rows are interleaved.
    return spark.createDataFrame(sorted(rows, key=lambda row: row[1]), SCHEMA)


def assert_equal(result: DataFrame, batch: str) -> None:
    rows = sorted(result.collect(), key=lambda row: row.story)
    for row, expected in zip(rows, json_lines(batch), strict=True):
        found = row.asDict(recursive=True)
        assert (found["story"], found["error"]) == (expected["id"], None)
        assert (found["text"], found["words"]) == (expected["text"], expected["words"])
        assert found["notices"] == expected.get("notices", [])
        for ours, theirs in zip(found["sentences"], expected["sentences"], strict=True):
            theirs.setdefault("kind", "paragraph")
            assert ours == {name: theirs.get(name) for name in ours}


def test_the_results_equal_those_of_the_command(
    spark: SparkSession, tasks: list[Any], tmp_path: Path
) -> None:
    batch = command("batch", write_lines(tmp_path / "tasks.jsonl", tasks), "-w", "70")
    documents = frame(spark, tasks)
    assert_equal(tersa.spark.summarize(documents, "story", words=70), batch)
    shuffled = documents.orderBy("text")
    result = tersa.spark.summarize(shuffled, "story", order_by="place", words=70)
    assert_equal(result, batch)


@pytest.mark.usefixtures("cross_encoder")
def test_it_reranks_as_the_command_does(
    spark: SparkSession, tasks: list[Any], tmp_path: Path
) -> None:
    batch = command("batch", write_lines(tmp_path / "tasks.jsonl", tasks), "--rerank")
    assert_equal(
        tersa.spark.summarize(frame(spark, tasks), "story", rerank=True), batch
    )


def test_a_background_equals_one_counted_at_once_and_serves_summaries(
    spark: SparkSession, tasks: list[Any], tmp_path: Path
) -> None:
    documents = frame(spark, tasks)
    background = tersa.spark.background(documents)
    assert background == tersa.Background(row.Text for row in documents.collect())
    background.save(tmp_path / "counts.json")
    flags = ["-m", "llr:threshold=0", "--background", str(tmp_path / "counts.json")]
    batch = command("batch", write_lines(tmp_path / "tasks.jsonl", tasks), *flags)
    options: Any = {"method": "llr:threshold=0", "background": background}
    assert_equal(tersa.spark.summarize(documents, "story", **options), batch)


def test_a_bad_topic_gives_an_error_row(spark: SparkSession) -> None:
    text = "The quay of Vårnhølt 🌊 is open again."
    rows = [("blank", " ", None), ("dated", text, "soon"), ("null", None, None)]
    documents = spark.createDataFrame(
        [*rows, (None, text, "2025-03-11")], "topic string, text string, date string"
    )
    found = {row.topic: row for row in tersa.spark.summarize(documents).collect()}
    assert found["blank"].error == "there is no text to summarize"
    assert "soon" in found["dated"].error and "text" in found["null"].error
    assert (found[None].text, found[None].error) == (text, None)
    assert found[None].sentences[0].end == len(text)


@pytest.fixture(params=["true", "false"], ids=["ansi", "legacy"])
def either_mode(
    spark: SparkSession, request: pytest.FixtureRequest
) -> Iterator[SparkSession]:
    spark.conf.set("spark.sql.ansi.enabled", request.param)
    yield spark
    spark.conf.unset("spark.sql.ansi.enabled")


SHORT = "The quay is open again."
LONG = "Divers cleared the last of the wrecks from the channel on Monday."


def outcomes(spark: SparkSession, schema: str, rows: list[Any]) -> dict[str, str]:
    """Each topic's error, or else its summary."""
    result = tersa.spark.summarize(
        spark.createDataFrame(rows, f"topic string, {schema}")
    )
    found = result.collect()
    assert all((row.error is None) != (row.text is None) for row in found)
    return {row.topic: row.error or row.text for row in found}


def test_a_string_that_does_not_cast_fails_its_topic(either_mode: SparkSession) -> None:
    short, long = SHORT.encode(), LONG.encode()
    rows = [
        ("good", short, None, " 6 ", "no"),
        ("good", long, None, None, None),
        ("update", short, None, None, "TRUE"),
        ("update", long, None, None, "0"),
        ("words", short, None, "50", None),
        ("words", long, None, "100%s or so", None),
        ("huge", short, None, "9" * 30, None),
        ("known", short, None, None, "maybe"),
        ("text", b"caf\xe9", None, None, None),
        ("title", short, b"\xff", None, None),
    ]
    schema = "text binary, title binary, Words string, known string"
    assert outcomes(either_mode, schema, rows) == {
        "good": SHORT,
        "update": LONG,
        "words": "column 'words': '100%s or so' does not cast to long",
        "huge": f"column 'words': '{'9' * 30}' does not cast to long",
        "known": "column 'known': 'maybe' does not cast to boolean",
        "text": "column 'text': 'caf\ufffd' does not cast to string",
        "title": "column 'title': '\ufffd' does not cast to string",
    }


def test_so_does_a_number_or_a_value_of_another_type(either_mode: SparkSession) -> None:
    rows = [
        ("good", f"{LONG} {SHORT}", 6.0, None),
        ("missing", SHORT, float("nan"), None),
        ("huge", SHORT, 1e30, None),
        ("list", SHORT, None, [1, 2]),
    ]
    assert outcomes(
        either_mode, "text string, words double, known array<int>", rows
    ) == {
        "good": SHORT,
        "missing": SHORT,
        "huge": "column 'words': '1.0E30' does not cast to long",
        "list": "column 'known': '[1, 2]' does not cast to boolean",
    }


def test_a_background_names_what_does_not_cast(either_mode: SparkSession) -> None:
    rows = [(SHORT.encode(),), (b"caf\xe9",), (None,)]
    documents = either_mode.createDataFrame(rows, "text binary")
    with pytest.warns(tersa.InputWarning, match="1; in one, column 'text': 'caf"):
        assert tersa.spark.background(documents) == tersa.Background(SHORT)


def test_a_wrong_call_fails_before_any_job(spark: SparkSession) -> None:
    with pytest.raises(tersa.InputError, match="no column 'text'"):
        tersa.spark.summarize(spark.range(1), "id")
    with pytest.raises(tersa.SettingError, match="magic"):
        tersa.spark.summarize(spark.range(1), "id", method="magic")
