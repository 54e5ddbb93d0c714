//! The form and the relevance of each sentence, read together.

use std::cell::RefCell;
use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::answer::Estimate;
use super::relevance::Relevance;
use super::{Fault, Screen};
use crate::similar::{Relation, Space, Statement, compare, may_contrast};
use crate::{Layout, Notice, Result, Scorer, tuning};

/// It derefs to the column of form.
pub(crate) struct Assessments<'a> {
    pub space: &'a Space<'a>,
    screen: Screen<'a>,
    /// There is one when a query focuses the summary.
    pub relevance: Option<Relevance>,
    /// Why the query does not.
    pub notice: Option<Notice>,
    /// Whether rows, code and bare items stand back for prose, as they do in a general summary.
    prefers_prose: bool,
    /// Each draft asks about the same pairs.
    one_facts: RefCell<FxHashMap<(usize, usize), bool>>,
}

impl<'a> Assessments<'a> {
    /// Without regard to the query, for which a published method has its own use.
    pub fn of_form(space: &'a Space<'a>) -> Self {
        Self::with(space, Screen::new(space.analysis), None)
    }

    /// It fails only if the scorer does.
    pub fn new(space: &'a Space<'a>, scorer: Option<&dyn Scorer>) -> Result<Self> {
        let screen = Screen::new(space.analysis);
        let found =
            space.analysis.input.query.map(|_| Relevance::new(&screen, scorer)).transpose()?;
        Ok(Self::with(space, screen, found))
    }

    fn with(
        space: &'a Space<'a>,
        screen: Screen<'a>,
        found: Option<Result<Relevance, Notice>>,
    ) -> Self {
        let found = found.transpose();
        let (notice, relevance) = (found.as_ref().err().copied(), found.ok().flatten());
        let is_general = relevance.is_none() && space.analysis.input.layout == Layout::Prose;
        let mut sentences = 0..screen.corpus.len();
        let prefers_prose =
            is_general && sentences.any(|at| screen.flaw(at).is_none() && !screen.is_detail(at));
        Self { space, screen, relevance, notice, prefers_prose, one_facts: RefCell::default() }
    }

    /// What keeps a sentence out, whether or not it is news.
    #[inline]
    pub fn fault(&self, sentence: usize) -> Option<Fault> {
        let is_off = self.relevance.as_ref().is_some_and(|found| !found.is_on_subject[sentence]);
        if is_off { Some(Fault::OffSubject) } else { self.flaw(sentence) }
    }

    pub fn estimate(&self) -> Option<&Estimate> {
        self.relevance.as_ref().map(|it| &it.estimate)
    }

    /// The chance that the query wants one fact, and that this sentence has it.
    pub fn likelihood(&self, sentence: usize) -> f32 {
        self.estimate().map_or(0.0, |it| it.likelihood(sentence))
    }

    /// What a sentence asserts, for comparing it.
    pub fn statement(&self, sentence: usize) -> Statement<'a> {
        self.space.statement(sentence, self.dateline(sentence))
    }

    /// Whether two sentences that share most of their words would repeat each other in one summary.
    pub fn are_one_fact(&self, one: usize, other: usize) -> bool {
        let (new, old) = (one.max(other), one.min(other));
        // A text that says something twice may give the detail that is asked for only once.
        if self.likelihood(new).min(self.likelihood(old)) >= tuning::LIKELY_ANSWER
            && self.corpus.part(new).sentences.contains(&old)
        {
            let is_said = |a, b| compare(&self.statement(a), &self.statement(b)) == Relation::Same;
            return is_said(new, old) || is_said(old, new);
        }
        let compared = || compare(&self.statement(new), &self.statement(old)).is_one_fact();
        !may_contrast(self.tokens(new), self.tokens(old))
            || *self.one_facts.borrow_mut().entry((new, old)).or_insert_with(compared)
    }

    /// Whether the sentence counts as evidence of what matters.
    pub fn is_content(&self, sentence: usize) -> bool {
        self.fault(sentence) <= Some(Fault::Heading) && !self.stands_back(sentence)
    }

    /// Whether a sentence leans on the heading just above it, which the query asks about.
    pub fn leans_on_heading(&self, sentence: usize) -> bool {
        let is_asked = |at| self.relevance.as_ref().is_some_and(|it| it.context.is_asked(at));
        let heading =
            self.corpus.headings(sentence).next().filter(|&heading| heading + 1 == sentence);
        self.flaw(sentence) == Some(Fault::Leans)
            && heading.is_some_and(|at| is_asked(at) && !self.corpus.is_headline(at))
    }

    /// Whether it is a detail that nobody has asked for.
    pub fn stands_back(&self, sentence: usize) -> bool {
        self.prefers_prose && self.is_detail(sentence)
    }
}

impl<'a> Deref for Assessments<'a> {
    type Target = Screen<'a>;

    fn deref(&self) -> &Screen<'a> {
        &self.screen
    }
}
