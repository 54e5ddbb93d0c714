"""What the tests share. All their texts were written for them."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pytest

import tersa

ROOT = Path(__file__).resolve().parents[2]
FLOOD = ROOT / "examples" / "flood"
TERSA = [sys.executable, "-m", "tersa"]


def pytest_sessionfinish(session: pytest.Session) -> None:
    """With TERSA_NO_SKIPS set, as in `.ci/run`, a skip fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("TERSA_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTERSA_NO_SKIPS is set, so a skip is a failure", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def day1() -> list[tersa.Document]:
    return tersa.read(FLOOD / "day1")


@pytest.fixture(scope="session")
def day2() -> list[tersa.Document]:
    return tersa.read(FLOOD / "day2")


@pytest.fixture(scope="session")
def cross_encoder() -> str:
    """The name of the default for English. A test is skipped if it cannot be had."""
    try:
        tersa.summarize("A storm closed the harbour.", query="harbour", rerank=True)
    except tersa.ModelError as error:
        pytest.skip(str(error))
    return "cross-encoder/ms-marco-MiniLM-L6-v2"


def command(*arguments: str | Path) -> str:
    """What the command prints."""
    done = subprocess.run([*TERSA, *arguments], capture_output=True, encoding="utf-8")
    assert done.stdout, done.stderr
    return done.stdout


def json_lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


def write_lines(path: Path, values: Iterable[object]) -> Path:
    path.write_text("".join(json.dumps(value) + "\n" for value in values))
    return path


def as_ascii(documents: Iterable[tersa.Document]) -> list[dict[str, Any]]:
    """Documents as JSON has them, in which bytes and Python's offsets are the same."""
    return [
        {
            "id": Path(str(document.id)).name,
            "title": document.title,
            "date": document.date,
            "text": document.text.replace("—", "--").encode("ascii", "ignore").decode(),
        }
        for document in documents
    ]


def rebuilt(sentence: tersa.Sentence, text: str) -> str:
    """A sentence's text, worked out from its document and its offsets alone."""
    result, at = "", sentence.start
    for edit in sentence.edits:
        result += text[at : edit.start] + edit.replacement
        at = edit.end
    return " ".join((result + text[at : sentence.end]).split())
