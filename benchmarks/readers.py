"""Scores tersa's article extraction beside trafilatura's, and each reader against what was saved.

    pip install . trafilatura lxml_html_clean
    python benchmarks/readers.py [pages] [formats]

The pages and texts come from ../shared/data. `formats` needs LibreOffice for PDF and DOCX.
"""

import csv
import gzip
import html
import io
import json
import re
import shutil
from collections import Counter
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from statistics import mean

from harness import DATA, header, main, read_tasks, row, run

OFFICE_FORMATS = {"docx": "docx:MS Word 2007 XML", "pdf": "pdf"}


def read(path: Path) -> str:
    return "\n\n".join(document.text for document in import_module("tersa").read(path))


def four_grams(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(
        tuple(words[start : start + 4]) for start in range(max(1, len(words) - 3))
    )


def scores(texts: list[str], answers: list[str]) -> tuple[float, float, float]:
    """Precision and recall of word 4-grams, each averaged over the texts, and their F1."""
    pairs = [
        (four_grams(a), four_grams(b)) for a, b in zip(texts, answers, strict=True)
    ]
    precision = mean((own & gold).total() / own.total() for own, gold in pairs)
    recall = mean((own & gold).total() / gold.total() for own, gold in pairs)
    return precision, recall, 2 * precision * recall / (precision + recall)


def pages(_: Path) -> None:
    trafilatura = import_module("trafilatura")
    paths = sorted((DATA / "pages").glob("*.html"))
    answers = [path.with_suffix(".txt").read_text("utf-8") for path in paths]
    theirs = [
        trafilatura.extract(path.read_text("utf-8"), include_comments=False) or ""
        for path in paths
    ]
    header(f"{len(paths)} pages", "Precision", "Recall", "F1")
    for name, texts in [
        ("tersa", [*map(read, paths)]),
        (f"trafilatura {trafilatura.__version__}", theirs),
    ]:
        row(name, *(f"{figure:.3f}" for figure in scores(texts, answers)))


def in_each_format(articles: list[str]) -> dict[str, bytes]:
    """The same articles under each extension."""
    text = "\n\n".join(articles)
    records = [
        {"title": "News", "date": "2024-03-25", "text": article} for article in articles
    ]
    table = io.StringIO()
    writer = csv.DictWriter(table, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    marked_up = [
        "".join(f"<p>{html.escape(line)}</p>" for line in article.splitlines())
        for article in articles
    ]
    items = "".join(
        f"<item><description>{html.escape(a)}</description></item>" for a in marked_up
    )
    files = {
        "txt": text,
        "md": text,
        "jsonl": "\n".join(map(json.dumps, records)),
        "json": json.dumps(records),
        "csv": table.getvalue(),
        "html": f'<html><meta charset="utf-8"><body>{"".join(marked_up)}</body></html>',
        "rss": f'<rss version="2.0"><channel>{items}</channel></rss>',
        "sgml": "".join(f"<DOC><TEXT>{article}</TEXT></DOC>" for article in marked_up),
    }
    encoded = {extension: content.encode() for extension, content in files.items()}
    return {**encoded, "txt.gz": gzip.compress(text.encode())}


def save_in_each_format(
    folder: Path, articles: Mapping[str, list[str]]
) -> dict[str, dict[str, Path]]:
    """Saves each named set of articles as one file of each format: extension, name, file."""
    extensions = list(in_each_format([""]))
    for name, texts in articles.items():
        for extension, content in in_each_format(texts).items():
            (folder / f"{name}.{extension}").write_bytes(content)
    if shutil.which("soffice"):
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        for extension, target in OFFICE_FORMATS.items():
            options = ["--headless", "--convert-to", target, "--outdir", str(folder)]
            run(["soffice", profile, *options, *folder.glob("*.html")])
            extensions.append(extension)
    else:
        print("skipped PDF and DOCX: LibreOffice is not installed")
    return {
        it: {name: folder / f"{name}.{it}" for name in articles} for it in extensions
    }


def formats(scratch: Path) -> None:
    articles = [
        it["text"] for task in read_tasks("wikinews") for it in task["documents"]
    ]
    saved = save_in_each_format(scratch, {"news": articles})
    header(f"{len(articles)} articles in one file", "F1")
    for extension, files in saved.items():
        f1 = scores([read(files["news"])], ["\n\n".join(articles)])[2]
        row(f"`.{extension}`", f"{f1:.3f}")


if __name__ == "__main__":
    main(__doc__, {"pages": pages, "formats": formats})
