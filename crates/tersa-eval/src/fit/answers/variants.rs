//! The tasks that one task teaches. Users' documents are often few, short, untitled or unrelated,
//! and their queries are often no questions, which the tasks themselves never show.

use tersa::answer::clues;
use tersa::{Document, Language, Task};

use super::Asked;
use crate::fit::random::Random;

/// The variants of a set's task, each with its weight.
pub(super) fn of(set: &[Asked], at: usize) -> Vec<(Asked, f32)> {
    let (mut own, mut random) = (set[at].clone(), Random(at as u64));
    // A headline is a query on the rest of its story.
    if own.task.query.is_none() && own.task.documents.len() > 1 {
        own.task.query = own.task.documents.remove(0).title;
    }
    let Some(query) = own.task.query.clone() else { return Vec::new() };
    let with = |documents: Vec<Document>| Asked {
        task: Task { documents, ..own.task.clone() },
        ..own.clone()
    };
    let unanswered = |documents: Vec<Document>| {
        let task = Task { documents, references: Vec::new(), ..own.task.clone() };
        Asked { task, ..Asked::default() }
    };
    let (documents, mut variants) = (&own.task.documents, vec![(own.clone(), 1.0)]);
    if documents.len() > 1 && documents[0].title.is_some() {
        variants.push((with(documents.iter().map(|it| Document::new(&it.text)).collect()), 0.25));
    }
    if documents.len() > 3 && !own.answers.is_empty() {
        let labels = own.labels(&Vec::from_iter(documents.iter().map(|it| it.text.clone())));
        let few = documents.iter().zip(labels).filter(|it| it.1 > 0.0 || random.unit() < 0.15);
        variants.push((with(few.map(|it| it.0.clone()).collect()), 0.2));
    }
    if !own.task.references.is_empty() {
        let key_words = query.split([' ', '?']).skip(1).filter(|word| word.chars().count() > 4);
        let mut asked = own.clone();
        asked.task.query = Some(Vec::from_iter(key_words).join(" "));
        variants.push((asked, 0.25));
    }

    let Some(stranger) = stranger(set, at, &mut random) else { return variants };
    // Any meeting answers "What was decided?".
    if own.evidence.is_empty() {
        variants.push((unanswered(stranger.documents.clone()), 0.5));
    }
    let sentences = |task: &Task| clues(task).map(|it| it.1).unwrap_or_default();
    let (ours, theirs) = (sentences(&own.task), sentences(stranger));
    let mut scraps = |count: u64| {
        let picks = (0..=random.next() % count)
            .filter_map(|_| theirs.get(random.next() as usize % theirs.len().max(1)));
        Vec::from_iter(picks.map(Document::new))
    };
    let labelled = ours.iter().zip(own.labels(&ours));
    if let Some((answer, _)) = labelled.rev().max_by(|a, b| a.1.total_cmp(&b.1)) {
        // Without the query's words, only its meaning is left to match.
        let query = query.to_lowercase();
        let is_unasked = |word: &&str| {
            word.len() < 4
                || !query.contains(&word.to_lowercase().chars().take(4).collect::<String>())
        };
        let reworded = Vec::from_iter(answer.split(' ').filter(is_unasked)).join(" ");
        for (text, weight) in [(answer.clone(), 0.12), (reworded, 0.05)] {
            variants.push((with([vec![Document::new(text)], scraps(4)].concat()), weight));
        }
        variants.push((unanswered(scraps(5)), 0.12));
    }
    variants
}

/// Another task in the same language that shares no document.
fn stranger<'s>(set: &'s [Asked], at: usize, random: &mut Random) -> Option<&'s Task> {
    let language = |task: &Task| Language::detect(task.documents.iter().map(|it| it.text.as_str()));
    let (own, own_language) = (&set[at].task, language(&set[at].task));
    let is_apart = |other: &&Task| {
        own.documents.iter().all(|ours| other.documents.iter().all(|it| it.text != ours.text))
            && language(other) == own_language
    };
    (0..100).map(|_| &set[random.next() as usize % set.len()].task).find(is_apart)
}
