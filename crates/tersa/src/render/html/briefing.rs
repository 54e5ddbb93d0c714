//! One summary as the page shows it.

use std::ops::RangeFrom;

use super::Section;
use super::changes::{Change, changes, reasons};
use super::label::{When, notices};
use super::prose::Prose;
use super::shelf::{Place, Reference, Shelf};
use crate::render::{explanation, grounds};
use crate::{Language, Ranked, Sentence};

pub(super) struct Briefing<'s> {
    pub heading: Option<Prose>,
    pub date: Option<When>,
    pub language: &'static str,
    pub notices: Vec<String>,
    pub lines: Vec<Line<'s>>,
    pub explanation: Vec<(&'static str, Vec<Reason>)>,
}

/// A sentence of a summary.
pub(super) struct Line<'s> {
    /// Its number on the page, from 1.
    pub number: usize,
    pub prose: Prose,
    pub source: Reference<'s>,
    /// Its source's date, if it says "yesterday" or the like.
    pub date: Option<&'s When>,
    pub agreeing: Vec<Reference<'s>>,
    /// How many sources agree, shown or not.
    pub agreement: usize,
    pub edit_reasons: Vec<&'static str>,
    pub changes: Option<Vec<Change>>,
}

/// Why a sentence was chosen or left out.
pub(super) struct Reason {
    pub sentence: Prose,
    pub score: f32,
    pub grounds: Prose,
}

impl<'s> Briefing<'s> {
    /// Takes a number for each of its sentences from `numbers`.
    pub fn new(section: &Section, shelf: &'s Shelf, numbers: &mut RangeFrom<usize>) -> Self {
        let summary = section.summary;
        let line = |(sentence, number)| Line::new(section, sentence, number, shelf);
        let lines: Vec<_> = summary.sentences.iter().zip(numbers).map(line).collect();
        let reason = |ranked: &Ranked| Reason {
            sentence: Prose::label(&ranked.text),
            score: ranked.score,
            grounds: Prose::new(&grounds(ranked)),
        };
        Self {
            heading: section.heading.map(Prose::label),
            date: section.date.map(When::of),
            language: Language::detect([summary.text.as_str()]).code(),
            notices: notices(&summary.notices),
            explanation: explanation(summary)
                .map(|(heading, list)| (heading, list.into_iter().map(reason).collect()))
                .collect(),
            lines,
        }
    }
}

impl<'s> Line<'s> {
    fn new(section: &Section, sentence: &Sentence, number: usize, shelf: &'s Shelf) -> Self {
        let place = Place::of(section, sentence);
        let source = shelf.reference(&place, number);
        let agreeing = Place::agreeing(section, sentence);
        let edited = place.document.filter(|_| !sentence.edits.is_empty());
        Self {
            number,
            prose: Prose::new(&sentence.text),
            date: source.label.date.as_ref().filter(|_| sentence.relative_date),
            source,
            agreeing: agreeing.iter().map(|place| shelf.reference(place, number)).collect(),
            agreement: sentence.also.len(),
            edit_reasons: reasons(sentence),
            changes: edited.and_then(|document| changes(sentence, &document.text)),
        }
    }
}
