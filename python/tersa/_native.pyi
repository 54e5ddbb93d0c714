import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from os import PathLike
from typing import (
    Any,
    Literal,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    final,
    type_check_only,
)

from typing_extensions import Self, Unpack

from tersa._records import (
    Annotation,
    Aspect,
    Document,
    Failure,
    Ranked,
    Report,
    Sentence,
    Source,
    Span,
    Story,
    Term,
)

__all__ = [
    "Background",
    "Rouge",
    "Score",
    "Summary",
    "__version__",
    "annotate",
    "batch",
    "conllu",
    "count_words",
    "evaluate",
    "main",
    "read",
    "rouge",
    "sentences",
    "summarize",
    "summarize_stories",
    "terms",
    "token_count",
]

__version__: str

_Path: TypeAlias = str | PathLike[str]
_Document: TypeAlias = str | Document | Mapping[str, Any]
_Documents: TypeAlias = _Document | Iterable[_Document]
_Tasks: TypeAlias = _Path | Iterable[Mapping[str, Any]]
_Text: TypeAlias = str | Summary
_References: TypeAlias = str | Iterable[_Text]

@type_check_only
class _SharedOptions(TypedDict, total=False):
    words: int | None
    guide: _Path | None
    edit: bool | None
    readable: bool
    rerank: bool
    rerank_model: _Path | None
    model: _Path | None

@type_check_only
class _Options(_SharedOptions, total=False):
    query: str | None
    known: _Documents | None
    language: str | None
    sentences: int | None
    characters: int | None
    tokens: int | None
    count_tokens: Callable[[str], SupportsIndex | Sized] | None
    scorer: Callable[[str, list[str]], Iterable[SupportsFloat]] | None
    method: str | None
    context: bool
    explain: bool
    corroborate: bool
    weights: _Path | None
    background: Background | _Path | None

@type_check_only
class _ReadOptions(TypedDict, total=False):
    text_column: str | None
    title_column: str | None
    date_column: str | None
    date_order: Literal["day-first", "month-first"] | None
    since: str | datetime.date | None

@type_check_only
class _RougeOptions(TypedDict, total=False):
    stem: bool | Literal["porter"]
    drop_stop_words: bool
    ascii: bool
    limit_words: int | None
    limit_bytes: int | None
    whole_text: bool
    best_reference: bool
    alpha: float

@type_check_only
class _EvaluateOptions(_SharedOptions, _RougeOptions, total=False):
    summaries: Mapping[str, Iterable[_Text | Failure]] | None
    metrics: str | Iterable[str] | None
    sweep: Mapping[str, Iterable[object]] | None
    paper: Literal["tac2009", "tac2011"] | None
    jackknife: bool
    confidence: float
    resamples: int
    timed: bool
    figure: Literal["recall", "precision", "f"]
    per_topic: bool
    threads: int | None

@type_check_only
class _BackgroundOptions(TypedDict, total=False):
    method: Literal["llr", "llr-pos", "llr-dep"]
    language: str | None
    model: _Path | None
    threads: int | None

@final
class Background:
    """How often each term occurs in a corpus. Backgrounds add up with `+`."""

    def __new__(
        cls, documents: _Documents, **options: Unpack[_BackgroundOptions]
    ) -> Self: ...
    @classmethod
    def load(cls, path: _Path) -> Self: ...
    def save(self, path: _Path) -> None: ...
    def pruned(self, min_count: int) -> Self: ...
    def count(self, term: str) -> int: ...
    @property
    def method(self) -> str: ...
    @property
    def documents(self) -> int: ...
    @property
    def total(self) -> int: ...
    def __add__(self, other: Background, /) -> Self: ...
    def __radd__(self, other: Background, /) -> Self: ...

@final
class Summary:
    """A summary, whose sentences point back to their sources."""

    @property
    def id(self) -> Any: ...
    @property
    def text(self) -> str: ...
    @property
    def words(self) -> int: ...
    @property
    def sentences(self) -> list[Sentence]: ...
    @property
    def sources(self) -> list[Source]: ...
    @property
    def guide(self) -> str | None: ...
    @property
    def aspects(self) -> list[Aspect]: ...
    @property
    def notices(self) -> dict[str, str]: ...
    @property
    def ranking(self) -> list[Ranked]: ...
    def to_dict(self) -> dict[str, Any]: ...
    def to_text(self) -> str: ...
    def to_markdown(self) -> str: ...
    def to_html(self, documents: _Documents, *, query: str | None = None) -> str: ...
    def _repr_html_(self) -> str: ...

@final
class Score:
    """The precision, recall and F-measure of one metric, each from 0 to 1."""

    def __new__(cls, precision: float, recall: float, f: float) -> Self: ...
    @property
    def precision(self) -> float: ...
    @property
    def recall(self) -> float: ...
    @property
    def f(self) -> float: ...
    def __iter__(self) -> Iterator[float]: ...

@final
class Rouge:
    """A ROUGE scorer, with the numbers of the ROUGE-1.5.5 script."""

    def __new__(
        cls,
        metrics: str | Iterable[str] | None = None,
        **options: Unpack[_RougeOptions],
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[list[str]], dict[str, Any]]: ...
    @property
    def signature(self) -> str: ...
    def score(self, summary: _Text, references: _References) -> dict[str, Score]:
        """Score a summary against one reference or a list of them."""

    def score_all(
        self,
        summaries: Iterable[_Text],
        references: Iterable[_References],
        *,
        threads: int | None = None,
    ) -> list[dict[str, Score]]:
        """Score each summary against its references, on all cores."""

    def mean(
        self,
        summaries: Iterable[_Text],
        references: Iterable[_References],
        *,
        threads: int | None = None,
    ) -> dict[str, Score]:
        """Return the mean of what `score_all` gives, by metric."""

def summarize(documents: _Documents, **options: Unpack[_Options]) -> Summary:
    """Summarize documents in their own sentences."""

def summarize_stories(
    documents: _Documents, **options: Unpack[_Options]
) -> list[Story]:
    """Group documents by the story that they tell, and summarize each story."""

def batch(
    tasks: _Tasks, *, threads: int | None = None, **options: Unpack[_Options]
) -> list[Summary | Failure]:
    """Summarize many tasks on all cores, and keep their order."""

def read(
    *sources: _Path | Iterable[_Path],
    strict: bool = False,
    **options: Unpack[_ReadOptions],
) -> list[Document]:
    """Read files, folders, URLs and feeds, and return their documents."""

def sentences(document: _Document, *, language: str | None = None) -> list[Span]:
    """Split a document into sentences."""

def count_words(text: str) -> int:
    """Count the words of a text as a budget in words does."""

def annotate(
    document: _Document, *, language: str | None = None, model: _Path | None = None
) -> Annotation:
    """Parse one English document: tokens, trees, entities and coreference."""

def conllu(
    documents: _Documents, *, language: str | None = None, model: _Path | None = None
) -> str:
    """Parse English documents, and return them as CoNLL-U."""

def rouge(
    summary: _Text,
    references: _References,
    metrics: str | Iterable[str] | None = None,
    **options: Unpack[_RougeOptions],
) -> dict[str, Score]:
    """Score a summary against one reference or a list of them."""

def terms(documents: _Documents, **options: Unpack[_Options]) -> list[Term]:
    """Return the signature terms of documents, the weightiest first."""

def evaluate(
    tasks: _Tasks,
    methods: str | Iterable[str] | None = None,
    **options: Unpack[_EvaluateOptions],
) -> Report:
    """Run methods side by side on tasks that have references."""

def token_count(tokens: SupportsIndex | Sized) -> int:
    """The number of tokens in what a `count_tokens` function returned."""

def main(arguments: Sequence[str]) -> int: ...
