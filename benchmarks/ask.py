"""Questions: how often the answer is kept, and how fast, beside the peers.

The peers are those of SHARED/tools/peers.py, whose needs must be installed. Every
system runs on one thread, and its time leaves out starting and loading a model.
"""

import argparse
import re
import runpy
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from harness import SHARED, TERSA, Command, Json, header, rounded, row, run, write_lines

FIGURES = {
    "ask-search": "kept",
    "ask-two-steps": "kept",
    "ask-languages": "kept",
    "ask-papers": "kept",
    "meetings": "on",
}
OURS = {
    "tersa": [],
    "tersa --context": ["--context"],
    "tersa --rerank": ["--rerank"],
    "tersa --context --rerank": ["--context", "--rerank"],
}
PEERS = ["bm25", "tinybert", "minilm"]
SYSTEMS = [*OURS, *PEERS]
NOT_RUN = {("ask-languages", "tinybert"), ("ask-languages", "minilm")}
"""Those models are for English."""
TIMED = "ask-search"
TIMINGS = 3


class Bench(NamedTuple):
    tersa: Path
    shared: Path
    scratch: Path

    def tasks(self, name: str, whole: bool) -> list[Json]:
        path = self.shared / "data" / "tasks" / f"{name}.jsonl"
        parts = ["open", "sealed"] if whole else ["open"]
        return [
            task
            for part in parts
            for task in run([*self.tool("split"), part, path]).records()
        ]

    def tool(self, name: str) -> Command:
        return [sys.executable, "-B", "-Xutf8", self.shared / "tools" / f"{name}.py"]

    def command(self, system: str, tasks: list[Json]) -> Command:
        path = write_lines(self.scratch / "tasks.jsonl", tasks)
        if system in OURS:
            return [self.tersa, "batch", path, *OURS[system]]
        return [*self.tool("peers"), system, path]

    def milliseconds(self, system: str, tasks: list[Json]) -> float:
        """The CPU time of a task."""
        if system in PEERS:
            said = run(self.command(system, tasks)).messages
            return float(re.findall(r"([\d.]+) ms a task", said)[-1])
        # The first task pays for loading, so it is run alone too.
        loading = run(self.command(system, tasks[:1])).cpu
        both = run(self.command(system, tasks[:1] + tasks)).cpu
        return 1000 * (both - loading) / len(tasks)

    def score(self, system: str, name: str, tasks: list[Json]) -> str:
        if (name, system) in NOT_RUN:
            return ""
        score = runpy.run_path(str(self.shared / "tools" / "score.py"))["score"]
        summaries = run(self.command(system, tasks)).records()
        texts = {summary["id"]: summary["text"] for summary in summaries}
        return f"{score(tasks, texts)[FIGURES[name]]:.1f}"


def speed(bench: Bench, tasks: list[Json], systems: list[str]) -> None:
    # The systems take turns, so that a busy spell of the machine falls on no one alone.
    rounds = [
        {system: bench.milliseconds(system, tasks) for system in systems}
        for _ in range(TIMINGS)
    ]
    times = {system: min(it[system] for it in rounds) for system in systems}
    row(f"ms a task on `{TIMED}`", str(len(tasks)), *map(rounded, times.values()))
    print()
    for ours, flags in OURS.items():
        peer = "minilm" if "--rerank" in flags else "tinybert"
        if {ours, peer} <= times.keys():
            print(f"{ours} is {times[peer] / times[ours]:.1f} times as fast as {peer}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help=", ".join([*FIGURES, "speed"]))
    add("--tersa", type=Path, default=TERSA, help="the command to measure")
    add("--shared", type=Path, default=SHARED, help="the folder of data and tools")
    add("--system", action="append", choices=SYSTEMS, help="run only these")
    add("--first", type=int, metavar="N", help="take only the first tasks of each file")
    add("--whole", action="store_true", help="take the sealed third of each file too")
    options = parser.parse_args()
    rows, systems = options.rows or [*FIGURES, "speed"], options.system or SYSTEMS
    if unknown := set(rows) - {*FIGURES, "speed"}:
        parser.error(f"there is no row named {min(unknown)}")
    if not (options.shared / "data").is_dir():
        print(f"skipped: {options.shared / 'data'} is missing")
        return
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.tersa, options.shared, Path(scratch))
        header("", "Tasks", *systems)
        for name in filter(rows.__contains__, FIGURES):
            tasks = bench.tasks(name, options.whole)[: options.first]
            scores = (bench.score(system, name, tasks) for system in systems)
            row(f"`{name}`, `{FIGURES[name]}`", str(len(tasks)), *scores)
        if "speed" in rows:
            speed(bench, bench.tasks(TIMED, options.whole)[: options.first], systems)


if __name__ == "__main__":
    main()
