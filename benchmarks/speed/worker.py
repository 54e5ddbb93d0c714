"""`worker.py JOB SETTING INPUT COUNT` prints the CPU seconds of a job's quickest pass.

It is benchmarks/rust for Python. Each job imports only its own library, so that the peak memory
of the process is that library's.
"""

import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from typing import Any

ENOUGH_SECONDS = 0.2

Task = dict[str, Any]
Job = Callable[[Any], object]


def texts(task: Task) -> list[str]:
    return [document["text"] for document in task["documents"]]


def summarize(setting: str) -> Job:
    tersa = import_module("tersa")
    key, _, value = setting.partition("=")
    options = {key: value or True}
    if value == "oracle":  # Only a task carries references.
        return lambda task: tersa.batch([task], **options)[0].text
    return lambda task: (
        tersa.summarize(
            texts(task), words=task["words"], language=task.get("language"), **options
        ).text
    )


def sumy(sentences: str) -> Job:
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    tokenizer, lexrank = Tokenizer("english"), LexRankSummarizer(Stemmer("english"))
    lexrank.stop_words = get_stop_words("english")
    return lambda task: lexrank(
        PlaintextParser("\n\n".join(texts(task)), tokenizer).document, int(sentences)
    )


def score(metric: str) -> Job:
    tersa = import_module("tersa")
    if metric == "BE":  # Only an experiment has this measure.
        return lambda task: tersa.evaluate(
            [task], [], summaries={"given": [task["text"]]}, metrics="BE"
        )
    scorer = tersa.Rouge([metric], stem=False)
    return lambda task: scorer.score(task["text"], task["references"][0])


def rouge_score_rs(metric: str) -> Job:
    name = f"rouge{metric}"
    scorer = import_module("rouge_score_rs.rouge_scorer").RougeScorer([name])
    return lambda task: scorer.score(task["references"][0], task["text"])


def annotate(_: str) -> Job:
    tersa = import_module("tersa")
    return lambda task: [tersa.annotate(text, language="en") for text in texts(task)]


def spacy(_: str) -> Job:
    nlp = import_module("spacy").load("en_core_web_sm")
    return lambda task: list(
        nlp.pipe("\n\n".join(texts(task)).split("\n\n"), batch_size=64)
    )


def read(_: str) -> Job:
    tersa = import_module("tersa")
    return lambda folder: tersa.read(folder, strict=True)


def trafilatura(_: str) -> Job:
    extract = import_module("trafilatura").extract
    return lambda folder: [
        extract(path.read_text("utf-8"), include_comments=False)
        for path in folder.iterdir()
    ]


JOBS = [summarize, sumy, score, rouge_score_rs, annotate, spacy, read, trafilatura]


def main(name: str, setting: str, source: str, count: str) -> None:
    job = next(it for it in JOBS if it.__name__ == name)(setting)
    path = Path(source)
    items: list[object] = [path]
    if path.is_file():
        tasks = map(json.loads, path.read_bytes().splitlines())
        items = list(islice(cycle(tasks), int(count)))
        # What a library loads on first use is not part of a pass.
        first = "It was the first. It was not the last."
        warm_up = {"documents": [{"text": first}], "text": first, "references": [first]}
        job(warm_up | {"words": 100, "language": "en"})
    least, total = float("inf"), 0.0
    while total < ENOUGH_SECONDS:
        start = time.process_time()
        for item in items:
            job(item)
        taken = time.process_time() - start
        least, total = min(least, taken), total + taken
    print(least)


if __name__ == "__main__":
    main(*sys.argv[1:])
