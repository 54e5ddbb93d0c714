//! `icsi`: Gillick and Favre, *A Scalable Global Model for Summarization* (2009).
//!
//! Concepts are stemmed bigrams that are not two stop words. Each weighs the number of documents
//! that have it, and the summary is the set of sentences that covers the most weight.

use rustc_hash::FxHashMap;

use super::parameters::parameters;
use super::toolkit::{Draft, Effort, Field, MOST_WORDS, Program};
use crate::Error;
use crate::select::Selection;
use crate::summarizer::Job;

parameters! {
    /// The parameters of the `icsi` method.
    Icsi {
        /// The fewest documents that a bigram must be in, lowered if too few bigrams are left.
        min_documents: u32 = 3, 1..=1_000_000;
        /// The fewest words that a sentence may have.
        min_words: usize = 10, 0..=MOST_WORDS;
        /// The most sentences that the solver chooses among.
        shortlist: usize = 500, 1..=5000;
        /// The most nodes that the solver searches before it gives the best that it has found.
        nodes: u64 = 1000, 0..=1_000_000_000;
    }
}

impl Icsi {
    pub(super) fn select(&self, job: &Job) -> Result<Selection, Error> {
        let field = Field::new(job);
        let notice = match field.query_notice() {
            Ok(notice) => notice,
            Err(empty) => return Ok(empty),
        };
        let focused = job.settings.query.is_some() && notice.is_none();
        let relates: Vec<_> = field.sentences().map(field.query_matcher()).collect();
        let filter = |field: &Field, sentence: usize| match () {
            () if focused && !relates[sentence] => Some("has no word of the query"),
            () if field.words(sentence) < self.min_words => Some("is too short"),
            () => None,
        };
        let mut program = bigrams(&field, |sentence| !focused || relates[sentence]);
        let eligible = field.sentences().filter(|&sentence| filter(&field, sentence).is_none());
        let least = self.least_weight(&field, &program, eligible);
        for concepts in &mut program.concepts {
            concepts.retain(|&concept| program.gains[concept as usize] >= least);
        }
        let scores = program.densities(|sentence| field.words(sentence));
        let mut draft = Draft::new(field, scores, filter)?;
        let effort = Effort { sentences: self.shortlist, nodes: self.nodes };
        let merit = if program.solve(&mut draft, effort)? {
            "is in the set that covers the most bigram weight"
        } else {
            "is in the best set found before the search reached its limit"
        };
        draft.finish(notice, merit, "adds less bigram weight than the chosen sentences")
    }

    /// `min_documents`, or the highest threshold below it that leaves sentences to fill the budget.
    /// The published value is for ten documents, and would leave nothing of two.
    fn least_weight(
        &self,
        field: &Field,
        program: &Program,
        eligible: impl Iterator<Item = usize>,
    ) -> u32 {
        let heaviest = |sentence: usize| {
            let weights = program.concepts[sentence].iter().map(|&at| program.gains[at as usize]);
            (weights.max().unwrap_or(1), field.words(sentence))
        };
        let mut sentences: Vec<_> = eligible.map(heaviest).collect();
        sentences.sort_unstable_by(|a, b| b.cmp(a));
        // Sentences that share a bigram often stand in for each other, so it takes twice the budget.
        let mut wanted = field.job.settings.budget.approximate_words().saturating_mul(2);
        let last = sentences.into_iter().find(|&(_, words)| {
            wanted = wanted.saturating_sub(words);
            wanted == 0
        });
        last.map_or(1, |(weight, _)| weight.min(self.min_documents))
    }
}

/// The bigrams of the sentences that `count`, weighed by document frequency. In a single document
/// every bigram would weigh 1, so there each sentence counts as a document.
fn bigrams(field: &Field, counts: impl Fn(usize) -> bool) -> Program {
    let single = field.leads().flatten().count() == 1;
    let mut numbers = FxHashMap::default();
    let (mut gains, mut last_seen) = (Vec::new(), Vec::new());
    let mut concepts = vec![Vec::new(); field.corpus.len()];
    for sentence in field.sentences().filter(|&sentence| counts(sentence)) {
        let source = if single { sentence } else { field.corpus.sentences[sentence].document };
        let pairs = field.tokens(sentence).windows(2);
        for pair in pairs.filter(|pair| pair[0].is_content() || pair[1].is_content()) {
            let concept = *numbers.entry((pair[0].term, pair[1].term)).or_insert_with(|| {
                gains.push(0);
                last_seen.push(usize::MAX);
                gains.len() - 1
            });
            gains[concept] +=
                u32::from(std::mem::replace(&mut last_seen[concept], source) != source);
            concepts[sentence].push(concept as u32);
        }
    }
    Program { concepts, gains, repeats: 1 }
}
