//! The sentences that a method ranks: as they stand, or as the readability rules leave them.

use crate::assess::{Assessments, Fault};
use crate::similar::{Space, Vectors};
use crate::syntax::Annotator;
use crate::terms::{Occurrences, TermKind};
use crate::text::{Analysis, Class, Corpus, Extract, Input, Token, count_words, is_terminated};
use crate::{BlockKind, Budget, Layout, Notice, Result, tuning};

/// What a published method is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Brief<'a> {
    pub budget: &'a Budget,
    pub readable: bool,
    pub explain: bool,
    pub annotator: Option<&'a dyn Annotator>,
    /// Summaries by people, which only `oracle` may read.
    pub references: &'a [String],
}

/// The query, as the published methods use it.
#[derive(Default)]
pub(crate) struct Query {
    /// The topic description, unless there is no query or it is of no use.
    pub description: Option<Vec<Token>>,
    /// For each sentence, whether it has a word of the query. All do if there is no description.
    pub matches: Vec<bool>,
    /// Why the query is of no use.
    pub notice: Option<Notice>,
}

/// The sentences of a job.
pub(crate) struct Field<'a> {
    pub analysis: &'a Analysis<'a>,
    pub corpus: &'a Corpus<'a>,
    pub brief: Brief<'a>,
    pub query: Query,
    /// There is one for a readable summary, and for a method that filters noise.
    pub screen: Option<Assessments<'a>>,
    /// For each sentence, whether it is a heading. Empty when the screen decides.
    headings: Vec<bool>,
    /// Whether headings and copies are kept out.
    pub is_screened: bool,
}

impl<'a> Field<'a> {
    pub fn new(space: &'a Space<'a>, brief: Brief<'a>, screens: bool, filters_noise: bool) -> Self {
        let (analysis, corpus) = (space.analysis, &space.analysis.fresh);
        let screen =
            (brief.readable || screens && filters_noise).then(|| Assessments::of_form(space));
        let is_plain = screen.is_none() && analysis.input.layout == Layout::Prose;
        let headings = if is_plain { labels(corpus) } else { Vec::new() };
        let (is_screened, query) = (screens || brief.readable, Query::default());
        let field = Self { analysis, corpus, brief, query, screen, headings, is_screened };
        Self { query: field.find_query(), ..field }
    }

    /// Does the same work on the known documents as if they were the ones to summarize.
    pub fn of_known<T>(&self, work: impl FnOnce(Field) -> Result<T>) -> Result<T> {
        let (input, language) = (self.analysis.input, Some(self.analysis.language));
        let known =
            Analysis::of_words(Input { documents: input.known, known: &[], language, ..input })?;
        let brief = Brief { explain: false, ..self.brief };
        work(Field::new(&Space::new(&known), brief, self.is_screened, self.screen.is_some()))
    }

    pub fn count(&self, kind: TermKind) -> Result<Occurrences> {
        Occurrences::new(self.analysis, self.screen.as_deref(), kind, self.brief.annotator)
    }

    fn find_query(&self) -> Query {
        let (query, parts) = (&self.analysis.query, &self.corpus.parts);
        let unused =
            |notice| Query { description: None, matches: vec![true; self.corpus.len()], notice };
        if query.iter().all(|token| token.is(Class::STOP | Class::REQUEST)) {
            return unused(self.analysis.input.query.map(|_| Notice::QueryWithoutSubject));
        }
        let mut asked = vec![false; self.analysis.vocabulary.len()];
        query.iter().filter(|it| it.is_content()).for_each(|it| asked[it.term as usize] = true);
        let has_word = |tokens: &[Token]| tokens.iter().any(|token| asked[token.term as usize]);
        let mut matches: Vec<_> = self.sentences().map(|at| has_word(self.tokens(at))).collect();
        let mut description = query.clone();
        if !matches.contains(&true) {
            // Where only titles and headings name the subject, their documents speak for it.
            for (part, lead) in parts.iter().zip(self.leads()) {
                let headed = part.sentences.clone().any(|at| has_word(self.corpus.tokens(at)));
                if let Some(lead) = lead.filter(|_| headed || has_word(&part.title)) {
                    description.extend(self.tokens(lead));
                    matches[part.sentences.clone()].fill(true);
                }
            }
        }
        match parts.len() {
            _ if matches.contains(&true) => {
                Query { description: Some(description), matches, notice: None }
            }
            1 => unused(Some(Notice::QueryIgnored)),
            _ => unused(Some(Notice::QueryUnmatched)),
        }
    }

    pub fn sentences(&self) -> std::ops::Range<usize> {
        0..self.corpus.len()
    }

    /// Whether this is a headline, a date or a label on a line of its own.
    pub fn is_heading(&self, sentence: usize) -> bool {
        match &self.screen {
            Some(screen) => screen.fault(sentence) == Some(Fault::Heading),
            None => self.is_screened && self.headings.get(sentence) == Some(&true),
        }
    }

    /// A sentence's tokens. A heading has none; once screened, nor has a dateline or page furniture.
    pub fn tokens(&self, sentence: usize) -> &'a [Token] {
        match &self.screen {
            _ if self.is_heading(sentence) => &[],
            Some(screen) if screen.is_content(sentence) => screen.tokens(sentence),
            Some(_) => &[],
            None => self.corpus.tokens(sentence),
        }
    }

    /// A sentence's words. Once screened, those of its dateline are not among them.
    pub fn words(&self, sentence: usize) -> usize {
        match &self.screen {
            Some(screen) if screen.tokens(sentence).len() < self.corpus.tokens(sentence).len() => {
                count_words(&screen.extract(sentence).text(self.corpus))
            }
            _ => self.corpus.sentences[sentence].words,
        }
    }

    pub fn extract(&self, sentence: usize) -> Extract {
        match &self.screen {
            Some(screen) => screen.extract(sentence),
            None => Extract::whole(self.corpus, sentence),
        }
    }

    /// One row for each sentence, and then one for `extra`, if any.
    pub fn vectors(&self, extra: Option<&[Token]>) -> Vectors {
        let rows = self.sentences().map(|sentence| self.tokens(sentence)).chain(extra);
        Vectors::of_sentences(rows, self.analysis.vocabulary.len())
    }

    /// Each sentence's place in its document, from 1. Those without tokens take up no place.
    pub fn positions(&self) -> Vec<f64> {
        let mut positions = Vec::with_capacity(self.corpus.len());
        for part in &self.corpus.parts {
            let mut position = 1.0;
            for sentence in part.sentences.clone() {
                positions.push(position);
                position += f64::from(!self.tokens(sentence).is_empty());
            }
        }
        positions
    }

    /// Each document's first sentence with tokens. A heading is none, even where it may be chosen.
    pub fn leads(&self) -> impl Iterator<Item = Option<usize>> {
        let has_tokens = |&sentence: &usize| {
            !self.tokens(sentence).is_empty() && self.headings.get(sentence) != Some(&true)
        };
        self.corpus.parts.iter().map(move |part| part.sentences.clone().find(has_tokens))
    }
}

/// The papers' corpora hold only running text, so their systems never took a heading, a note, code or
/// a date line for a sentence. A date line or a byline is a short paragraph without final punctuation,
/// in a document whose words are mostly in sentences that have it.
fn labels(corpus: &Corpus) -> Vec<bool> {
    let mut headings = vec![false; corpus.len()];
    for paragraph in corpus.paragraphs().filter(|paragraph| paragraph.len() == 1) {
        headings[paragraph.start] = corpus.sentences[paragraph.start].kind == BlockKind::Paragraph
            && corpus.sentences[paragraph.start].words <= tuning::LONGEST_BARE_LINE
            && !is_terminated(corpus.text(paragraph.start));
    }
    for part in &corpus.parts {
        let words = |heading: bool| -> usize {
            let sentences = part.sentences.clone().filter(|&at| headings[at] == heading);
            sentences.map(|at| corpus.sentences[at].words).sum()
        };
        if part.document.spans.is_some() || words(true) > words(false) {
            headings[part.sentences.clone()].fill(false);
        }
    }
    for (is_label, found) in headings.iter_mut().zip(&corpus.sentences) {
        *is_label |= !found.kind.is_prose() && found.kind != BlockKind::Row;
    }
    headings
}
