//! The tasks that one task teaches. Users' documents are often few, untitled or unrelated, and their
//! queries are often no questions, which the public tasks seldom show.

use tersa::{Document, Language, Task};

use super::Asked;
use super::lessons::Variant;
use crate::fit::random::Random;

/// The variants of a set's task.
pub(super) fn of(set: &[Asked], at: usize) -> Vec<Variant> {
    let (mut own, mut random) = (set[at].clone(), Random(at as u64));
    // A headline is a query on the rest of its story.
    if own.task.query.is_none() && own.task.documents.len() > 1 {
        own.task.query = own.task.documents.remove(0).title;
    }
    let Some(query) = own.task.query.clone() else { return Vec::new() };
    let mut variants = vec![Variant { asked: own.clone(), weight: 1.0, is_scored: true }];
    let mut add = |asked, weight, is_scored| variants.push(Variant { asked, weight, is_scored });
    let with = |documents: Vec<Document>| Asked {
        task: Task { documents, ..own.task.clone() },
        ..own.clone()
    };
    let documents = &own.task.documents;
    if documents.len() > 1 && documents[0].title.is_some() {
        add(with(documents.iter().map(|it| Document::new(&it.text)).collect()), 0.25, false);
    }
    let labels = own.labels(&Vec::from_iter(documents.iter().map(|it| it.text.clone())));
    if documents.len() > 1 && own.task.references.is_empty() {
        let few = documents.iter().zip(labels).filter(|it| it.1 > 0.0 || random.unit() < 0.15);
        add(with(few.map(|it| it.0.clone()).collect()), 0.2, false);
    }
    if let Some(reference) = own.task.references.first() {
        let mut ask = |query: String, weight| {
            add(
                Asked { task: Task { query: Some(query), ..own.task.clone() }, ..own.clone() },
                weight,
                false,
            )
        };
        let key_words = query.split([' ', '?']).skip(1).filter(|word| word.chars().count() > 4);
        let key_words = Vec::from_iter(key_words);
        ask(key_words.join(" "), 0.25);
        // Several accounts of one subject call for a summary, however much the question sounds like
        // one on a fact, and however closely it follows their words.
        if documents.len() > 1 && own.task.language.as_deref() == Some("en") {
            let subject = key_words[key_words.len().saturating_sub(2)..].join(" ");
            let words = Vec::from_iter(reference.split_whitespace());
            ask(format!("What is {subject}?"), 0.4);
            for opening in ["What are the", "What", "How is"] {
                let phrase = words.iter().skip(random.next() as usize % words.len().max(1)).take(3);
                ask(
                    format!("{opening} {} {subject}?", Vec::from_iter(phrase.copied()).join(" ")),
                    0.3,
                );
            }
        }
    }
    // Any meeting answers "What was decided?".
    let is_meeting = !own.evidence.is_empty() && !own.task.references.is_empty();
    if let Some(stranger) = stranger(set, at, &mut random).filter(|_| !is_meeting) {
        let task =
            Task { query: Some(query), documents: stranger.documents.clone(), ..Task::default() };
        add(Asked { task, ..Asked::default() }, 0.45, at.is_multiple_of(4));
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
