//! `tersa-bench JOB SETTING INPUT COUNT` prints the CPU seconds of a job's quickest pass.
//!
//! A pass does the job on COUNT items of INPUT, which is a task file or, for `read`, a folder.
//! `speed/worker.py` does the same from Python.

use std::hint::black_box;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use cpu_time::ProcessTime;
use tersa::syntax::Annotator;
use tersa::{Summarizer, Task};
use tersa_eval::basic_elements::BasicElements;
use tersa_eval::rouge::{Rouge, Settings, Stemming};
use tersa_syntax::English;

/// Passes go on until they have taken this long together.
const ENOUGH: Duration = Duration::from_millis(200);

fn quickest(mut pass: impl FnMut() -> Result<()>) -> Result<Duration> {
    let (mut least, mut total) = (Duration::MAX, Duration::ZERO);
    while total < ENOUGH {
        let start = ProcessTime::now();
        pass()?;
        let taken = start.elapsed();
        (least, total) = (least.min(taken), total + taken);
    }
    Ok(least)
}

/// Tasks, which a pass goes round until it has done `count`.
struct Workload {
    tasks: Vec<Task>,
    count: usize,
}

impl Workload {
    fn load(path: &str, count: usize) -> Result<Self> {
        let lines = fs::read_to_string(path).with_context(|| path.to_owned())?;
        let tasks = lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        Ok(Self { tasks, count })
    }

    fn time<T>(&self, job: impl Fn(&Task) -> Result<T>) -> Result<Duration> {
        quickest(|| {
            let mut tasks = self.tasks.iter().cycle().take(self.count);
            tasks.try_for_each(|task| job(task).map(|result| drop(black_box(result))))
        })
    }
}

fn summarize(setting: &str, workload: &Workload) -> Result<Duration> {
    let mut summarizer = match setting.split_once('=') {
        Some(("method", name)) => Summarizer::new().method(name.parse()?),
        Some(("guide", name)) => Summarizer::new().guide(name.parse()?),
        None if setting == "edit" => Summarizer::new().edit(true),
        _ => bail!("{setting} is not method=NAME, guide=NAME or edit"),
    };
    if summarizer.needs_annotator() {
        summarizer = summarizer.annotator(Arc::new(English::fetch()?));
    }
    workload.time(|task| Ok(summarizer.summarize_task(task)?))
}

/// The peer takes one text, and a budget in sentences.
fn summary_crate(sentences: NonZeroU32, workload: &Workload) -> Result<Duration> {
    let peer = summary::Summarizer::new(summary::Language::English);
    workload.time(|task| {
        let texts: Vec<&str> = task.documents.iter().map(|document| &*document.text).collect();
        Ok(peer.summarize_sentences(&texts.join("\n\n"), sentences).concat())
    })
}

/// A task's first document is the summary.
fn score(metric: &str, workload: &Workload) -> Result<Duration> {
    if metric == "BE" {
        let english = English::fetch()?;
        return workload.time(|task| {
            let elements = |text| BasicElements::of_text(text, &english);
            Ok(elements(&task.documents[0].text)?.overlap(&elements(&task.references[0])?))
        });
    }
    let rouge = Rouge::new(Settings {
        metrics: vec![metric.parse()?],
        stemming: Stemming::None,
        ..Settings::default()
    })?;
    workload.time(|task| Ok(rouge.score(&task.documents[0].text, &task.references)?))
}

fn annotate(workload: &Workload) -> Result<Duration> {
    let (english, language) = (English::fetch()?, Some("en".parse()?));
    workload.time(|task| {
        let documents = task.documents.iter();
        let annotations = documents.map(|it| english.annotate(it, &tersa::sentences(it, language)));
        Ok(annotations.collect::<Result<Vec<_>, _>>()?)
    })
}

fn read(folder: &str) -> Result<Duration> {
    quickest(|| {
        let reading = tersa_read::read(&[folder], &Default::default());
        ensure!(reading.errors.is_empty() && !reading.documents.is_empty(), "cannot read {folder}");
        Ok(())
    })
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [job, setting, input, count] = &arguments[..] else {
        bail!("usage: tersa-bench JOB SETTING INPUT COUNT");
    };
    let workload = || Workload::load(input, count.parse()?);
    let least = match &**job {
        "summarize" => summarize(setting, &workload()?),
        "summary" => summary_crate(setting.parse()?, &workload()?),
        "score" => score(setting, &workload()?),
        "annotate" => annotate(&workload()?),
        "read" => read(input),
        _ => bail!("there is no job named {job}"),
    };
    println!("{}", least?.as_secs_f64());
    Ok(())
}
