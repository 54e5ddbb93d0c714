//! The passages of a job as a coverage problem, with what makes a summary read well priced in.

mod introductions;

use std::borrow::Cow;

use introductions::Introductions;

use crate::Budget;
use crate::analyze::{Class, Gist, Language, Token};
use crate::candidates::Passage;
use crate::select::{Choice, Item};
use crate::update::Revision;
use crate::weigh::{Evidence, Kind};

/// Opening with a lead sentence is worth this many average words of a good sentence.
const SCENE_WORDS: f32 = 6.0;
/// A revised figure is worth this many.
const REVISION_WORDS: f32 = 12.0;

/// A sentence worth less than this share of a good one, word for word, is filler.
const FILLER_SHARE: f32 = 0.2;

/// A sentence loses this share of its worth when it speaks of someone whom no other introduces.
const PUZZLING_SHARE: f32 = 0.4;
/// How many times selection runs again to be rid of such sentences.
const RETRIES: usize = 2;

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
            pool.drop_filler();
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
        let kept = (self.readability(&passage) - self.staleness(runs)).max(0.1);
        let penalty = if self.all_fits { 0.0 } else { weight * (1.0 - kept) };
        self.items.push(Item { cost: passage.cost, concepts, penalty });
        let gists = passage.sentences().map(|sentence| Gist::of(screen.tokens(sentence))).collect();
        self.offers.push(Offer { passage, gists });
        self.offers.len() - 1
    }

    /// The share of a passage's word triples whose two bigrams the known documents both hold.
    fn staleness(&self, runs: &[&[Token]]) -> f32 {
        if !self.evidence.job.analysis.is_update() {
            return 0.0;
        }
        let concepts = &self.evidence.concepts;
        let is_known = |pair: &[Token]| {
            concepts
                .find(pair[0].term, pair[1].term)
                .is_some_and(|concept| concepts.tallies[concept as usize].known > 0)
        };
        let known: Vec<_> = runs.iter().flat_map(|run| run.windows(2)).map(is_known).collect();
        known.windows(2).filter(|pair| pair[0] && pair[1]).count() as f32
            / known.len().max(1) as f32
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

        if tokens.iter().any(|token| token.is(Class::I_OR_WE) && !token.is(Class::QUOTED)) {
            share *= 0.8;
        }
        if tokens.iter().take(8).any(|token| job.analysis.vocabulary.stem(token.term) == "also") {
            share *= 0.85;
        }
        // A paragraph of one sentence in the present tense that names a day is often a caption.
        let sentence = &job.analysis.fresh.sentences[passage.extracts[0].sentence];
        let tensed = sentence.classes.intersects(Class::PAST | Class::AUXILIARY | Class::SPEECH);
        if sentence.opens_paragraph && !tensed && sentence.classes.contains(Class::RELATIVE_DAY) {
            share *= 0.5;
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
        let opening = self.add_concept(SCENE_WORDS * self.word_worth);
        // One concept for all tolls and one for all other figures, so that they cannot crowd out the rest.
        let revision = self.add_concept(REVISION_WORDS * self.word_worth);
        let toll = self.add_concept(2.0 * REVISION_WORDS * self.word_worth);
        let screen = &self.evidence.screen;
        // An answer or an update has better uses for its words than a scene that the reader knows.
        let wants_scene = !self.evidence.focused && !self.evidence.job.analysis.is_update();
        for ((offer, item), value) in self.offers.iter().zip(&mut self.items).zip(scenes) {
            item.concepts.extend((value > 0.5 * best && wants_scene).then_some(scene));
            item.concepts.extend((value > 0.85 * best && wants_scene).then_some(opening));
            match offer.passage.sentences().filter_map(|sentence| screen.revision(sentence)).max() {
                Some(Revision::Toll) => item.concepts.push(toll),
                Some(Revision::Figure) => item.concepts.push(revision),
                None => {}
            }
        }
    }

    /// A summary that is a little short reads better than one padded with whatever fits.
    fn drop_filler(&mut self) {
        for offer in 0..self.offers.len() {
            let is_news = self.offers[offer]
                .passage
                .sentences()
                .any(|sentence| self.evidence.screen.revises(sentence));
            if self.worth(offer) < FILLER_SHARE * self.word_worth && !is_news {
                self.items[offer].concepts.clear();
                self.items[offer].penalty = 0.0;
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

        (bigrams.map(|&concept| self.weights[concept as usize]).sum::<f32>()
            - self.items[offer].penalty)
            / self.length(offer) as f32
    }

    /// Whether two offers share a sentence, or have sentences that say the same.
    pub fn clash(&self, one: usize, other: usize) -> bool {
        let sentence = |offer: usize| self.offers[offer].passage.sentence();
        let is_block = |offer: usize| self.evidence.job.analysis.fresh.sentences[sentence(offer)].whole;
        // Rows of a table and lines of code share most of their words, and differ in what matters.
        if is_block(one) || is_block(other) {
            return self.offers[one].passage.sentences().any(|ours| self.offers[other].passage.sentences().any(|theirs| ours == theirs));
        }
        let theirs = &self.offers[other].gists;
        self.offers[one]
            .gists
            .iter()
            .any(|ours| theirs.iter().any(|theirs| ours.says_the_same(theirs)))
    }

    /// The offers that make the best summary.
    pub fn choose(&self) -> Vec<usize> {
        let mut chosen = self.solve(&self.items);
        if self.all_fits || self.evidence.job.analysis.language != Language::ENGLISH {
            return chosen;
        }
        let introductions = Introductions::new(self.evidence);
        let mut items = Cow::from(&self.items);
        let mut marked = vec![false; self.items.len()];
        for _ in 0..RETRIES {
            let reading = self.in_order(&chosen);
            let sentences =
                reading.iter().flat_map(|&offer| self.offers[offer].passage.sentences());
            let told = introductions.told_by(sentences);
            let puzzles = |offer: usize| {
                introductions.puzzles(self.offers[offer].passage.extracts[0].sentence, &told)
            };
            if !chosen.iter().any(|&offer| !marked[offer] && puzzles(offer)) {
                break;
            }
            for offer in (0..self.offers.len()).filter(|&offer| puzzles(offer)) {
                if !std::mem::replace(&mut marked[offer], true) {
                    items.to_mut()[offer].penalty +=
                        PUZZLING_SHARE * self.worth(offer) * self.length(offer) as f32;
                }
            }
            chosen = self.solve(&items);
        }
        chosen
    }

    fn solve(&self, items: &[Item]) -> Vec<usize> {
        // The answers to a question all name its subject, so there a repeat says less.
        let repeats = if self.evidence.kind == Kind::Focused { 0.4 } else { 1.0 };
        Item::cover_with_repeats(
            items,
            &self.weights,
            repeats,
            self.evidence.job.settings.budget.room(),
            |a, b| self.clash(a, b),
        )
    }

    /// The number of tokens in an offer's sentences.
    fn length(&self, offer: usize) -> usize {
        self.offers[offer]
            .passage
            .sentences()
            .map(|sentence| self.evidence.screen.tokens(sentence).len())
            .sum()
    }

    /// Chosen offers in the order in which they would be read.
    fn in_order(&self, chosen: &[usize]) -> Vec<usize> {
        let corpus = &self.evidence.job.analysis.fresh;
        let (opener, places) = (self.opener(chosen), corpus.chronology());
        let mut ordered = chosen.to_vec();
        ordered.sort_by_key(|&offer| {
            let sentence = self.offers[offer].passage.sentence();
            (Some(sentence) != opener, places[corpus.sentences[sentence].document], sentence)
        });
        ordered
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
            .filter(|&(_, scene)| scene >= 0.9 * best)
            .map(|(sentence, _)| sentence);
        good.min_by_key(|&sentence| places[corpus.sentences[sentence].document])
            .filter(|_| !self.all_fits)
    }
}
