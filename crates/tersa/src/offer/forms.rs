//! The edited forms of the passages that are worth parsing.

use std::ops::Range;

use super::{Offers, Passage};
use crate::assess::Assessments;
use crate::parse::Parses;
use crate::text::{Extract, Token};
use crate::{Budget, EditKind, Result, edit, tuning};

/// A sentence as editing could leave it.
pub(crate) struct Form {
    pub passage: Passage,
    pub tokens: Vec<Token>,
    /// The index of the passage that is the same sentence by itself, if there is one.
    pub original: Option<usize>,
}

/// What is worth parsing.
pub(crate) struct Shortlist<'a> {
    pub assessed: &'a Assessments<'a>,
    pub offers: &'a Offers,
    /// Indices of passages.
    pub passages: Vec<usize>,
    /// Sentences that lean on one that cannot come with them.
    pub stranded: Vec<usize>,
}

impl Shortlist<'_> {
    /// Each sentence that a passage is for or that is stranded, with [`Form::original`].
    fn subjects(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        let offered = self.passages.iter().map(|&index| {
            let passage = &self.offers.passages[index];
            (passage.sentence(), (passage.extracts.len() == 1).then_some(index))
        });
        // An edited form is offered by itself, without what framed its sentence.
        let is_free = |&(sentence, _): &(usize, _)| {
            let is_labelled = |it: &Passage| {
                it.extracts[0].edits.first().is_some_and(|it| it.kind == EditKind::Section)
            };
            let is_framed = self.assessed.needs_lead(sentence)
                || self.assessed.twin(sentence).is_some()
                || self.offers.of(sentence).is_some_and(|it| it.leads > 0 || is_labelled(it));
            self.assessed.corpus.sentences[sentence].depth == 0 && !is_framed
        };
        offered.chain(self.stranded.iter().map(|&sentence| (sentence, None))).filter(is_free)
    }

    /// The sentences to parse. For editing, those before a pronoun are among them.
    pub fn spans(&self, edits: bool) -> impl Iterator<Item = (usize, Range<usize>)> {
        let with_context = |(sentence, _): (usize, _)| {
            let has_pronoun =
                self.offers.leans(sentence) && edit::needs_context(self.assessed.tokens(sentence));
            let first =
                sentence.saturating_sub(if has_pronoun { tuning::PRONOUN_CONTEXT } else { 0 });
            first.max(self.assessed.corpus.part(sentence).sentences.start)..=sentence
        };
        let own = self.passages.iter().flat_map(|&index| self.offers.passages[index].sentences());
        let all = own.chain(self.subjects().filter(move |_| edits).flat_map(with_context));
        all.map(|sentence| (sentence, self.assessed.extract(sentence).span))
    }

    /// The forms that can stand in a summary.
    pub fn forms(&self, parses: &Parses, budget: &Budget) -> Result<Vec<Form>> {
        let (analysis, space) = (self.assessed.analysis, self.assessed.space);
        let edited = |(at, original)| {
            self.edited(parses, at, budget).into_iter().map(move |form| (form, original))
        };
        // With room for all, nothing need be cut and nothing leans on what is missing.
        let edited: Vec<_> =
            self.subjects().filter(|_| !self.offers.all_fits).flat_map(edited).collect();
        let texts: Vec<_> = edited.iter().map(|(form, _)| form.text(&analysis.fresh)).collect();
        let (standing, mut forms) = (edit::standing(analysis, &texts)?, Vec::new());
        for (((form, original), text), stands) in edited.into_iter().zip(&texts).zip(standing) {
            let tokens = analysis.vocabulary.tokens_of(text);
            // In an update, the aside may be the very part that is new.
            let is_stale = analysis.is_update()
                && 2 * space.unread(&tokens) <= space.unread(self.assessed.tokens(form.sentence));
            if stands && !is_stale {
                let passage = Passage::new(vec![form], &analysis.fresh, budget)?;
                forms.push(Form { passage, tokens, original });
            }
        }
        Ok(forms)
    }

    fn edited(&self, parses: &Parses, sentence: usize, budget: &Budget) -> Vec<Extract> {
        let Some(parsed) = parses.get(sentence) else { return Vec::new() };
        let extract = self.assessed.extract(sentence);
        let freed = self.offers.leans(sentence).then(|| edit::freed(parsed, &extract)).flatten();
        // Cutting gains nothing when length is not counted, and might take a revised figure.
        if matches!(budget, Budget::Sentences(_)) || self.offers.change(sentence).is_some() {
            return Vec::from_iter(freed);
        }
        let shortened = edit::shortened(parsed, freed.as_ref().unwrap_or(&extract));
        freed.into_iter().chain(shortened).collect()
    }
}
