//! A summary as text, Markdown or JSON. Whatever a document holds stays text in each.

pub mod html;
mod json;
mod margin;
mod markdown;
mod outline;
mod overflow;
mod text;

use std::borrow::Cow;

pub use json::json;
pub use markdown::{escaped as escape_markdown, markdown};
pub use overflow::Overflow;
pub use text::text;

use crate::guide::{Answer, Aspect, Status};
use crate::{Date, Location, Ranked, Sentence, Summary};

/// How many of the sentences that were left out an explanation shows.
const DROPPED_SHOWN: usize = 5;

/// `text` without what a terminal would obey: control characters and direction overrides.
///
/// ```
/// assert_eq!(tersa::render::printable("a\u{1b}[2Jb\nc"), "a[2Jb c");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let shown = text.chars().map(|c| if c.is_whitespace() && c.is_control() { ' ' } else { c });
    shown.filter(|&c| !is_unprintable(c)).collect()
}

fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202d}' | '\u{202e}')
}

/// The number of a sentence's source, from 1, and its date if the sentence needs it.
pub fn citation(summary: &Summary, sentence: &Sentence) -> (usize, Option<Date>) {
    let number = summary.sources.iter().position(|source| source.index == sentence.index);
    let date =
        number.and_then(|number| summary.sources[number].date).filter(|_| sentence.relative_date);
    (number.map_or(0, |number| number + 1), date.map(|date| date.day()))
}

/// "[2]", "[2, p. 14]", "[2, 12:40]", or "[2, 2024-03-05]" after a sentence that says "yesterday".
fn mark(summary: &Summary, sentence: &Sentence) -> String {
    let (number, date) = citation(summary, sentence);
    let parts = [Some(number.to_string()), date.map(|it| it.to_string()), spot(&sentence.location)];
    format!("[{}]", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

/// A location's page and time, if it has either.
fn spot(location: &Location) -> Option<String> {
    let parts = location.page.map(page_label).into_iter().chain(location.time.map(clock));
    parts.reduce(|page, time| format!("{page}, {time}"))
}

fn page_label(page: u32) -> String {
    format!("p. {page}")
}

/// "0:07", "12:40" or "1:02:05". It rounds down, so that a player set to it misses no word.
fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `text` after the name of whoever says it.
fn said(speaker: Option<&str>, text: &str) -> String {
    speaker.map_or_else(|| text.into(), |name| format!("{}: {text}", printable(name)))
}

/// A sentence of an explanation, after its speaker.
fn attributed(ranked: &Ranked) -> String {
    said(ranked.place.location.speaker.as_deref(), &ranked.text)
}

/// The lines of a text, printable but with the tabs that lay out code and tables.
fn printable_lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| line.split('\t').map(printable).collect::<Vec<_>>().join("\t"))
}

/// An aspect's answers, each with the number of its sentence, or why it has none.
fn answers(aspect: &Aspect) -> String {
    let answer = |answer: &Answer| format!("{} (sentence {})", answer.text, answer.sentence + 1);
    let answers = aspect.answers.iter().map(answer).collect::<Vec<_>>().join("; ");
    match aspect.status {
        Status::Answered => answers,
        status if answers.is_empty() => format!("({})", status.label()),
        status => format!("({}) {answers}", status.label()),
    }
}

/// The two lists of an explanation, under their headings, with those sentences that may be shown.
fn explanation(
    summary: &Summary,
    may_show: impl Fn(&Ranked) -> bool,
) -> impl Iterator<Item = (&'static str, Vec<&Ranked>)> {
    let chosen = summary.ranking.iter().filter(|ranked| ranked.chosen).collect();
    let dropped = summary
        .ranking
        .iter()
        .filter(|it| !it.chosen && may_show(it))
        .take(DROPPED_SHOWN)
        .collect();
    let lists: [(_, Vec<_>); 2] = [("Chosen", chosen), ("Strongest left out", dropped)];
    lists.into_iter().filter(|(_, list)| !list.is_empty())
}

/// A sentence's reason, with its heaviest phrases.
fn grounds(ranked: &Ranked) -> String {
    let phrases: Vec<_> =
        ranked.phrases.iter().map(|(phrase, weight)| format!("{phrase} {weight:.2}")).collect();
    if phrases.is_empty() {
        ranked.reason.clone()
    } else {
        format!("{} ({})", ranked.reason, phrases.join(", "))
    }
}
