//! Which of a question's words each sentence has, as they are or by their meaning.

use std::ops::BitOr;

use super::question::{Places, Question, places};
use crate::assess::Screen;
use crate::similar::{Direction, Meaning};
use crate::text::{Class, Language, Token, Vocabulary};
use crate::tuning;

/// What some text has of a question.
#[derive(Clone, Copy, Default)]
pub(super) struct Held {
    pub words: Places,
    pub pairs: Places,
    /// The words that it has something like, at each of the degrees of likeness.
    pub alike: [Places; tuning::LIKENESSES.len()],
}

impl BitOr for Held {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        let alike = std::array::from_fn(|at| self.alike[at] | other.alike[at]);
        Self { words: self.words | other.words, pairs: self.pairs | other.pairs, alike }
    }
}

/// A sum of word vectors, as far as its cosine with the question needs it.
#[derive(Clone, Copy, Default)]
pub(super) struct Drift {
    along: f32,
    squares: f32,
}

impl Drift {
    pub fn and(self, other: Self) -> Self {
        Self { along: self.along + other.along, squares: self.squares + other.squares }
    }

    /// The words of a text are taken to stand at right angles to each other.
    pub fn cosine(self) -> f32 {
        self.along / (self.squares + 1.0).sqrt()
    }
}

/// How a term stands to the question.
#[derive(Clone, Copy, Default)]
struct Tie {
    place: Option<u8>,
    alike: [Places; tuning::LIKENESSES.len()],
    drift: Drift,
    meaning: Option<Meaning>,
}

/// What each word and pair of the question counts for. Together they count 1.
#[derive(Default)]
pub(super) struct Scale {
    words: Vec<f32>,
    pairs: Vec<f32>,
    counted_pairs: Places,
}

impl Scale {
    fn new(mut words: Vec<f32>, mut pairs: Vec<f32>) -> Self {
        let total = words.iter().chain(&pairs).sum::<f32>().max(1e-6);
        words.iter_mut().chain(&mut pairs).for_each(|weight| *weight /= total);
        let counted_pairs =
            pairs.iter().zip(0..).fold(0, |set, it| set | Places::from(*it.0 > 0.0) << it.1);
        Self { words, pairs, counted_pairs }
    }

    fn of_words(&self, words: Places) -> f32 {
        places(words).map(|place| self.words[place]).sum()
    }

    fn of_pairs(&self, pairs: Places) -> f32 {
        places(pairs & self.counted_pairs).map(|place| self.pairs[place]).sum()
    }

    /// The share of the question that is held word for word.
    pub fn exact(&self, held: Held) -> f32 {
        self.of_words(held.words) + self.of_pairs(held.pairs)
    }

    /// The same, with a part of each word that something is only like.
    pub fn loose(&self, held: Held) -> f32 {
        let alike: f32 = held.alike.iter().map(|it| self.of_words(it & !held.words)).sum();
        self.exact(held) + alike / (held.alike.len() + 1) as f32
    }
}

pub(super) struct Matches<'a> {
    pub screen: &'a Screen<'a>,
    pub question: &'a Question<'a>,
    ties: Vec<Tie>,
    /// For each word of the question, the pairs that it opens, and those that it closes.
    ends: Vec<[Places; 2]>,
    pub sentences: Vec<(Held, Drift)>,
    pub titles: Vec<(Held, Drift)>,
    /// The subject's words by their rarity in these documents, in the language, and in both.
    pub local: Scale,
    pub general: Scale,
    pub both: Scale,
    /// All pairs by their rarity, and the words outside the subject by theirs.
    pub phrases: Scale,
    pub grammar: Scale,
    /// How much each word says, whatever the documents.
    pub specific: Vec<f32>,
    whole: Direction,
}

impl<'a> Matches<'a> {
    pub fn new(screen: &'a Screen<'a>, question: &'a Question<'a>) -> Self {
        let (corpus, analysis) = (screen.corpus, screen.analysis);
        let kin = Kin::new(&analysis.vocabulary, analysis.language, question);
        let mut ties = vec![Tie::default(); analysis.vocabulary.len()];
        let mut is_met = vec![false; ties.len()];
        let titles = corpus.parts.iter().flat_map(|it| &it.title);
        for token in corpus.all_tokens().iter().chain(titles).filter(|it| it.is_content()) {
            if !std::mem::replace(&mut is_met[token.term as usize], true) {
                ties[token.term as usize] = kin.tie(*token);
            }
        }
        question.words.iter().zip(0..).for_each(|(it, at)| ties[it.term as usize].place = Some(at));
        let mut ends = vec![[0; 2]; question.words.len()];
        for (place, &[first, second]) in question.pairs.iter().enumerate() {
            ends[usize::from(first)][0] |= 1 << place;
            ends[usize::from(second)][1] |= 1 << place;
        }
        let [local, general, both, phrases, grammar] = Default::default();
        let (sentences, titles) = Default::default();
        let mut this = Self {
            screen,
            question,
            ties,
            ends,
            sentences,
            titles,
            local,
            general,
            both,
            phrases,
            grammar,
            specific: kin.weights,
            whole: kin.whole,
        };
        this.sentences = (0..corpus.len()).map(|at| this.read(screen.tokens(at))).collect();
        this.titles = corpus.parts.iter().map(|part| this.read(&part.title)).collect();
        this.weigh();
        this
    }

    pub fn read(&self, tokens: &[Token]) -> (Held, Drift) {
        let (mut held, mut drift, mut opened) = (Held::default(), Drift::default(), 0);
        for token in tokens {
            let tie = &self.ties[token.term as usize];
            let [opens, closes] = tie.place.map_or([0; 2], |it| self.ends[usize::from(it)]);
            let words = tie.place.map_or(0, |place| 1 << place);
            held = held | Held { words, pairs: opened & closes, alike: tie.alike };
            (drift, opened) = (drift.and(tie.drift), opens);
        }
        (held, drift)
    }

    fn weigh(&mut self) {
        let general = &self.specific;
        let Question { words, pairs, subject, letters, .. } = self.question;
        let (mut of_words, mut of_pairs) = (vec![0.0f32; words.len()], vec![0.0f32; pairs.len()]);
        for (held, _) in &self.sentences {
            places(held.words).for_each(|place| of_words[place] += 1.0);
            places(held.pairs).for_each(|place| of_pairs[place] += 1.0);
        }
        // BM25's inverse frequency. What no sentence has counts as if one did.
        let all = self.sentences.len() as f32;
        let rarity = |count: f32| ((all + 1.0) / (count.max(1.0) + 0.5)).ln().max(0.05);
        // Without spaces, two letters stand in for a word.
        let is_word = |at: usize| pairs[at].iter().all(|place| letters >> place & 1 == 1);
        let scale = |set: Places, word: &dyn Fn(usize) -> f32, pair: &dyn Fn(usize) -> f32| {
            let word = |at: usize| if set >> at & 1 == 1 { word(at) } else { 0.0 };
            Scale::new((0..words.len()).map(word).collect(), (0..pairs.len()).map(pair).collect())
        };
        let local = |at: usize| rarity(of_words[at]);
        let joined = |at: usize| f32::from(is_word(at)) * rarity(of_pairs[at]);
        self.local = scale(*subject, &local, &joined);
        self.general = scale(*subject, &|at| general[at], &|at| f32::from(is_word(at)));
        self.both = scale(*subject, &|at| local(at) * general[at], &joined);
        self.phrases = scale(0, &local, &|at| rarity(of_pairs[at]));
        self.grammar = scale(!subject, &local, &|_| 0.0);
    }

    /// What a sentence's title, headings, lead-in and speaker have.
    pub fn above(&self, sentence: usize) -> Held {
        let corpus = self.screen.corpus;
        let above = corpus.above(sentence).take(tuning::HEADINGS_MATCHED);
        let title = self.titles[corpus.sentences[sentence].document].0;
        above
            .fold(title | self.read(corpus.speaker(sentence)).0, |it, at| it | self.sentences[at].0)
    }

    /// The cosine between the sum of some words' vectors and that of the question's.
    pub fn cosine(&self, tokens: &[Token]) -> f32 {
        let meanings = tokens.iter().filter_map(|it| self.ties[it.term as usize].meaning);
        Direction::of_sum(meanings.map(|it| (it, weight(Some(it))))).cosine(&self.whole)
    }

    /// How much of the question is in the name of whoever says a sentence.
    pub fn of_speaker(&self, sentence: usize) -> f32 {
        let held = self.read(self.screen.corpus.speaker(sentence)).0;
        self.general.exact(held).max(f32::from(held.pairs != 0) / 2.0)
    }

    pub fn is_asked(&self, token: &Token) -> bool {
        self.ties[token.term as usize].place.is_some()
    }

    /// The most of the question that stands close together, and the most that stands in its order.
    pub fn closeness(&self, tokens: &[Token]) -> [f32; 2] {
        let (mut near, mut run, mut best, mut seen, mut opened) = (0.0, 0.0, [0.0f32; 2], 0, 0);
        for token in tokens {
            let place = self.ties[token.term as usize].place;
            let [opens, closes] = place.map_or([0; 2], |it| self.ends[usize::from(it)]);
            let (words, pairs) = (place.map_or(0, |place| 1 << place), opened & closes);
            near = near * 0.9 + self.both.of_words(words & !seen) + self.both.of_pairs(pairs);
            run = if pairs == 0 { 0.0 } else { run + self.phrases.of_pairs(pairs) };
            (best, seen, opened) = ([best[0].max(near), best[1].max(run)], seen | words, opens);
        }
        best.map(|it| it.min(1.0))
    }
}

/// What the words of a question's subject mean.
struct Kin<'a> {
    vocabulary: &'a Vocabulary<'a>,
    is_english: bool,
    words: Vec<(Token, &'a str, Option<Direction>)>,
    /// How much each word of the question says, whatever the documents.
    weights: Vec<f32>,
    whole: Direction,
}

impl<'a> Kin<'a> {
    fn new(vocabulary: &'a Vocabulary, language: Language, question: &Question) -> Self {
        let whole = Direction::of_sum(std::iter::empty());
        let is_english = language == Language::ENGLISH;
        let mut kin =
            Self { vocabulary, is_english, words: Vec::new(), weights: Vec::new(), whole };
        for (place, &word) in question.words.iter().enumerate() {
            let stem = vocabulary.stem(word.term);
            let meaning = kin.meaning(stem);
            kin.weights.push(match is_english || word.is(Class::NUMBER) {
                true => weight(meaning),
                // Longer words are rarer.
                false => (stem.chars().count() + 2).min(9) as f32 / 9.0,
            });
            if question.subject >> place & 1 == 1 {
                kin.words.push((word, stem, direction(word, meaning)));
            }
        }
        let subject =
            kin.words.iter().filter(|it| it.2.is_some()).filter_map(|it| kin.meaning(it.1));
        kin.whole = Direction::of_sum(subject.map(|it| (it, weight(Some(it)))));
        kin
    }

    fn meaning(&self, stem: &str) -> Option<Meaning> {
        self.is_english.then(|| Meaning::of(stem))?
    }

    fn tie(&self, token: Token) -> Tie {
        let (mut tie, stem) = (Tie::default(), self.vocabulary.stem(token.term));
        let meaning = self.meaning(stem);
        let direction = direction(token, meaning);
        for (place, (word, theirs, their_direction)) in self.words.iter().enumerate() {
            let likeness = match (&direction, their_direction) {
                _ if word.sense == token.sense => 1.0,
                _ if (word.class | token.class).contains(Class::NUMBER) => 0.0,
                (Some(ours), Some(theirs)) => ours.cosine(theirs),
                // English has a good stemmer, so there it only forgives a slip at the end.
                _ => Some(shared_start(stem, theirs))
                    .filter(|&it| !self.is_english || it > 0.7)
                    .unwrap_or(0.0),
            };
            for (alike, least) in tie.alike.iter_mut().zip(tuning::LIKENESSES) {
                *alike |= Places::from(likeness >= least) << place;
            }
        }
        if let Some(direction) = direction {
            let weight = weight(meaning);
            tie.meaning = meaning;
            tie.drift =
                Drift { along: weight * direction.cosine(&self.whole), squares: weight * weight };
        }
        tie
    }
}

/// A number has none, since one is not nearly another.
fn direction(token: Token, meaning: Option<Meaning>) -> Option<Direction> {
    meaning.filter(|_| !token.is(Class::NUMBER)).map(Meaning::direction)
}

fn weight(meaning: Option<Meaning>) -> f32 {
    meaning.map_or(1.0, |it| it.rarity() * it.rarity())
}

/// The share of the longer stem that both start with. It finds the forms that a stemmer misses.
fn shared_start(one: &str, other: &str) -> f32 {
    match one.chars().zip(other.chars()).take_while(|it| it.0 == it.1).count() {
        ..4 => 0.0,
        shared => shared as f32 / one.chars().count().max(other.chars().count()) as f32,
    }
}
