"""Scores tersa's article extraction beside trafilatura's, and times each reader.

    pip install trafilatura lxml_html_clean
    cargo build --release -p tersa-read --example read
    python benchmarks/readers.py [pages] [formats]

The pages and texts come from ../shared/data. Times are the least CPU time of a few runs on one
thread. tersa's include starting the process and printing; trafilatura's leave out its import.
`formats` needs LibreOffice for PDF and DOCX.
"""

import argparse
import csv
import gzip
import html
import io
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT.parent / "shared" / "data"
READ = ROOT / "target" / "release" / "examples" / "read"
RUNS = 5
ARTICLES_PER_FILE = 50


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def read(paths: list[Path]) -> tuple[list[str], float]:
    """The texts that tersa reads, and the time it takes."""
    environment = {**os.environ, "RAYON_NUM_THREADS": "1"}
    times = []
    for _ in range(RUNS):
        start = children_seconds()
        output = subprocess.run(
            [READ, *paths], env=environment, capture_output=True, check=True
        )
        times.append(children_seconds() - start)
    return [json.loads(line)["text"] for line in output.stdout.splitlines()], min(times)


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


def pages() -> None:
    import trafilatura

    paths = sorted((DATA / "pages").glob("*.html"))
    answers = [path.with_suffix(".txt").read_text("utf-8") for path in paths]
    ours, our_time = read(paths)
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        theirs = [
            trafilatura.extract(path.read_text("utf-8"), include_comments=False) or ""
            for path in paths
        ]
        times.append(time.process_time() - start)
    print(f"{len(paths)} pages\n{'':20}precision  recall     F1  ms a page")
    peer = f"trafilatura {trafilatura.__version__}"
    for name, texts, seconds in [("tersa", ours, our_time), (peer, theirs, min(times))]:
        precision, recall, f1 = scores(texts, answers)
        each = 1000 * seconds / len(paths)
        print(f"{name:20}{precision:9.3f}{recall:8.3f}{f1:7.3f}{each:11.2f}")
    print(f"tersa is {min(times) / our_time:.1f} times as fast\n")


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


def formats() -> None:
    lines = (DATA / "tasks" / "wikinews.jsonl").read_bytes().splitlines()
    articles = [it["text"] for line in lines for it in json.loads(line)["documents"]]
    articles = articles[:ARTICLES_PER_FILE]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for extension, content in in_each_format(articles).items():
            (folder / f"a.{extension}").write_bytes(content)
        if shutil.which("soffice"):
            profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
            for target in ["pdf", "docx:MS Word 2007 XML"]:
                command = [
                    "soffice",
                    profile,
                    "--headless",
                    "--convert-to",
                    target,
                    "a.html",
                ]
                subprocess.run(command, cwd=folder, capture_output=True, check=True)
        else:
            print("skipped PDF and DOCX: LibreOffice is not installed")
        whole = "\n\n".join(articles)
        copies = 20
        print(
            f"{copies} files of {len(articles)} articles, {len(whole.split())} words each"
        )
        print(f"{'':8}ms a file  MB of text a second     F1")
        for original in sorted(folder.glob("a.*")):
            paths = [folder / f"{copy}-{original.name}" for copy in range(copies)]
            for path in paths:
                shutil.copy(original, path)
            texts, seconds = read(paths)
            f1 = scores(["\n\n".join(texts[: len(texts) // copies])], [whole])[2]
            rate = copies * len(whole.encode()) / seconds / 1e6
            print(
                f"{original.name[2:]:8}{1000 * seconds / copies:9.2f}{rate:21.0f}{f1:7.3f}"
            )


def main() -> None:
    parts = {"pages": pages, "formats": formats}
    parser = argparse.ArgumentParser(description="Benchmarks tersa's readers.")
    parser.add_argument(
        "parts", nargs="*", metavar="pages|formats", default=list(parts)
    )
    chosen = parser.parse_args().parts
    if not DATA.is_dir():
        sys.exit("skipped: ../shared/data is not there")
    for name in chosen:
        if name not in parts:
            parser.error(f"no part is called {name}")
        parts[name]()


if __name__ == "__main__":
    main()
