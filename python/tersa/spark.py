"""Summaries of a PySpark DataFrame of documents. It needs `pip install tersa[spark]`.

A row is a document: its topic, its `text`, and any of `id`, `title`, `date` and `url`.
Where a boolean column `known` is true, the reader has already read the document. The
columns `query`, `words`, `language` and `guide` set a topic's options, by the first
value that is not null.
"""

import pickle
import warnings
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

import pyarrow
from pyspark.sql import Column, DataFrame, functions
from pyspark.sql.pandas.types import to_arrow_schema
from pyspark.sql.types import (
    DoubleType,
    FloatType,
    NumericType,
    StructField,
    StructType,
)

import tersa

__all__ = ["background", "summarize"]

_TOPICS_AT_ONCE = 1000
_MERGED_PARTS = 16
_SHOWN_CHARACTERS = 60
_DOCUMENT_COLUMNS = dict.fromkeys(["text", "id", "title", "date", "url"], "string")
_TASK_COLUMNS = {
    "query": "string",
    "words": "long",
    "language": "string",
    "guide": "string",
}
_COLUMNS = _DOCUMENT_COLUMNS | _TASK_COLUMNS | {"known": "boolean"}
_RESULT = """
    text string,
    words long,
    sentences array<struct<
        text: string, document: string, start: long, end: long, score: double,
        edits: array<struct<start: long, end: long, replacement: string, kind: string>>,
        kind: string, marker: string,
        page: long, section: string, speaker: string, time: double, relevance: double
    >>,
    aspects array<struct<
        name: string, status: string,
        answers: array<struct<text: string, sentence: long, start: long, end: long>>
    >>,
    notices array<string>,
    error string
"""


def summarize(
    documents: DataFrame,
    topic: str = "topic",
    *,
    order_by: str | None = None,
    **options: Any,
) -> DataFrame:
    """Return a row for each topic, with its summary or else its `error`.

    Args:
        documents: A row for each document.
        topic: The column that says which documents belong together.
        order_by: The column that orders a topic's documents. Without it they keep
            the order of the rows.
        **options: Those of `tersa.summarize`. A path must exist on every executor.
    """
    tersa.batch([], **options)  # A wrong option fails here, not on every executor.
    rows = _by_topic(documents, topic, order_by)
    key = StructField(topic, rows.schema["topic"].dataType)
    result = StructType.fromDDL(_RESULT)
    assert isinstance(result, StructType)
    if topic.lower() in result.names:
        raise tersa.SettingError(f"the result has a column {topic!r} of its own")
    schema = StructType([key, *result.fields])
    arrow_schema = to_arrow_schema(schema)

    def run(batches: Iterable[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
        failures: list[tersa.Failure] = []
        tasks = _tasks(batches, failures)
        while True:
            # Spark runs one of these on each core.
            done = tersa.batch(islice(tasks, _TOPICS_AT_ONCE), threads=1, **options)
            records = [outcome.to_dict() for outcome in done + failures]
            if not records:
                break
            failures.clear()
            for record in records:
                record[topic] = record.pop("id")
                if "error" not in record:
                    record.setdefault("notices", [])
                    record.setdefault("aspects", [])
                    for sentence in record["sentences"]:
                        sentence.setdefault("kind", "paragraph")
            yield pyarrow.RecordBatch.from_pylist(records, arrow_schema)

    return rows.mapInArrow(run, schema)


def background(documents: DataFrame, **options: Any) -> tersa.Background:
    """Count the terms of the `text` column, for `summarize(background=...)`.

    The options are those of `tersa.Background`. Rows with no text are passed over,
    and so, with an `InputWarning`, are those whose text does not cast to a string.
    """
    nothing = tersa.Background([], **options)

    def run(batches: Iterable[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
        counts, faults, fault = nothing, 0, None
        for batch in batches:
            texts = batch["text"].drop_null().to_pylist()
            counts += tersa.Background(texts, **{"threads": 1, **options})
            found = batch["fault"].drop_null().to_pylist()
            faults, fault = faults + len(found), next(iter(found), fault)
        part = pickle.dumps((counts, faults, fault))
        yield pyarrow.RecordBatch.from_pydict({"part": [part]})

    text, fault = _cast(documents, "text")
    parts = documents.select(text, fault.alias("fault")).mapInArrow(run, "part binary")
    total, left_out, example = nothing, 0, None
    # The partitions are counted in parallel, and reach the driver a few at a time.
    for row in parts.repartition(_MERGED_PARTS).toLocalIterator():
        counts, faults, message = pickle.loads(row.part)
        total, left_out, example = total + counts, left_out + faults, example or message
    if left_out:
        message = f"rows left out of the background: {left_out}; in one, {example}"
        warnings.warn(message, tersa.InputWarning, stacklevel=2)
    return total


def _cast(documents: DataFrame, name: str) -> tuple[Column, Column]:
    """A column in the type that tersa reads, and a message where a value has no such form.

    A plain cast would fail the job in ANSI mode, and otherwise give null in silence.
    """
    given, wanted = documents[name], _COLUMNS[name]
    found = documents.select(given).schema[0].dataType
    if wanted != "string" and isinstance(found, FloatType | DoubleType):
        given = functions.when(~functions.isnan(given), given)  # pandas' missing value
    # Every type casts to a string, and a string may be tried as any other.
    written = given.cast("string")
    if wanted == "string":
        value = functions.try_validate_utf8(written)
    else:
        value = (given if isinstance(found, NumericType) else written).try_cast(wanted)
    shown = functions.make_valid_utf8(written).substr(1, _SHOWN_CHARACTERS)
    message = f"column '{name}': '%s' does not cast to {wanted}"
    is_lost = given.isNotNull() & value.isNull()
    fault = functions.when(is_lost, functions.format_string(message, shown))
    return value.alias(name), fault


def _by_topic(documents: DataFrame, topic: str, order_by: str | None) -> DataFrame:
    """The columns that tersa reads, with each topic's rows together and in order."""
    present = {name.lower() for name in documents.columns}
    if "text" not in present:
        raise tersa.InputError(f"no column 'text' among {documents.columns}")
    wanted = (present - {topic.lower()}).intersection(_COLUMNS)
    casts = [_cast(documents, name) for name in sorted(wanted)]
    fault = functions.coalesce(*(fault for _, fault in casts), functions.lit(None))
    columns = [*(value for value, _ in casts), fault.cast("string").alias("fault")]
    order = documents[order_by] if order_by else functions.monotonically_increasing_id()
    rows = documents.select(documents[topic].alias("topic"), order.alias("n"), *columns)
    return rows.repartition("topic").sortWithinPartitions("topic", "n").drop("n")


def _tasks(
    batches: Iterable[pyarrow.RecordBatch], failures: list[tersa.Failure]
) -> Iterator[dict[str, Any]]:
    """The task of each topic. One with a value that did not cast joins `failures`."""
    rows = (row for batch in batches for row in batch.to_pylist())
    for topic, documents in groupby(rows, itemgetter("topic")):
        task: dict[str, Any] = {"id": topic, "documents": [], "known": []}
        for document in documents:
            del document["topic"]
            if fault := document.pop("fault"):
                failures.append(tersa.Failure(topic, fault))
                break
            for name in _TASK_COLUMNS:
                if (value := document.pop(name, None)) is not None:
                    task.setdefault(name, value)
            group = "known" if document.pop("known", False) else "documents"
            task[group].append(document)
        else:
            yield task
