"""Measures the throughput of `tersa.spark` in local mode, beside `tersa.batch`.

    pip install '.[spark]'                      # Spark also needs Java
    python benchmarks/spark.py [--topics N]

The topics are those of ../shared/data/tasks/news.jsonl, repeated under new ids. A job
reads Parquet, shuffles by topic, summarizes and writes Parquet. Its CPU time is that of
this process, the JVM and the Python workers together, as Linux accounts for them.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet
from pyspark.sql import SparkSession

import tersa
import tersa.spark

TASKS = Path(__file__).resolve().parents[2] / "shared/data/tasks/news.jsonl"
WORKERS = 2
FILES = 8


def cpu_seconds() -> float:
    """The CPU time of this process and all that descend from it, living or ended."""
    children: dict[int, list[int]] = {}
    ticks = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = path.read_text().rpartition(")")[2].split()
        except OSError:  # It has just ended.
            continue
        children.setdefault(int(fields[1]), []).append(int(path.parent.name))
        ticks[int(path.parent.name)] = sum(map(int, fields[11:15]))
    family = [os.getpid()]
    for process in family:
        family += children.get(process, [])
    return sum(ticks[process] for process in family) / os.sysconf("SC_CLK_TCK")


def measure(name: str, topics: int, job: Callable[[], object]) -> None:
    wall, cpu = time.perf_counter(), cpu_seconds()
    job()
    wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
    print(
        f"{name}: {wall:.1f} s, {cpu:.1f} s of CPU, {topics / cpu:.0f} topics a second "
        f"on each core; a million take {cpu / topics * 1e6 / 60:.0f} core-minutes"
    )


def write_documents(tasks: list[dict[str, Any]], folder: Path) -> None:
    folder.mkdir()
    rows = [
        {"topic": task["id"], "place": place, "text": text}
        for task in tasks
        for place, text in enumerate(task["documents"])
    ]
    for part in range(FILES):
        table = pyarrow.Table.from_pylist(rows[part::FILES])
        # A dictionary would store each repeated text once.
        pyarrow.parquet.write_table(table, folder / f"{part}", use_dictionary=False)


def run(spark: SparkSession, tasks: list[dict[str, Any]], folder: Path) -> None:
    write_documents(tasks, folder / "documents")
    documents = spark.read.parquet(str(folder / "documents"))

    def summarize(topics: int) -> None:
        some = documents.where(documents["topic"] < topics)
        summaries = tersa.spark.summarize(some, order_by="place")
        summaries.write.parquet(str(folder / "summaries"), mode="overwrite")

    summarize(len(tasks) // 10)  # The JVM compiles, and the workers start.
    rows: list[tersa.Summary | tersa.Failure] = []
    measure("tersa.batch", len(tasks), lambda: rows.extend(tersa.batch(tasks)))
    measure("tersa.spark.summarize", len(tasks), lambda: summarize(len(tasks)))
    measure(
        "tersa.spark.background", len(tasks), lambda: tersa.spark.background(documents)
    )
    written = pyarrow.parquet.read_table(
        folder / "summaries", columns=["topic", "text"]
    )
    found = {row["topic"]: row["text"] for row in written.to_pylist()}
    if found != {row.id: row.to_dict().get("text") for row in rows}:
        sys.exit("Spark's summaries differ from those of tersa.batch")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--topics", type=int, default=20_000)
    count = parser.parse_args().topics
    if not TASKS.is_file() or sys.platform != "linux":
        sys.exit(f"skipped: this needs Linux and {TASKS}")
    with TASKS.open(encoding="utf-8") as lines:
        topics = [[d["text"] for d in json.loads(line)["documents"]] for line in lines]
    topics = list(islice(cycle(topics), count))
    size = sum(len(text.encode()) for topic in topics for text in topic)
    print(f"{count} topics, {sum(map(len, topics))} documents, {size / 1e6:.0f} MB")

    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    settings: dict[str, Any] = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.memory": "2g",
        "spark.ui.enabled": False,
        "spark.ui.showConsoleProgress": False,
    }
    builder = SparkSession.builder.master(f"local[{WORKERS}]").config(map=settings)
    with tempfile.TemporaryDirectory() as folder, builder.getOrCreate() as spark:
        tasks = [{"id": id, "documents": texts} for id, texts in enumerate(topics)]
        run(spark, tasks, Path(folder))


if __name__ == "__main__":
    main()
