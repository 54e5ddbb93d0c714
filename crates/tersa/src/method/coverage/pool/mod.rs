//! The passages of a job as a coverage problem, with what makes a summary read well priced in.

mod introductions;

use std::borrow::Cow;

use introductions::Introductions;
use rustc_hash::FxHashMap;

use crate::Budget;
use crate::analyze::{Class, Gist, Language, Term, Token};
use crate::candidates::{Fault, Passage};
use crate::select::{Choice, Item};
use crate::update::Revision;
use crate::weigh::{Evidence, Kind};

/// Opening with a lead sentence is worth this many average words of a good sentence.
const SCENE_WORDS: f32 = 6.0;
/// A word of the query is worth up to this many.
const QUERY_WORDS: f32 = 4.0;
/// In an update, a revised figure is worth this many.
const REVISION_WORDS: f32 = 6.0;
/// A revised count of the dead is worth this many.
const TOLL_WORDS: f32 = 24.0;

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
    /// The numbers in it, if it tells of deaths.
    tolls: Vec<Term>,
    /// Whether it opens its document.
    is_lead: bool,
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
            pool.reward_query_words();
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
        let tokens = || runs.iter().copied().flatten();
        let killed = self.evidence.job.analysis.vocabulary.term("kill");
        let numbers = tokens().filter(|token| token.is(Class::NUMBER)).map(|token| token.sense);
        let tolls = if tokens().any(|token| Some(token.sense) == killed) {
            numbers.collect()
        } else {
            Vec::new()
        };
        let is_lead = (self.evidence.job.analysis.fresh.part(passage.sentence()).sentences.start
            ..passage.sentence())
            .rev()
            .all(|before| screen.fault(before) >= Some(Fault::Fragment));
        self.offers.push(Offer { passage, gists, tolls, is_lead });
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

        // Advice may say "you"; a report that does is selling something.
        let personal =
            if self.evidence.focused { Class::I_OR_WE } else { Class::I_OR_WE | Class::YOU };
        if tokens.iter().any(|token| token.is(personal) && !token.is(Class::QUOTED)) {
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
            share *= if tokens.len() < 7 { 0.6 } else { 0.85 };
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
        let is_update = self.evidence.job.analysis.is_update();
        let revision =
            self.add_concept(if is_update { REVISION_WORDS * self.word_worth } else { 0.0 });
        let toll = self.add_concept(TOLL_WORDS * self.word_worth);
        let focused = self.evidence.focused;
        // An answer or an update has better uses for its words than a scene that the reader knows.
        let wants_scene = !focused && !is_update;
        let revisions: Vec<_> =
            (0..self.offers.len()).map(|offer| self.revision(offer).filter(|_| !focused)).collect();
        let tolls = scenes
            .iter()
            .zip(&revisions)
            .filter(|(_, revision)| **revision == Some(Revision::Toll));
        let best_toll = tolls.map(|(&scene, _)| scene).fold(0.0, f32::max);
        for ((item, value), revised) in self.items.iter_mut().zip(scenes).zip(revisions) {
            item.concepts.extend((value > 0.5 * best && wants_scene).then_some(scene));
            item.concepts.extend((value > 0.85 * best && wants_scene).then_some(opening));
            match revised {
                // The report that leads with the new toll tells it better than one that mentions it.
                Some(Revision::Toll) if value >= 0.7 * best_toll => item.concepts.push(toll),
                Some(_) => item.concepts.push(revision),
                None => {}
            }
        }
    }

    /// An answer should speak of all that the question names, and of its rarest words first.
    fn reward_query_words(&mut self) {
        let Evidence { screen, query_words, .. } = self.evidence;
        let mut concepts = FxHashMap::default();
        for &(term, rarity) in query_words {
            concepts.insert(term, self.add_concept(QUERY_WORDS * rarity * self.word_worth));
        }
        for (offer, item) in
            self.offers.iter().zip(&mut self.items).filter(|_| !concepts.is_empty())
        {
            let tokens = offer.passage.sentences().flat_map(|sentence| screen.tokens(sentence));
            for concept in tokens.filter_map(|token| concepts.get(&token.term)) {
                if !item.concepts.contains(concept) {
                    item.concepts.push(*concept);
                }
            }
        }
    }

    /// A summary that is a little short reads better than one padded with whatever fits.
    fn drop_filler(&mut self) {
        for offer in 0..self.offers.len() {
            if self.worth(offer) < FILLER_SHARE * self.word_worth && self.revision(offer).is_none()
            {
                self.items[offer].concepts.clear();
                self.items[offer].penalty = 0.0;
            }
        }
    }

    fn scene(&self, offer: usize) -> f32 {
        let scene =
            self.evidence.signals.sets_the_scene(self.offers[offer].passage.extracts[0].sentence);
        if self.evidence.focused {
            let tokens =
                self.evidence.screen.tokens(self.offers[offer].passage.extracts[0].sentence);
            let held = self
                .evidence
                .query_words
                .iter()
                .take(32)
                .filter(|(term, _)| tokens.iter().any(|token| token.term == *term));
            return scene * (0.2 + held.map(|(_, rarity)| rarity).sum::<f32>());
        }
        if self.revision(offer) == Some(Revision::Toll) { 1.3 * scene } else { scene }
    }

    fn revision(&self, offer: usize) -> Option<Revision> {
        self.offers[offer]
            .passage
            .sentences()
            .filter_map(|sentence| self.evidence.screen.revision(sentence))
            .max()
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
        let is_block =
            |offer: usize| self.evidence.job.analysis.fresh.sentences[sentence(offer)].whole;
        // Rows of a table and lines of code share most of their words, and differ in what matters.
        if is_block(one) || is_block(other) {
            return self.offers[one]
                .passage
                .sentences()
                .any(|ours| self.offers[other].passage.sentences().any(|theirs| ours == theirs));
        }
        let day = |offer: usize| {
            self.evidence
                .job
                .analysis
                .fresh
                .part(sentence(offer))
                .document
                .date
                .map(|date| date.day())
        };
        let (ours, theirs) = (&self.offers[one], &self.offers[other]);
        let pairs = || {
            ours.gists.iter().flat_map(|gist| theirs.gists.iter().map(move |other| (gist, other)))
        };
        // The reports of one day open with the same fact, however they word it.
        let alike = |(a, b): (&Gist, &Gist)| {
            a.shared(b) >= 4 && a.shared(b) * 5 >= a.len().min(b.len()) * 2
        };
        pairs().any(|(a, b)| a.says_the_same(b))
            || ours.is_lead && theirs.is_lead && day(one) == day(other) && pairs().any(alike)
            || ours.tolls.iter().any(|toll| theirs.tolls.contains(toll))
                && pairs().any(|(a, b)| a.shared(b) >= 3)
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
