//! The offers as a coverage problem.

use super::Concepts;
use super::style::{readability, staleness};
use crate::assess::{Assessments, Change, Fault, Kind, Salience, strays};
use crate::offer::{Form, Offers, Passage};
use crate::similar::Claim;
use crate::text::Token;
use crate::{Budget, tuning};

/// Something that can be chosen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    /// At least 1.
    pub cost: usize,
    /// Indices into the weights, each at most once.
    pub concepts: Vec<u32>,
    /// Taken off its gain, whatever else is chosen.
    pub penalty: f32,
}

/// `passages`, `claims` and `items` run in parallel: the offers, and then any edited forms.
pub(crate) struct Objective<'a> {
    pub assessed: &'a Assessments<'a>,
    pub salience: &'a Salience,
    pub offers: &'a Offers,
    pub concepts: &'a Concepts<'a>,
    pub budget: &'a Budget,
    pub passages: Vec<&'a Passage>,
    claims: Vec<Claim<'a>>,
    pub items: Vec<Item>,
    /// The weights of the bigrams, and then of any other concepts.
    pub weights: Vec<f32>,
    /// The weight per word of a sentence that is good enough to be chosen.
    pub word_worth: f32,
    /// For each document, whether it is a scrap that has nothing to do with the others.
    strays: Vec<bool>,
    last_taker: Vec<u32>,
}

impl<'a> Objective<'a> {
    pub fn new(offers: &'a Offers, concepts: &'a Concepts<'a>, weights: Vec<f32>) -> Self {
        let &Concepts { assessed, salience, budget, .. } = concepts;
        let (count, last_taker) = (offers.passages.len(), vec![u32::MAX; weights.len()]);
        let (claims, items) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (passages, strays) = (Vec::with_capacity(count), strays(assessed.analysis));
        let mut objective = Self {
            assessed,
            salience,
            offers,
            concepts,
            budget,
            passages,
            claims,
            items,
            weights,
            word_worth: 0.0,
            strays,
            last_taker,
        };
        offers.passages.iter().for_each(|passage| objective.add(passage, None));
        let mut worths: Vec<f32> = (0..count).map(|item| objective.worth(item)).collect();
        worths.sort_unstable_by(|a, b| b.total_cmp(a));
        objective.word_worth =
            worths.get((count / 4).min(tuning::GOOD_RANK)).copied().unwrap_or(0.0);
        objective
    }

    /// With edited forms as more items. Each clashes with its original, and plays the same roles.
    pub fn with_forms(mut self, forms: &'a [Form]) -> Self {
        for Form { passage, tokens, original } in forms {
            self.add(passage, Some(tokens));
            let (item, earlier) = self.items.split_last_mut().expect("one was just added");
            item.penalty +=
                passage.extracts[0].edits.len() as f32 * tuning::EDIT_WORDS * self.word_worth;
            let Some(original) = original.map(|original| &mut earlier[original]) else { continue };
            item.concepts
                .extend(original.concepts.iter().filter(|&&it| it as usize >= self.concepts.len()));
            // Any word that is cut may be the one that was asked for.
            if self.assessed.likelihood(passage.sentence()) > 0.0 {
                let roles =
                    original.concepts.iter().filter(|&&it| it as usize >= self.concepts.len());
                let kept =
                    tokens.len() as f32 / self.assessed.tokens(passage.sentence()).len() as f32;
                item.penalty +=
                    roles.map(|&it| self.weights[it as usize]).sum::<f32>() * (1.0 - kept).max(0.0);
            }
            // A sentence that leans was offered by itself only for lack of anything better.
            if self.offers.leans(passage.sentence()) && item.cost <= self.budget.room() {
                original.cost = usize::MAX;
            }
        }
        self
    }

    fn add(&mut self, passage: &'a Passage, edited: Option<&[Token]>) {
        let sentences: Vec<_> = passage.sentences().map(|at| self.assessed.tokens(at)).collect();
        let printed = if edited.is_some() { edited.as_slice() } else { &sentences };
        let mut concepts =
            Vec::with_capacity(printed.iter().map(|run| run.len()).sum::<usize>() + 2);
        printed.iter().for_each(|run| concepts.extend(self.concepts.within(run)));
        // Each concept once: the mark says which item took it last.
        let item = self.items.len() as u32;
        concepts.retain(|&at| std::mem::replace(&mut self.last_taker[at as usize], item) != item);
        let is_stray = self.strays[self.assessed.corpus.sentences[passage.sentence()].document];
        let is_point = passage.sentences().any(|at| self.offers.change(at).point.is_some());
        let stale = if is_point { 0.0 } else { staleness(self.concepts, printed) };
        let kept = readability(self.concepts, passage, is_stray) - stale;
        let lost = if self.offers.all_fits { 0.0 } else { 1.0 - kept.max(tuning::KEPT_AT_LEAST) };
        let penalty = self.weight(concepts.iter().copied()) * lost;
        self.items.push(Item { cost: passage.cost, concepts, penalty });

        let part = self.assessed.corpus.part(passage.sentence());
        let mut before = (part.sentences.start..passage.sentence()).rev();
        let is_lead = before.all(|at| self.offers.faults[at] >= Some(Fault::Fragment));
        let lead_of = is_lead.then(|| part.document.date.map(|date| date.day()));
        self.claims.push(Claim::new(
            self.assessed.analysis,
            &sentences[passage.leads..],
            &printed[passage.leads..],
            lead_of,
        ));
        self.passages.push(passage);
    }

    /// Adds a concept that is no bigram, such as "sets the scene", and gives its number.
    pub(super) fn add_concept(&mut self, weight: f32) -> u32 {
        self.weights.push(weight);
        self.weights.len() as u32 - 1
    }

    pub(super) fn weight(&self, concepts: impl Iterator<Item = u32>) -> f32 {
        concepts.map(|concept| self.weights[concept as usize]).sum()
    }

    /// The weight of an item's bigrams, per word.
    pub fn worth(&self, item: usize) -> f32 {
        let Item { concepts, penalty, .. } = &self.items[item];
        let bigrams = concepts.iter().copied().filter(|&at| (at as usize) < self.concepts.len());
        (self.weight(bigrams) - penalty) / self.length(item) as f32
    }

    /// The number of tokens in an item's sentences.
    pub fn length(&self, item: usize) -> usize {
        self.passages[item].sentences().map(|at| self.assessed.tokens(at).len()).sum()
    }

    /// What turns a worth into a score: its share of the best item's.
    pub(super) fn scale(&self) -> impl Fn(f32) -> f32 + use<> {
        let best =
            (0..self.items.len()).map(|item| self.worth(item)).fold(f32::MIN_POSITIVE, f32::max);
        move |worth| (worth / best * 1000.0).round() / 1000.0
    }

    /// What gives an item its score.
    pub fn scores(&self) -> impl Fn(usize) -> f32 {
        let scale = self.scale();
        move |item| {
            self.answer_score(self.passages[item].sentences())
                .unwrap_or_else(|| scale(self.worth(item)))
        }
    }

    /// What each of an item's sentences changes.
    pub(super) fn changes(&self, item: usize) -> impl Iterator<Item = Change> {
        self.passages[item].sentences().map(|at| self.offers.change(at))
    }

    pub fn is_focused(&self) -> bool {
        self.assessed.relevance.is_some()
    }

    /// Whether two items share a sentence, or have sentences that say the same.
    pub fn clash(&self, one: usize, other: usize) -> bool {
        let [ours, theirs] = [one, other].map(|item| self.passages[item]);
        let [a, b] =
            [ours, theirs].map(|passage| &self.assessed.corpus.sentences[passage.sentence()]);
        if ours.body().any(|at| theirs.holds(at)) || theirs.body().any(|at| ours.holds(at)) {
            return true;
        }
        // A list is not refused for one item that repeats something.
        if [ours, theirs].iter().any(|it| it.extracts.len() - it.leads > tuning::LONGEST_PASSAGE) {
            return false;
        }
        // Rows, code and the items of one list share most of their words, and differ in what matters.
        let corpus = self.assessed.corpus;
        let are_items = a.depth > 0
            && b.depth > 0
            && ours.leads > 0
            && corpus.under(ours.sentence()) == corpus.under(theirs.sentence());
        if !a.kind.is_prose() || !b.kind.is_prose() || are_items {
            return corpus.text(ours.sentence()) == corpus.text(theirs.sentence());
        }
        // Twins say different things, and one who asks wants to know of each subject or speaker.
        let [one_last, other_last] = [ours.sentence(), theirs.sentence()];
        let are_twins = [one_last, other_last].iter().all(|&at| self.assessed.twin(at).is_some())
            && (a.document, corpus.headings(one_last).next())
                != (b.document, corpus.headings(other_last).next());
        let is_same = || corpus.text(one_last) == corpus.text(other_last);
        let are_voices =
            corpus.block(one_last).speaker != corpus.block(other_last).speaker && a.kind == b.kind;
        if are_twins && (self.is_focused() || !is_same())
            || are_voices && self.is_focused() && is_same()
        {
            return false;
        }
        let are_reports = self.salience.kind == Kind::General && a.document != b.document;
        let mut alike =
            self.claims[one].overlaps(&self.claims[other], are_reports, self.is_focused());
        alike.any(|(at, other)| {
            self.assessed.are_one_fact(
                ours.extracts[ours.leads + at].sentence,
                theirs.extracts[theirs.leads + other].sentence,
            )
        })
    }
}
