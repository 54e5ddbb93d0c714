//! The passages of a job as a coverage problem, with what makes a summary read well priced in.

use crate::Budget;
use crate::analyze::{Class, Gist, Token};
use crate::candidates::Passage;
use crate::select::{Choice, Item, cover};
use crate::weigh::Evidence;

/// Opening with a lead sentence is worth this many average words of a good sentence.
const SCENE_WORDS: f32 = 6.0;
/// A revised figure is worth this many.
const REVISION_WORDS: f32 = 12.0;

/// One way to spend a part of the budget.
pub(crate) struct Offer {
    pub passage: Passage,
    /// One for each of its sentences.
    gists: Vec<Gist>,
}

/// What selection chooses among. `offers` and `items` run in parallel.
pub(crate) struct Pool<'a> {
    pub evidence: &'a Evidence<'a>,
    pub offers: Vec<Offer>,
    pub items: Vec<Item>,
    /// The weights of the bigrams, and then of any other concepts.
    pub weights: Vec<f32>,
    /// The weight per word of a sentence that is good enough to be chosen.
    pub word_worth: f32,
    /// The budget holds the whole text.
    all_fits: bool,
}

impl<'a> Pool<'a> {
    pub fn new(evidence: &'a Evidence<'a>, weights: Vec<f32>) -> Self {
        let all_fits = evidence.screen.all_fits();
        let mut pool = Self {
            evidence,
            offers: Vec::new(),
            items: Vec::new(),
            weights,
            word_worth: 0.0,
            all_fits,
        };
        for passage in &evidence.passages {
            let runs: Vec<_> =
                passage.sentences().map(|sentence| evidence.screen.tokens(sentence)).collect();
            pool.add(passage.clone(), &runs);
        }
        let mut worths: Vec<f32> = (0..pool.items.len()).map(|item| pool.worth(item)).collect();
        worths.sort_unstable_by(|a, b| b.total_cmp(a));
        pool.word_worth = worths.get(worths.len().min(20) / 4).copied().unwrap_or(0.0);
        if !all_fits {
            pool.reward_scene_and_revisions();
        }
        pool
    }

    /// Offers a passage that holds the bigrams of these runs of tokens. Gives the offer's index.
    pub fn add(&mut self, passage: Passage, runs: &[&[Token]]) -> usize {
        let screen = &self.evidence.screen;
        let mut concepts = Vec::with_capacity(runs.iter().map(|run| run.len()).sum::<usize>() + 2);
        runs.iter().for_each(|run| concepts.extend(self.evidence.concepts.within(run)));
        concepts.sort_unstable();
        concepts.dedup();
        let weight: f32 = concepts.iter().map(|&concept| self.weights[concept as usize]).sum();
        let penalty = if self.all_fits { 0.0 } else { weight * (1.0 - self.readability(&passage)) };
        self.items.push(Item { cost: passage.cost, concepts, penalty });
        let gists = passage.sentences().map(|sentence| Gist::of(screen.tokens(sentence))).collect();
        self.offers.push(Offer { passage, gists });
        self.offers.len() - 1
    }

    /// Adds a concept that is no bigram, such as "sets the scene", and gives its number.
    pub fn add_concept(&mut self, weight: f32) -> u32 {
        self.weights.push(weight);
        self.weights.len() as u32 - 1
    }

    /// The share of its weight that a passage keeps, given what makes it read less well.
    fn readability(&self, passage: &Passage) -> f32 {
        let (job, screen) = (self.evidence.job, &self.evidence.screen);
        let tokens = screen.tokens(passage.extracts[0].sentence);
        let mut share = 1.0;
        if tokens[0].is(Class::QUOTED) {
            share *= 0.85;
        }
        if tokens.iter().any(|token| token.is(Class::I_OR_WE) && !token.is(Class::QUOTED)) {
            share *= 0.8;
        }
        if tokens.iter().take(8).any(|token| job.analysis.vocabulary.stem(token.term) == "also") {
            share *= 0.85;
        }
        if tokens.len() < 9 {
            share *= 0.85;
        }
        // When only sentences are counted, length is free, and the longest would always win.
        if matches!(job.settings.budget, Budget::Sentences(_)) && tokens.len() > 30 {
            share *= 30.0 / tokens.len() as f32;
        }
        share
    }

    fn reward_scene_and_revisions(&mut self) {
        let scenes: Vec<f32> = (0..self.offers.len()).map(|offer| self.scene(offer)).collect();
        let best = scenes.iter().copied().fold(0.0, f32::max);
        let scene = self.add_concept(SCENE_WORDS * self.word_worth);
        // A second concept for the first revision only, so that many cannot crowd the rest out.
        let revision = self.add_concept(REVISION_WORDS * self.word_worth);
        let is_update = self.evidence.job.analysis.is_update();
        for ((offer, item), value) in self.offers.iter().zip(&mut self.items).zip(scenes) {
            if value > 0.5 * best && !is_update {
                item.concepts.push(scene);
            }
            if offer.passage.sentences().any(|sentence| self.evidence.screen.revises(sentence)) {
                item.concepts.push(revision);
            }
        }
    }

    fn scene(&self, offer: usize) -> f32 {
        self.evidence.signals.sets_the_scene(self.offers[offer].passage.extracts[0].sentence)
    }

    /// The weight of an offer's bigrams, per word.
    pub fn worth(&self, offer: usize) -> f32 {
        let bigrams = self.items[offer]
            .concepts
            .iter()
            .filter(|&&concept| (concept as usize) < self.evidence.concepts.len());
        let words: usize = self.offers[offer]
            .passage
            .sentences()
            .map(|sentence| self.evidence.screen.tokens(sentence).len())
            .sum();
        (bigrams.map(|&concept| self.weights[concept as usize]).sum::<f32>()
            - self.items[offer].penalty)
            / words as f32
    }

    /// Whether two offers share a sentence, or have sentences that say the same.
    pub fn clash(&self, one: usize, other: usize) -> bool {
        let theirs = &self.offers[other].gists;
        self.offers[one]
            .gists
            .iter()
            .any(|ours| theirs.iter().any(|theirs| ours.says_the_same(theirs)))
    }

    /// The offers that make the best summary.
    pub fn choose(&self) -> Vec<usize> {
        cover(&self.items, &self.weights, self.evidence.job.settings.budget.room(), |a, b| {
            self.clash(a, b)
        })
    }

    /// An offer's worth as a share of the best one's.
    pub fn scores(&self) -> Vec<f32> {
        let worths: Vec<f32> = (0..self.offers.len()).map(|offer| self.worth(offer)).collect();
        let best = worths.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        worths.into_iter().map(|worth| (worth / best * 1000.0).round() / 1000.0).collect()
    }

    pub fn choices(&self, chosen: &[usize]) -> Vec<Choice> {
        let scores = self.scores();
        chosen
            .iter()
            .map(|&offer| Choice {
                passage: self.offers[offer].passage.clone(),
                score: scores[offer],
            })
            .collect()
    }

    /// The sentence of the chosen passage that should come first: the earliest of those that set
    /// the scene about as well as any, and that no chosen sentence precedes in its own document.
    pub fn opener(&self, chosen: &[usize]) -> Option<usize> {
        let corpus = &self.evidence.job.analysis.fresh;
        let mut chosen: Vec<_> = chosen
            .iter()
            .map(|&offer| (self.offers[offer].passage.sentence(), self.scene(offer)))
            .collect();
        chosen.sort_by_key(|&(sentence, _)| sentence);
        chosen.dedup_by_key(|(sentence, _)| corpus.sentences[*sentence].document);
        let best = chosen.iter().map(|&(_, scene)| scene).fold(0.0, f32::max);
        let places = corpus.chronology();
        let good = chosen
            .into_iter()
            .filter(|&(_, scene)| scene >= 0.7 * best)
            .map(|(sentence, _)| sentence);
        good.min_by_key(|&sentence| places[corpus.sentences[sentence].document])
            .filter(|_| !self.all_fits)
    }
}
