//! What a task's answers say of each of its sentences.

use rustc_hash::FxHashSet;
use serde::Deserialize;
use tersa::answer::{Sheet, sheet};
use tersa::{Document, Task, collapse};

/// A sentence that has this share of its bigrams in the references is surely a part of the answer.
const SURE_SHARE: f32 = 0.7;

/// A task with its answers. With none, and no references, nothing in it answers the query.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Asked {
    /// The query and the documents, and for a broad question the references.
    #[serde(flatten)]
    pub task: Task,
    /// The phrases of which any one answers a question on one fact.
    #[serde(default)]
    pub answers: Vec<String>,
    /// The passages that answer a broad question. They count before the references.
    #[serde(default)]
    pub evidence: Vec<String>,
}

/// Documents with several questions on them.
#[derive(Deserialize)]
pub struct Collection {
    documents: Vec<Document>,
    questions: Vec<Question>,
}

#[derive(Deserialize)]
struct Question {
    query: String,
    #[serde(default)]
    answers: Vec<String>,
    #[serde(default)]
    evidence: Vec<String>,
}

impl Collection {
    /// A task for each question.
    pub fn tasks(self) -> impl Iterator<Item = Asked> {
        self.questions.into_iter().map(move |Question { query, answers, evidence }| {
            let task =
                Task { query: Some(query), documents: self.documents.clone(), ..Task::default() };
            Asked { task, answers, evidence }
        })
    }
}

/// A task as it is learned from.
pub(super) struct Variant {
    pub asked: Asked,
    pub weight: f32,
    /// Whether a cross-encoder's scores are learned from too, which is slow.
    pub is_scored: bool,
}

pub(super) struct Lesson {
    pub query: String,
    pub sheet: Sheet,
    /// For each row, how far it is a part of the answer, from 0 to 1.
    pub labels: Vec<f32>,
    pub is_broad: bool,
    pub weight: f32,
    pub is_scored: bool,
}

impl Lesson {
    /// `None` if the task cannot be read, or has an answer that is in no one sentence.
    pub fn new(Variant { asked, weight, is_scored }: Variant, scale: f32) -> Option<Self> {
        let sheet = sheet(&asked.task).ok()?;
        let (labels, is_broad) = (asked.labels(&sheet.texts), asked.is_broad());
        let is_lost = (is_broad || !asked.answers.is_empty()) && labels.iter().all(|&it| it == 0.0);
        let (query, weight) = (asked.task.query?, weight * scale);
        (!is_lost && !labels.is_empty()).then_some(Self {
            query,
            sheet,
            labels,
            is_broad,
            weight,
            is_scored,
        })
    }
}

impl Asked {
    pub(super) fn is_broad(&self) -> bool {
        !self.task.references.is_empty() || !self.evidence.is_empty()
    }

    pub(super) fn labels(&self, sentences: &[String]) -> Vec<f32> {
        let answers = Vec::from_iter(self.answers.iter().map(|it| collapse(it).to_lowercase()));
        let (models, length) = match self.evidence.is_empty() {
            true => (&self.task.references, 2),
            false => (&self.evidence, 3),
        };
        let wanted: FxHashSet<_> = models.iter().flat_map(|it| grams(it, length)).collect();
        let label = |sentence: &String| {
            let (folded, grams) = (sentence.to_lowercase(), grams(sentence, length));
            let share = grams.iter().filter(|it| wanted.contains(*it)).count() as f32
                / (grams.len() + 2) as f32;
            let has_answer =
                answers.iter().any(|it| folded.contains(it)) || self.evidence.contains(sentence);
            if has_answer { 1.0 } else { (share / SURE_SHARE).min(1.0).powi(2) }
        };
        sentences.iter().map(label).collect()
    }
}

fn grams(text: &str, length: usize) -> Vec<String> {
    let text = text.to_lowercase();
    let words =
        Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()));
    words.windows(length).map(|it| it.join(" ")).collect()
}
