"""What mypy's stubtest cannot see: the keywords behind `**options`."""

import ast
from collections.abc import Callable
from pathlib import Path

import pytest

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
