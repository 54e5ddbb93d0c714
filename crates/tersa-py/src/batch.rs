//! `tersa.batch`.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use rayon::prelude::*;
use serde_json::Value;
use tersa::Task;
use tersa_read::{ReadError, TaskLine, TaskLines};
use tersa_syntax::Stored;

use crate::input::Metadata;
use crate::options::Options;
use crate::run::Workers;
use crate::summary::Summary;
use crate::{error, input, offsets, record};

/// For each thread, how many tasks may be read and not yet summarized. This bounds the memory.
const AHEAD: usize = 32;

type Outcome = PyResult<tersa::Summary>;
type Rows<'py> = PyResult<Vec<Bound<'py, PyAny>>>;

/// Summarize many tasks on all cores, and return a `Summary` or a `Failure` for each, in order.
///
/// Args:
///     tasks: The path of a JSON Lines file, or an iterable of mappings. A task has "documents",
///         and any of "id", "query", "known", "words", "language" and "guide", which take the
///         place of the options. Tasks are read as they are needed.
///     threads: How many threads to use. The results do not depend on it.
///     **options: Those of `summarize`.
#[pyfunction]
#[pyo3(signature = (tasks, *, threads=None, **options))]
pub fn batch<'py>(
    tasks: &Bound<'py, PyAny>,
    threads: Option<&Bound<PyAny>>,
    options: Option<&Bound<PyDict>>,
) -> Rows<'py> {
    let py = tasks.py();
    let options = Arc::new(Options::extract(options)?);
    let workers = Workers::new(py, input::threads(threads)?, &options.stop)?;
    let Some(path) = task_file(tasks)? else {
        return of_mappings(tasks, &options, &workers).inspect_err(|_| options.stop.set());
    };
    let outcomes = workers.wait(py, workers.start(move || of_file(&path, &options)))??;
    let rows = outcomes.into_iter().map(|(_, (id, outcome))| {
        let id = match id {
            Value::String(id) => PyString::new(py, &id).into_any(),
            id => record::plain(py, &id)?,
        };
        row(id, outcome, Metadata::new())
    });
    rows.collect()
}

/// The file that `tasks` names, if it is a path.
pub fn task_file(tasks: &Bound<PyAny>) -> PyResult<Option<PathBuf>> {
    let is_path = tasks.is_instance_of::<PyString>() || input::is_path(tasks)?;
    is_path.then(|| tasks.extract()).transpose()
}

/// Replaces the documents of a task that are CoNLL-U or CoreNLP files by the documents in them.
pub fn unpack(task: &mut Task, stored: &mut Stored) -> PyResult<()> {
    for documents in [&mut task.documents, &mut task.known] {
        for file in std::mem::take(documents) {
            documents.extend(stored.unpack(file).map_err(error::input)?);
        }
    }
    Ok(())
}

/// This thread converts tasks and results while the workers summarize.
fn of_mappings<'py>(
    tasks: &Bound<'py, PyAny>,
    options: &Arc<Options>,
    workers: &Workers,
) -> Rows<'py> {
    let (py, most) = (tasks.py(), workers.count() * AHEAD);
    let mut tasks = input::items(tasks, "a task")?.fuse();
    let (mut started, mut rows) = (VecDeque::new(), Vec::new());
    loop {
        for task in tasks.by_ref().take(most - started.len()) {
            let task = task?;
            let id = task.get_item("id").unwrap_or_else(|_| py.None().into_bound(py));
            let (mut task, options) = (input::task(&task), Arc::clone(options));
            let metadata = task.as_mut().map(|(_, given)| std::mem::take(&mut given.metadata));
            let metadata = metadata.unwrap_or_default();
            let pending = workers.start(move || {
                let (task, given) = task?;
                summarize(&options, &task, input::stored(given.annotations)?)
            });
            started.push_back((id, pending, metadata));
        }
        if started.is_empty() {
            return Ok(rows);
        }
        // Waiting for the last of them first wakes this thread once, not for every task.
        let (due, first) = (started.len().min(most / 2), rows.len());
        for (id, pending, metadata) in started.drain(..due).rev() {
            rows.push(row(id, workers.wait(py, pending)?, metadata)?);
        }
        rows[first..].reverse();
    }
}

/// The place, the id and the outcome of each task, in order.
fn of_file(path: &Path, options: &Options) -> PyResult<Vec<(usize, (Value, Outcome))>> {
    let lines = TaskLines::open(path).map_err(error::unreadable)?;
    let lines = lines.take_while(|_| !options.stop.is_set()).enumerate().par_bridge();
    let mut outcomes: Vec<_> = lines.map(|(place, line)| (place, of_line(line, options))).collect();
    outcomes.sort_unstable_by_key(|(place, _)| *place);
    Ok(outcomes)
}

fn of_line(line: Result<TaskLine, ReadError>, options: &Options) -> (Value, Outcome) {
    match line.map(TaskLine::parse) {
        Ok(Ok(mut task)) => {
            let mut stored = Stored::default();
            let unpacked = unpack(&mut task, &mut stored);
            let outcome = unpacked.and_then(|()| summarize(options, &task, stored));
            (task.id, outcome)
        }
        Ok(Err(failure)) => (failure.id, Err(error::input(failure.error))),
        Err(cause) => (Value::Null, Err(error::unreadable(cause))),
    }
}

fn row<'py>(
    id: Bound<'py, PyAny>,
    outcome: Outcome,
    metadata: Metadata,
) -> PyResult<Bound<'py, PyAny>> {
    let py = id.py();
    match outcome {
        Ok(summary) => {
            Ok(Bound::new(py, Summary::new(py, summary, Some(id.unbind()), &metadata))?.into_any())
        }
        Err(cause) if cause.is_instance_of::<PyException>(py) => {
            record::new(py, "Failure", (id, cause.value(py).str()?))
        }
        Err(interrupt) => Err(interrupt),
    }
}

fn summarize(options: &Options, task: &Task, stored: Stored) -> Outcome {
    let summarizer = if options.summarizer.needs_annotator_for(task) {
        let known = if task.known.is_empty() { &options.known } else { &task.known };
        let language = task.language.as_deref().and_then(|code| code.parse().ok());
        options.annotating(task.documents.iter().chain(known), language, Arc::new(stored))
    } else {
        options.summarizer()
    };
    let mut summary = summarizer.summarize_task(task).map_err(error::of_summary)?;
    offsets::summary_to_python(&mut summary, &task.documents);
    Ok(summary)
}
