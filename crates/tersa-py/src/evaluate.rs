//! `tersa.evaluate`.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};
use serde_json::Value;
use tersa::{Method, Task};
use tersa_eval::experiment::{
    Experiment, ExperimentError, Format, Measure, Paper, Plan, ReadyMade, Sweep, System, View,
};
use tersa_eval::rouge::Rouge;
use tersa_eval::statistics::Bootstrap;
use tersa_read::TaskLines;
use tersa_syntax::Stored;

use crate::options::{Keywords, each_keyword, parse};
use crate::summary::Summary;
use crate::{batch, error, input, record, rouge, run};

/// Run methods side by side on tasks that have references, and return a `Report`.
///
/// Args:
///     tasks: The path of a JSON Lines file, or an iterable of mappings as for `batch`, each with
///         "references".
///     methods: The names of the methods. The others are tested against the first.
///     summaries: Summaries made elsewhere: for each system's name, a string, a `Summary` or a
///         `Failure` for each task, in order.
///     metrics: ROUGE's metrics, and "BE" for Basic Elements. The default is 1, 2 and SU4.
///     sweep: For each parameter, the values to run the methods with: {"b": [0, 0.01]}.
///     paper: "tac2009" or "tac2011", for the tables of that paper.
///     jackknife: Average each score over leaving out one reference at a time, as NIST did.
///     confidence: The confidence of the intervals, in percent. The default is 95.
///     resamples: How many resamples the intervals come from. The default is 1000.
///     timed: Whether to measure time. Without it, the same input gives the same report.
///     figure: What the Markdown and the plot show: "recall", "precision" or "f".
///     per_topic: Add each topic's scores to the Markdown, and make them the CSV.
///     threads: How many threads to use.
///     **options: Those of `Rouge`, and `words`, `guide`, `edit`, `readable`, `rerank`,
///         `rerank_model` and `model`.
#[pyfunction]
#[pyo3(signature = (tasks, methods=None, **options))]
pub fn evaluate<'py>(
    tasks: &Bound<'py, PyAny>,
    methods: Option<&Bound<PyAny>>,
    options: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, mut design) = (tasks.py(), Design::default());
    each_keyword(options, |key, value| design.take(key, value))?;
    let mut experiment = design.experiment()?;
    let options = std::mem::take(&mut design.keywords).check()?;
    let (tasks, stored) = match batch::task_file(tasks)? {
        Some(path) => run::long(py, None, &options.stop, || of_file(path))??,
        None => of_mappings(tasks)?,
    };
    let plan = design.plan(methods, &tasks)?;
    let (model, stored) = (options.model, [Arc::new(stored), Arc::default()]);
    experiment.summarizer = options.summarizer;
    experiment.annotators =
        Some(Arc::new(move |language| Arc::new(model.beside(stored.clone(), language))));
    let stop = options.stop.clone();
    let report = run::long(py, design.threads, &options.stop, move || {
        let go_on =
            |_| if stop.is_set() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        experiment.run_with(&plan, &tasks, &go_on)
    })?;
    let report = report.map_err(of_experiment)?;
    report.failures.iter().try_for_each(|failure| error::warn(py, failure))?;
    let [markdown, csv, svg] = [Format::Markdown, Format::Csv, Format::Svg]
        .map(|format| report.render(format, design.view));
    record::new(py, "Report", (record::plain(py, &report)?, markdown, csv, svg))
}

/// The keywords of an evaluation.
#[derive(Default)]
struct Design<'py> {
    keywords: Keywords,
    experiment: Experiment,
    view: View,
    threads: Option<usize>,
    timed: Option<bool>,
    resamples: Option<u32>,
    confidence: Option<f64>,
    measures: Option<Vec<Measure>>,
    paper: Option<Paper>,
    sweeps: Vec<Sweep>,
    summaries: Vec<(String, Bound<'py, PyAny>)>,
}

impl<'py> Design<'py> {
    fn take(&mut self, key: &str, value: &Bound<'py, PyAny>) -> PyResult<bool> {
        match key {
            "guide" | "edit" | "readable" | "model" | "rerank" | "rerank_model" => {
                return self.keywords.take(key, value);
            }
            "words" => self.experiment.words = Some(input::count(value)?),
            "jackknife" => self.experiment.jackknife = value.extract()?,
            "figure" => self.view.figure = parse(value)?,
            "per_topic" => self.view.per_topic = value.extract()?,
            "threads" => self.threads = Some(input::count(value)?),
            "timed" => self.timed = Some(value.extract()?),
            "resamples" => {
                self.resamples = Some(input::count(value)?.try_into().unwrap_or(u32::MAX))
            }
            "confidence" => self.confidence = Some(value.extract()?),
            "paper" => self.paper = Some(parse(value)?),
            "summaries" => self.summaries = value.cast::<PyMapping>()?.items()?.extract()?,
            "metrics" => {
                let names = input::one_or_many(value)?;
                self.measures = Some(names.iter().map(parse).collect::<PyResult<_>>()?);
            }
            "sweep" => {
                for item in value.cast::<PyMapping>()?.items()? {
                    let (parameter, values) = item.extract()?;
                    let values =
                        input::one_or_many(&values)?.iter().map(ToString::to_string).collect();
                    self.sweeps.push(Sweep { parameter, values });
                }
            }
            _ => return rouge::take(&mut self.experiment.rouge, key, value),
        }
        Ok(true)
    }

    fn experiment(&self) -> PyResult<Experiment> {
        Rouge::new(self.experiment.rouge.clone()).map_err(error::setting)?;
        let usual = Bootstrap::default();
        let bootstrap = Bootstrap::new(
            self.resamples.unwrap_or(usual.resamples()),
            self.confidence.unwrap_or(usual.confidence()),
        );
        let mut experiment = self.experiment.clone();
        experiment.bootstrap = bootstrap.map_err(error::setting)?;
        experiment.timed = self.timed.unwrap_or(true);
        Ok(experiment)
    }

    fn plan(&self, methods: Option<&Bound<PyAny>>, tasks: &[Task]) -> PyResult<Plan> {
        let mut names = methods.map(input::texts).transpose()?.unwrap_or_default();
        if names.is_empty() && self.summaries.is_empty() && self.paper.is_none() {
            names.push(Method::default().to_string());
        }
        let mut systems = System::sweep(&names, &self.sweeps).map_err(error::setting)?;
        for (name, summaries) in &self.summaries {
            let about = |cause| error::about(summaries.py(), name, cause);
            systems.push(System::ready_made(name, ready_made(summaries, tasks).map_err(about)?));
        }
        match (self.paper, &self.measures) {
            (Some(_), Some(_)) => Err(error::setting("a paper has its own metrics")),
            (Some(paper), None) => Plan::paper(paper, systems).map_err(error::setting),
            (None, Some(measures)) => Ok(Plan::comparison(systems, measures)),
            (None, None) => {
                let usual = ["1", "2", "SU4"].into_iter().flat_map(str::parse);
                Ok(Plan::comparison(systems, &usual.collect::<Vec<Measure>>()))
            }
        }
    }
}

fn ready_made(summaries: &Bound<PyAny>, tasks: &[Task]) -> PyResult<Vec<ReadyMade>> {
    let (failure, summaries) =
        (record::class(summaries.py(), "Failure")?, input::one_or_many(summaries)?);
    if summaries.len() != tasks.len() {
        let (summaries, tasks) = (summaries.len(), tasks.len());
        return Err(error::input(format!("there are {summaries} summaries for {tasks} tasks")));
    }
    let one = |(summary, task): (&Bound<PyAny>, &Task)| {
        let text = if summary.is_instance(&failure)? {
            Err(summary.getattr("error")?.extract()?)
        } else {
            Ok(Summary::lines_of(summary)?.into_owned())
        };
        Ok(ReadyMade { id: task.name(), text })
    };
    summaries.iter().zip(tasks).map(one).collect()
}

fn of_file(path: PathBuf) -> PyResult<(Vec<Task>, Stored)> {
    let (mut tasks, mut stored) = (Vec::new(), Stored::default());
    for line in TaskLines::open(path).map_err(error::unreadable)? {
        let mut task = line.map_err(error::unreadable)?.parse().map_err(error::input)?;
        batch::unpack(&mut task, &mut stored)?;
        tasks.push(task);
    }
    Ok((tasks, stored))
}

fn of_mappings(given: &Bound<PyAny>) -> PyResult<(Vec<Task>, Stored)> {
    let (mut tasks, mut files) = (Vec::new(), HashSet::new());
    for (index, mapping) in input::items(given, "a task")?.enumerate() {
        let about = |cause| error::about(given.py(), format_args!("tasks: item {index}"), cause);
        let mapping = mapping?;
        let (task, documents) = input::task(&mapping).map_err(about)?;
        // Tasks with no id are numbered, so that ready-made summaries can be matched with them.
        let id = input::field(mapping.cast()?, "id", |id| Ok(id.to_string()))?;
        tasks.push(Task { id: Value::from(id.unwrap_or_else(|| (index + 1).to_string())), ..task });
        files.extend(documents.annotations);
    }
    Ok((tasks, input::stored(files)?))
}

fn of_experiment(cause: ExperimentError) -> PyErr {
    match cause {
        ExperimentError::Method(cause) => error::of_summary(cause),
        ExperimentError::Annotate(cause) => error::model(cause),
        _ => error::input(cause),
    }
}
