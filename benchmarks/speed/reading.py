"""Reading each format, beside trafilatura on web pages."""

import os
import shutil
from functools import partial
from pathlib import Path

import readers
from harness import DATA, TERSA, header
from speed import inputs
from speed.timing import (
    Input,
    Measure,
    Size,
    Timing,
    at_sizes,
    python,
    rust,
    table,
    timing_row,
    whole_process,
)


def sentences_command(given: Input) -> Timing:
    return whole_process([TERSA, "sentences", "--language=en", given.path])


ROUTES: dict[str, Measure] = {
    "Rust": partial(rust, "read", ""),
    "`tersa sentences`": sentences_command,
    "Python": partial(python, "read", ""),
}
TRAFILATURA = partial(python, "trafilatura", "")


def folder_of(file: Path, copies: int) -> Input:
    folder = file.with_name(f"{file.name}-{copies}")
    folder.mkdir()
    for copy in range(copies):
        os.link(file, folder / f"{copy}-{file.name}")
    return Input(folder, copies)


def every_format(scratch: Path) -> None:
    tasks = inputs.single_tasks()
    articles = {name: inputs.texts(task) for name, task in tasks.items()}
    typical = sorted(
        map(inputs.texts, inputs.topics("news")), key=lambda it: len("".join(it))
    )
    articles["typical"] = typical[len(typical) // 2]
    sizes = {
        extension: [
            *(Size(folder_of(files[name], 1)) for name in tasks),
            Size(
                *(folder_of(files["typical"], n) for n in (inputs.MANY, inputs.SAMPLE))
            ),
        ]
        for extension, files in readers.save_in_each_format(scratch, articles).items()
    }
    peer = at_sizes(TRAFILATURA, sizes["html"])
    for title, measure in ROUTES.items():
        header(title, *tasks, f"{inputs.MANY:,} topics")
        for extension, of_format in sizes.items():
            timings = at_sizes(measure, of_format)
            timing_row(f"`.{extension}`", timings, peer if extension == "html" else ())
        if title == "Python":
            timing_row("trafilatura, `.html`", peer)


def pages(scratch: Path) -> None:
    paths = [shutil.copy(path, scratch) for path in (DATA / "pages").glob("*.html")]
    sizes = {f"{len(paths)} real pages": Size(Input(scratch))}
    table("Article extraction", sizes, ROUTES, ("trafilatura", TRAFILATURA))
