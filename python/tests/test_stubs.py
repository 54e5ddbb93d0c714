"""What mypy's stubtest cannot see: the keywords behind `**options`."""

import ast
import re
from collections.abc import Callable
from pathlib import Path

import pytest
from conftest import ROOT

import tersa

STUB = ast.parse(Path(tersa.__file__).with_name("_native.pyi").read_text("utf-8"))
CLASSES = {node.name: node for node in STUB.body if isinstance(node, ast.ClassDef)}


def keywords(name: str) -> set[str]:
    """The keys of one of the stub's TypedDicts, with those that it inherits."""
    if name not in CLASSES:
        return set()
    own = {
        ast.unparse(n.target)
        for n in CLASSES[name].body
        if isinstance(n, ast.AnnAssign)
    }
    return own.union(*(keywords(ast.unparse(base)) for base in CLASSES[name].bases))


EVERY_KEYWORD = set[str]().union(*map(keywords, CLASSES))


@pytest.mark.parametrize(
    ("function", "options"),
    [
        (tersa.summarize, "_Options"),
        (tersa.summarize_stories, "_Options"),
        (tersa.terms, "_Options"),
        (tersa.read, "_ReadOptions"),
        (tersa.Rouge, "_RougeOptions"),
        (tersa.Background, "_BackgroundOptions"),
        (tersa.evaluate, "_EvaluateOptions"),
    ],
)
def test_a_function_takes_just_the_keywords_of_its_stub(
    function: Callable[..., object], options: str
) -> None:
    def is_taken(keyword: str) -> bool:
        try:
            function([], **{keyword: object()})
        except (TypeError, tersa.Error) as error:
            return "unexpected keyword" not in str(error)
        return True

    taken = set(filter(is_taken, EVERY_KEYWORD)) - {"metrics"}  # Rouge names that one.
    assert taken == keywords(options) - {"metrics"}


def test_every_field_of_a_request_is_a_documented_keyword() -> None:
    source = (ROOT / "crates/tersa/src/request.rs").read_text("utf-8")
    [body] = re.findall(r"pub struct Request \{(.*?)\n\}", source, re.DOTALL)
    fields = set(re.findall(r"^ +pub (\w+):", body, re.MULTILINE))
    # These are data and models, which a request does not hold.
    assert fields == keywords("_Options") - {"known", "model", "scorer"}
    assert fields <= set(re.findall(r"(\w+): ", tersa.summarize.__doc__ or ""))
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    [table] = re.findall(r"\| Option \| What it does \|\n(.*?)\n\n", manual, re.DOTALL)
    assert fields <= set(re.findall(r"`(\w+)`", table))
