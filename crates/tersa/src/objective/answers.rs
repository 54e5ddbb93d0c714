//! What a passage is worth for its chance of answering the query.

use super::Objective;
use crate::{BlockKind, Layout, tuning};

impl Objective<'_> {
    /// The narrower the question, the more its answer outweighs the bigrams.
    pub(super) fn reward_answers(&mut self) {
        let (assessed, Some(estimate)) = (self.assessed, self.assessed.estimate()) else { return };
        let (narrowness, word) =
            (estimate.narrowness, self.word_worth.max(tuning::LEAST_WORD_WORTH));
        let budget = self.budget.approximate_words().min(tuning::LONGEST_POINT) as f32 * word;
        let whole =
            tuning::ANSWER_BUDGETS * budget * (narrowness - 0.5).max(0.0) / (1.01 - narrowness);
        // The likeliest sentence may be known, or over the budget, so the bar is set by what is offered.
        let all = Vec::from_iter(0..self.items.len());
        let stops = narrowness >= tuning::NARROW && assessed.analysis.input.layout == Layout::Prose;
        let best =
            self.answer(&all).filter(|_| stops).map(|it| (self.document(it), self.likelihood(it)));
        // The weights of bigrams know nothing of speech, so there a sentence earns by its share. Those
        // of its neighbours count too, since speech is understood only in runs.
        let spoken = |at: usize| {
            let [before, own, after] =
                [at.wrapping_sub(1), at, at + 1].map(|it| estimate.of(it).share);
            let words = assessed.tokens(at).len().saturating_sub(tuning::SPOKEN_FILLER);
            let is_spoken = assessed.corpus.sentences[at].kind == BlockKind::Turn;
            f32::from(is_spoken) * (before + own + after) * words as f32
        };
        for item in all {
            let (likelihood, spoken) =
                (self.likelihood(item), self.passages[item].body().map(spoken).sum::<f32>());
            let bar = best.map_or(0.0, |(document, best)| match document == self.document(item) {
                true => best * tuning::x("STOP", tuning::WORTH_READING),
                false => best * tuning::x("STOP2", tuning::WORTH_ANOTHER_SOURCE),
            });
            let is_filler = self.items[item].concepts.is_empty() && spoken == 0.0;
            if likelihood < bar || is_filler && likelihood < tuning::POSSIBLE_ANSWER {
                (self.items[item].concepts, self.items[item].penalty) = Default::default();
            } else {
                let concept =
                    self.add_concept(whole * likelihood + tuning::SPOKEN_ANSWER * word * spoken);
                self.items[item].concepts.push(concept);
            }
        }
    }

    pub fn document(&self, item: usize) -> usize {
        self.assessed.corpus.sentences[self.passages[item].sentence()].document
    }

    /// The chance that an item has the one fact that is wanted, if one is.
    fn likelihood(&self, item: usize) -> f32 {
        self.passages[item].sentences().map(|at| self.assessed.likelihood(at)).sum()
    }

    /// The chosen item with the sentence that most likely has that fact.
    pub fn answer(&self, chosen: &[usize]) -> Option<usize> {
        let sentences = |&item: &usize| {
            self.passages[item].sentences().map(move |at| (self.assessed.likelihood(at), item))
        };
        let likely = chosen.iter().flat_map(sentences).filter(|it| it.0 > 0.0);
        likely.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }
}
