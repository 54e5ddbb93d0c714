//! What a passage is worth for its chance of answering the query.

use super::Objective;
use crate::assess::answer::Estimate;
use crate::{Layout, tuning};

impl Objective<'_> {
    /// The narrower the question, the more its answer outweighs the bigrams.
    pub(super) fn reward_answers(&mut self) {
        let Some(estimate) = self.assessed.estimate() else { return };
        let (narrowness, word) =
            (estimate.narrowness, self.word_worth.max(tuning::LEAST_WORD_WORTH));
        let budget = self.budget.approximate_words().min(tuning::LONGEST_POINT) as f32 * word;
        let whole =
            tuning::ANSWER_BUDGETS * budget * (narrowness - 0.5).max(0.0) / (1.01 - narrowness);
        // The likeliest sentence may be known, or over the budget, so the bar is set by what is offered.
        let stops =
            narrowness >= tuning::NARROW && self.assessed.analysis.input.layout == Layout::Prose;
        let best = self.likeliest(0..self.items.len()).filter(|_| stops);
        let best = best.map(|item| (self.document(item), self.peak(item)));
        let [near, far] = [0.0, tuning::WORTH_ANOTHER_SOURCE].map(|it| estimate.bar().max(it));
        for item in 0..self.items.len() {
            let bar = best.map_or(0.0, |(at, best)| {
                best * if at == self.document(item) { near } else { far }
            });
            let spoken: f32 = self.passages[item].body().map(|at| self.spoken(estimate, at)).sum();
            let is_part = |at| estimate.of(at).chance >= tuning::PART_OF_ANSWER;
            let is_filler = self.items[item].concepts.is_empty() && spoken == 0.0;
            // The weights of bigrams may think little of what is surely a part of a broad answer.
            let due = f32::from(is_filler && self.passages[item].body().all(is_part))
                * tuning::FILLER_SHARE
                * self.length(item) as f32;
            let is_filler = is_filler && due == 0.0;
            if self.peak(item) < bar || is_filler && self.peak(item) < tuning::POSSIBLE_ANSWER {
                (self.items[item].concepts, self.items[item].penalty) = Default::default();
            } else {
                let likelihood: f32 = self.likelihoods(item).sum();
                let concept = self.add_concept(
                    whole * likelihood + word * (tuning::SPOKEN_ANSWER * spoken + due),
                );
                self.items[item].concepts.push(concept);
            }
        }
    }

    /// The weights of bigrams know nothing of speech, so there a sentence earns by its share of the
    /// answer. Those of its neighbours count too, since speech is understood only in runs.
    fn spoken(&self, estimate: &Estimate, at: usize) -> f32 {
        if !self.assessed.is_speech(at) {
            return 0.0;
        }
        let shares = [at.wrapping_sub(1), at, at + 1].map(|it| estimate.of(it).share);
        let words = self.assessed.tokens(at).len().saturating_sub(tuning::SPOKEN_FILLER);
        shares.iter().sum::<f32>() * words as f32
    }

    /// If one fact is wanted, how likely the best of some sentences is to have it, beside the likeliest.
    pub(super) fn answer_score(&self, sentences: impl Iterator<Item = usize>) -> Option<f32> {
        let estimate = self.assessed.estimate().filter(|it| it.is_narrow())?;
        let share = sentences.map(|at| estimate.of(at).share).fold(0.0, f32::max);
        Some((share / estimate.of(estimate.best?).share * 1000.0).round() / 1000.0)
    }

    pub fn document(&self, item: usize) -> usize {
        self.assessed.corpus.sentences[self.passages[item].sentence()].document
    }

    /// For each of an item's sentences, the chance that it has the one fact that is wanted.
    fn likelihoods(&self, item: usize) -> impl Iterator<Item = f32> {
        self.passages[item].sentences().map(|at| self.assessed.likelihood(at))
    }

    fn peak(&self, item: usize) -> f32 {
        self.likelihoods(item).fold(0.0, f32::max)
    }

    fn likeliest(&self, items: impl Iterator<Item = usize>) -> Option<usize> {
        let likely = items.map(|item| (self.peak(item), item)).filter(|it| it.0 > 0.0);
        likely.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// The chosen item to give first: of those that answer about as surely as the likeliest, the earliest.
    pub fn answer(&self, chosen: &[usize]) -> Option<usize> {
        let (best, estimate) = (self.likeliest(chosen.iter().copied())?, self.assessed.estimate()?);
        let chance = |item: usize| {
            self.passages[item].sentences().map(|at| estimate.of(at).chance).fold(0.0, f32::max)
        };
        let (corpus, [of_share, of_chance]) = (self.assessed.corpus, tuning::AS_LIKELY);
        let list = |item: usize| {
            let mut above = corpus.above(self.passages[item].sentence());
            let is_item = corpus.sentences[self.passages[item].sentence()].depth > 0;
            is_item
                .then(|| (self.document(item), above.find(|&at| corpus.sentences[at].depth == 0)))
        };
        let is_as_good = |&item: &usize| {
            let share = self.peak(item) / self.peak(best);
            share >= of_share && chance(item) >= of_chance * chance(best)
                || share >= tuning::AS_LIKELY_NEARBY && self.document(item) == self.document(best)
                // Steps keep their order.
                || list(item).is_some() && list(item) == list(best)
        };
        chosen.iter().copied().filter(is_as_good).min_by_key(|&item| self.passages[item].sentence())
    }
}
