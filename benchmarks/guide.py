#!/usr/bin/env python3
"""Measure guided summaries and editing on the data in ../shared.

guide.py attacks    gold slot fillers that a 60-word summary misses, unguided and guided
guide.py rouge      ROUGE-2 recall with editing, and with a guide, against the plain default
guide.py draw       edited sentences drawn at random beside their sources, to be labelled
guide.py speed      CPU time of the plain default, of editing and of a guide
"""

import argparse
import json
import random
import re
import resource
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
SLOTS = ("date", "location", "perpind", "perporg", "target", "victim", "weapon")
# The tsunami and the London bombings.
GUIDED_TOPICS = {"M000-en": "accident", "M001-en": "attack"}

Json = dict[str, Any]


def read_tasks(name: str) -> list[Json]:
    with (SHARED / "data" / "tasks" / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def batch(tersa: str, tasks: list[Json], *options: str) -> list[Json]:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl", encoding="utf-8") as file:
        file.writelines(json.dumps(task) + "\n" for task in tasks)
        file.flush()
        command = [tersa, "batch", file.name, *options]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def padded(text: str) -> str:
    """Words with a space on each side, so that `in` matches only whole words."""
    return " " + " ".join(re.findall(r"\w+", text.lower())) + " "


def attacks(tersa: str) -> None:
    reports = json.loads((SHARED / "data" / "attacks.json").read_text(encoding="utf-8"))
    tasks: list[Json] = []
    gold = []
    for name, events in reports.items():
        text = " ".join(events[0]["document"])
        tasks.append(
            {"id": name, "words": 60, "language": "en", "documents": [{"text": text}]}
        )
        slots = (event["template"][slot] for event in events for slot in SLOTS)
        fillers = {padded(filler) for slot in slots for filler in slot}
        # No extract can hold a filler that the report does not spell out.
        gold.append([filler for filler in fillers if filler in padded(text)])
    runs = {
        "unguided": [],
        "guided": ["--guide", "attack"],
        "guided, unedited": ["--guide", "attack", "--no-edit"],
    }
    parts = {
        "development": slice(0, None, 2),
        "held out": slice(1, None, 2),
        "all": slice(None),
    }
    plain: list[int] = []
    for run, options in runs.items():
        texts = [padded(summary["text"]) for summary in batch(tersa, tasks, *options)]
        missed = [
            sum(f not in text for f in fillers)
            for text, fillers in zip(texts, gold, strict=True)
        ]
        plain = plain or missed
        for part, reports_in_part in parts.items():
            count, total = (
                sum(missed[reports_in_part]),
                sum(map(len, gold[reports_in_part])),
            )
            change = count / sum(plain[reports_in_part]) - 1
            print(f"{run:17} {part:12} {count:3} of {total} missed {change:+.1%}")


def rouge(tersa: str) -> None:
    score = runpy.run_path(str(SHARED / "tools" / "score.py"))["score"]

    def compare(label: str, tasks: list[Json], *runs: list[str]) -> None:
        plain = 0.0
        for options in ([], *runs):
            texts = {
                summary["id"]: summary["text"]
                for summary in batch(tersa, tasks, *options)
            }
            figures = score(tasks, texts)
            plain = plain or figures["r2"]
            change = figures["r2"] / plain - 1
            run = " ".join(options) or "plain"
            print(
                f"{label:16} {run:28} {figures['r2']:5.2f} {change:+6.1%} {figures['over']} over"
            )

    for name in ("wikinews", "news", "health", "stories"):
        compare(name, read_tasks(name), ["--edit"])
    for task in read_tasks("wikinews"):
        if guide := GUIDED_TOPICS.get(task["id"]):
            compare(
                task["id"], [task], ["--guide", guide], ["--guide", guide, "--no-edit"]
            )


def edited_sentences(tersa: str, tasks: list[Json]) -> Iterator[tuple[str, str]]:
    """Each sentence that editing changed, after its source with the edits marked in it."""
    for task, summary in zip(tasks, batch(tersa, tasks, "--edit"), strict=True):
        for sentence in summary["sentences"]:
            if all(
                edit["kind"] in ("footnote", "hyphenation")
                for edit in sentence["edits"]
            ):
                continue
            source = task["documents"][sentence["index"]]["text"].encode()
            marked, at = "", sentence["start"]
            for edit in sentence["edits"]:
                kept, cut = (
                    source[at : edit["start"]],
                    source[edit["start"] : edit["end"]],
                )
                marked += f"{kept.decode()}⟦{cut.decode()}→{edit['replacement']}⟧"
                at = edit["end"]
            if any(edit["kind"] in ("pronoun", "name") for edit in sentence["edits"]):
                before = source[max(sentence["start"] - 300, 0) : sentence["start"]]
                marked = f"(after: …{before.decode(errors='ignore')}) {marked}"
            yield (
                " ".join((marked + source[at : sentence["end"]].decode()).split()),
                sentence["text"],
            )


def draw(tersa: str, seed: int, count: int) -> None:
    """Draws from sentences that no rule was written or mended on.

    Those were in summaries of the even tasks, and in summaries of the odd ones at their own length.
    """
    tasks = read_tasks("news")[1::2] + read_tasks("wikinews")[1::2]
    seen = {source for source, _ in edited_sentences(tersa, tasks)}
    longer = [task | {"words": 3 * task["words"]} for task in tasks]
    edited = sorted(set(edited_sentences(tersa, longer)))
    edited = [(source, text) for source, text in edited if source not in seen]
    print(f"{len(edited)} edited sentences", file=sys.stderr)
    drawn = random.Random(seed).sample(edited, min(count, len(edited)))
    for number, (source, text) in enumerate(drawn, 1):
        print(f"{number}. {source}\n   {text}")


def speed(tersa: str) -> None:
    def children_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    news = read_tasks("news")
    joined = [
        {"documents": [document for task in news for document in task["documents"]]}
    ]
    for label, tasks in (("news", news), ("news as one task", joined)):
        for options in ([], ["--edit"], ["--guide", "attack"]):
            before = children_seconds()
            batch(tersa, tasks, "--threads", "1", *options)
            milliseconds = 1000 * (children_seconds() - before) / len(tasks)
            print(
                f"{label:17} {' '.join(options) or 'plain':15} {milliseconds:7.1f} ms a task"
            )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=["attacks", "rouge", "draw", "speed"])
    parser.add_argument("--tersa", default=str(ROOT / "target" / "release" / "tersa"))
    parser.add_argument("--seed", type=int, default=1, help="for draw")
    parser.add_argument("--count", type=int, default=100, help="for draw")
    args = parser.parse_args()
    if not SHARED.is_dir():
        print(f"skipped: {SHARED} is missing")
    elif args.measure == "draw":
        draw(args.tersa, args.seed, args.count)
    else:
        {"attacks": attacks, "rouge": rouge, "speed": speed}[args.measure](args.tersa)


if __name__ == "__main__":
    main()
