//! The form and the relevance of each sentence, read together.

use std::cell::RefCell;
use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::relevance::Relevance;
use super::{Fault, Screen};
use crate::similar::{Space, Statement, compare, may_contrast};
use crate::{Layout, Notice};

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
    /// A published method has its own use for the query, and does not ask for `relevance`.
    pub fn new(space: &'a Space<'a>, relevance: bool) -> Self {
        let screen = Screen::new(space.analysis);
        let is_asked = relevance && space.analysis.input.query.is_some();
        let found = is_asked.then(|| Relevance::new(&screen)).transpose();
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

    /// What a sentence asserts, for comparing it.
    pub fn statement(&self, sentence: usize) -> Statement<'a> {
        self.space.statement(sentence, self.dateline(sentence))
    }

    /// Whether two sentences that share most of their words would repeat each other in one summary.
    pub fn are_one_fact(&self, one: usize, other: usize) -> bool {
        let (new, old) = (one.max(other), one.min(other));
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
