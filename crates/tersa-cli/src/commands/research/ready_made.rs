//! Reading the summaries that `evaluate --summaries` names.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, ensure};
use tersa::Task;
use tersa_eval::experiment::{ReadyMade, System};
use tersa_read::tac;

use crate::console::say;

/// A system for a file of JSON, or one for each run in a folder. Reports what cannot be read,
/// and gives its count too.
pub fn read(path: &Path, tasks: &[Task]) -> anyhow::Result<(Vec<System>, usize)> {
    if path.is_dir() { read_runs(path, tasks) } else { read_lines(path) }
}

fn read_lines(path: &Path) -> anyhow::Result<(Vec<System>, usize)> {
    let text = tersa_read::read_text(path)?;
    let summaries = if text.trim_start().starts_with('[') {
        serde_json::from_str(&text)
    } else {
        serde_json::Deserializer::from_str(&text).into_iter().collect()
    };
    // A summary that is passed over would score 0 and pass for a result, so a bad one stops all.
    let expected = r#"expected summaries like {"id": "t1", "text": "..."}"#;
    let summaries = summaries.with_context(|| format!("{}: {expected}", path.display()))?;
    let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
    Ok((vec![System::ready_made(name, summaries)], 0))
}

fn read_runs(folder: &Path, tasks: &[Task]) -> anyhow::Result<(Vec<System>, usize)> {
    let (files, errors) = tac::read_summaries(folder);
    errors.iter().for_each(say);
    let ids: Vec<_> = tasks.iter().map(Task::name).collect();
    let mut runs = BTreeMap::<_, Vec<_>>::new();
    for file in &files {
        for id in ids.iter().filter(|id| file.is_for(id)) {
            // By length first, so that run 9 comes before run 10.
            let run = runs.entry((file.author.len(), &file.author)).or_default();
            run.push(ReadyMade { id: id.clone(), text: Ok(file.text.clone()) });
        }
    }
    ensure!(
        !runs.is_empty(),
        "{} has no file that is named for a task, like D0901-A.M.100.A.1",
        folder.display()
    );
    let system = |((_, run), summaries)| {
        System::ready_made(format!("{} {run}", folder.display()).trim_end(), summaries)
    };
    Ok((runs.into_iter().map(system).collect(), errors.len()))
}
