//! The default method, end to end. Every text here was written for these tests.

mod answers;
mod comparison;
mod disputes;
mod figures;
mod focus;
mod odd_input;
mod properties;
mod readability;
mod splitting;
mod structure;
mod updates;

use tersa::{Date, Document, Summarizer, Summary};

fn documents(texts: &[&str]) -> Vec<Document> {
    texts.iter().copied().map(Document::new).collect()
}

/// A document of a day in 2025.
fn on(month: i8, day: i8, text: &str) -> Document {
    Document::new(text).with_date(Date::from_ymd(2025, month, day).unwrap())
}

fn summarize(texts: &[&str], words: usize) -> Summary {
    Summarizer::new().words(words).summarize(&documents(texts)).unwrap()
}

fn sentences(summary: &Summary) -> Vec<&str> {
    summary.sentences.iter().map(|sentence| sentence.text.as_str()).collect()
}
