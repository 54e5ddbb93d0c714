//! The bigrams that selection can cover, and where the documents have them.

use rustc_hash::FxHashMap;

use super::features::{self, Features, Tally};
use super::network::Weights;
use crate::assess::{Assessments, Kind, Salience};
use crate::offer::Offers;
use crate::text::{Class, Term, Token, distinct};
use crate::{Budget, tuning};

/// The bigrams of one task that selection could choose, and whether its references hold them.
#[derive(Clone, Debug, Default)]
pub struct Examples {
    /// Which network the examples are for.
    pub kind: Kind,
    /// Each bigram's features.
    pub features: Vec<Features>,
    /// For each bigram, the share of the references that hold it.
    pub labels: Vec<f32>,
}

/// The bigrams of some passages. Their numbers count from 0.
pub(crate) struct Concepts<'a> {
    pub assessed: &'a Assessments<'a>,
    pub salience: &'a Salience,
    pub budget: &'a Budget,
    numbers: FxHashMap<u64, u32>,
    /// The number of each term paired with itself, or `NONE`. It saves hashing the words.
    of_words: Vec<u32>,
    pub(super) tallies: Vec<Tally>,
}

const NONE: u32 = u32::MAX;

fn key(first: Term, second: Term) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

/// A sentence's bigrams. Reports of one event share words more than phrases, so for them the content
/// words follow, each paired with itself. A sentence of one word is always a concept.
fn bigrams(tokens: &[Token], kind: Kind) -> impl Iterator<Item = [Token; 2]> + '_ {
    let words = if kind == Kind::General || tokens.len() == 1 { tokens } else { &[] };
    let words = words.iter().filter(|token| token.is_content() || tokens.len() == 1);
    tokens.windows(2).map(|pair| [pair[0], pair[1]]).chain(words.map(|&word| [word, word]))
}

impl<'a> Concepts<'a> {
    pub fn new(
        assessed: &'a Assessments<'a>,
        salience: &'a Salience,
        offers: &Offers,
        budget: &'a Budget,
    ) -> Self {
        let sentences =
            offers.sentences().chain(offers.stranded.iter().copied()).map(|at| assessed.tokens(at));
        let expected = sentences.clone().map(<[Token]>::len).sum::<usize>().min(1 << 16) * 5 / 4;
        let numbers = FxHashMap::with_capacity_and_hasher(expected, Default::default());
        let (of_words, tallies) = (vec![NONE; salience.terms.len()], Vec::with_capacity(expected));
        let mut concepts = Self { assessed, salience, budget, numbers, of_words, tallies };
        sentences.flat_map(|tokens| bigrams(tokens, salience.kind)).for_each(|it| concepts.add(it));
        for row in &salience.rows {
            concepts.visit(assessed.tokens(row.sentence), |tally, second| {
                tally.count += 1;
                tally.broken += u32::from(second.is(Class::AFTER_BREAK));
                if std::mem::replace(&mut tally.last_document, row.source) != row.source {
                    tally.sources += 1;
                    tally.earliness += row.measures[1];
                }
                for (best, measure) in tally.best.iter_mut().zip(row.measures) {
                    *best = if measure > *best { measure } else { *best };
                }
            });
        }
        let (fresh, known) = (assessed.corpus, &assessed.analysis.known);
        for part in
            fresh.parts.iter().filter(|it| it.sentences.clone().any(|at| assessed.is_content(at)))
        {
            concepts.visit(&part.title, |tally, _| tally.in_title = true);
        }
        concepts.visit(&assessed.analysis.query, |tally, _| tally.in_query = true);
        for (document, part) in (fresh.parts.len() as u32..).zip(&known.parts) {
            for tokens in part.sentences.clone().map(|at| known.tokens(at)).chain([&part.title[..]])
            {
                concepts.visit(tokens, |tally, _| {
                    let last = std::mem::replace(&mut tally.last_document, document);
                    tally.known += u32::from(last != document);
                });
            }
        }
        concepts
    }

    fn features(&self) -> impl Iterator<Item = Features> {
        let task = features::of_task(self.salience, self.budget);
        self.tallies.iter().map(move |tally| features::of_concept(tally, self.salience, task))
    }

    /// The weight of each concept. One that a known document holds keeps `known_discount` of it.
    pub fn weigh(&self, weights: &Weights, known_discount: f32) -> Vec<f32> {
        let network = weights.network(self.salience.kind);
        let is_update = self.assessed.analysis.is_update();
        let is_new = |it: &Token| it.is_content() && !self.assessed.space.known.holds(it.sense);
        let weigh = |(features, tally): (Features, &Tally)| {
            let mut weight = network.chance(&features);
            weight *= if tally.is_word() { tuning::WORD_SHARE } else { 1.0 };
            weight *= if tally.known > 0 { known_discount } else { 1.0 };
            if is_update && tally.tokens.iter().any(is_new) {
                weight *= tuning::NEW_WORD;
            }
            if tally.sources > 1 && self.salience.kind == Kind::General {
                weight *= (tally.sources.min(12) as f32).powf(tuning::AGREEMENT);
            }
            weight
        };
        self.features().zip(&self.tallies).map(weigh).collect()
    }

    /// What these summaries by people teach.
    pub fn examples(&self, references: &[String]) -> Examples {
        let mut labels = vec![0.0; self.len()];
        for terms in references.iter().map(|text| self.assessed.analysis.terms_of(text)) {
            let mut held: Vec<_> =
                terms.windows(2).filter_map(|it| self.find(it[0]?, it[1]?)).collect();
            held.extend(terms.iter().filter_map(|&term| self.find(term?, term?)));
            distinct(held)
                .into_iter()
                .for_each(|at| labels[at as usize] += 1.0 / references.len() as f32);
        }
        Examples { kind: self.salience.kind, features: self.features().collect(), labels }
    }

    fn add(&mut self, tokens: [Token; 2]) {
        let number = match tokens.map(|token| token.term) {
            [first, second] if first == second => &mut self.of_words[first as usize],
            [first, second] => self.numbers.entry(key(first, second)).or_insert(NONE),
        };
        if *number == NONE {
            *number = self.tallies.len() as u32;
            self.tallies.push(Tally { tokens, last_document: u32::MAX, ..Tally::default() });
        }
    }

    /// Calls `visit` with the tally and the second token of each bigram of `tokens` that is a concept.
    #[inline]
    fn visit(&mut self, tokens: &[Token], mut visit: impl FnMut(&mut Tally, Token)) {
        bigrams(tokens, self.salience.kind).for_each(|[first, second]| {
            if let Some(concept) = self.find(first.term, second.term) {
                visit(&mut self.tallies[concept as usize], second);
            }
        });
    }

    pub fn len(&self) -> usize {
        self.tallies.len()
    }

    #[inline]
    pub fn find(&self, first: Term, second: Term) -> Option<u32> {
        if first == second {
            return Some(self.of_words[first as usize]).filter(|&number| number != NONE);
        }
        self.numbers.get(&key(first, second)).copied()
    }

    /// The concepts of a run of tokens, in order and with repeats.
    pub fn within<'t>(&'t self, tokens: &'t [Token]) -> impl Iterator<Item = u32> + 't {
        bigrams(tokens, self.salience.kind)
            .filter_map(|[first, second]| self.find(first.term, second.term))
    }
}
