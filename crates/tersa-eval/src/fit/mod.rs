//! Fits the weights of the `coverage` method to tasks with references.
//!
//! The same tasks give the same weights, whatever the number of threads.

mod adam;
#[doc(hidden)]
pub mod answers;
mod descent;
mod random;

use rayon::prelude::*;
use tersa::Task;
use tersa::weigh::{Examples, Kind, Weights, examples};

use descent::Lesson;

/// How much the parts of a task count together, beside the whole.
const PARTS_SHARE: f32 = 0.3;

/// Why nothing could be fitted, or why one task was left out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FitError {
    /// There is nothing to learn from.
    #[error("no task has both references and documents to learn from")]
    NoExamples,
    /// The task has no references.
    #[error("it has no references")]
    NoReferences,
    /// The task cannot be summarized.
    #[error(transparent)]
    Task(#[from] tersa::Error),
}

/// The result of fitting.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fitted {
    /// A network that no task was for keeps its built-in weights.
    pub weights: Weights,
    /// The tasks that were left out: the index of the set, the index in it, and why.
    pub skipped: Vec<(usize, usize, FitError)>,
}

/// Fits weights to sets of tasks. Each set counts alike, and each task within its set.
pub fn fit(sets: &[Vec<Task>]) -> Result<Fitted, FitError> {
    let (mut courses, mut skipped) = ([Vec::new(), Vec::new(), Vec::new()], Vec::new());
    for (set, tasks) in sets.iter().enumerate() {
        let taught: Vec<_> = tasks.par_iter().map(teachings).collect();
        for (index, result) in taught.into_iter().enumerate() {
            for (examples, share) in
                result.map_err(|error| skipped.push((set, index, error))).unwrap_or_default()
            {
                let lessons = &mut courses[examples.kind as usize];
                lessons.extend(
                    (!examples.labels.is_empty())
                        .then(|| Lesson { examples, weight: share / tasks.len() as f32 }),
                );
            }
        }
    }
    if courses.iter().all(Vec::is_empty) {
        return Err(FitError::NoExamples);
    }
    let built_in = Weights::built_in();
    let train = |kind: Kind| {
        descent::train(&courses[kind as usize]).unwrap_or_else(|| built_in.network(kind).clone())
    };
    let (general, (focused, long)) = rayon::join(
        || train(Kind::General),
        || rayon::join(|| train(Kind::Focused), || train(Kind::Long)),
    );
    let weights = Weights { general, focused, long };
    Ok(Fitted { weights, skipped })
}

/// What a task teaches, each part with its share of the task's weight.
///
/// A general task is also learned from a few of its documents at a time, because users bring two
/// or three documents as often as ten.
fn teachings(task: &Task) -> Result<Vec<(Examples, f32)>, FitError> {
    if task.references.is_empty() {
        return Err(FitError::NoReferences);
    }
    let mut teachings = vec![(examples(task)?, 1.0)];
    if task.query.is_none() && task.documents.len() >= 6 {
        let parts: Vec<_> =
            [2, 3].into_iter().flat_map(|size| task.documents.chunks(size)).collect();
        for documents in &parts {
            let part = Task {
                documents: documents.to_vec(),
                words: task.words.map(|words| words.min(100)),
                ..task.clone()
            };
            teachings.extend(
                examples(&part).map(|examples| (examples, PARTS_SHARE / parts.len() as f32)),
            );
        }
    }
    Ok(teachings)
}
