"""The Python snippets of the docs, run in order from the root of the repository."""

import doctest
import re
from pathlib import Path

import nltk
import pytest
from conftest import ROOT
from nltk.tokenize.punkt import PunktSentenceTokenizer
from sumy.nlp.tokenizers import Tokenizer

import tersa

# A snippet that needs a cluster is tested in test_spark.py.
SNIPPET = re.compile(r"^```python\n(?!.*spark)((?s:.*?))^```$", re.MULTILINE)


@pytest.mark.parametrize("page", ["python.md", "migration.md", "retrieval.md"])
def test_the_snippets_of_a_page_run(
    page: str,
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    request: pytest.FixtureRequest,
) -> None:
    if page == "retrieval.md":
        request.getfixturevalue("cross_encoder")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    # sumy would need NLTK's trained splitter, which is a download.
    untrained = PunktSentenceTokenizer()
    monkeypatch.setattr(Tokenizer, "_get_sentence_tokenizer", lambda *_: untrained)
    monkeypatch.setattr(nltk, "word_tokenize", nltk.NLTKWordTokenizer().tokenize)
    text, names = (ROOT / "docs" / page).read_text(encoding="utf-8"), {"__name__": page}
    snippets = list(SNIPPET.finditer(text))
    assert snippets
    for snippet in snippets:
        padding = "\n" * text.count("\n", 0, snippet.start(1))
        exec(compile(padding + snippet[1], ROOT / "docs" / page, "exec"), names)


def test_the_example_of_the_module_runs() -> None:
    results = doctest.testmod(tersa)
    assert results.attempted and not results.failed
