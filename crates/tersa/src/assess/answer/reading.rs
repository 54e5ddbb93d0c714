//! What the networks make of one question.

use super::clues::Clues;
use super::network::{BUILT_IN, sigmoid, softmax};
use super::outside;
use super::question::Question;
use super::reranking::{reranking_clues, shortlist};
use crate::assess::Screen;
use crate::{Result, Scorer, tuning};

pub(super) struct Reading {
    pub clues: Clues,
    /// For each row of the clues, the logit of its share of the answer, and of being a part of it.
    pub ranks: Vec<f32>,
    pub odds: Vec<f32>,
    /// The chances that anything answers the question, and that it wants an account of a subject.
    pub answered: f32,
    pub breadth: f32,
}

impl Reading {
    pub fn new(screen: &Screen, question: &Question) -> Self {
        let (clues, networks) = (Clues::new(screen, question), &*BUILT_IN);
        let (ranks, odds) = networks.sentence.of_rows(&clues.rows);
        let chances = Vec::from_iter(odds.iter().copied().map(sigmoid));
        let hidden = networks.question.hidden(&clues.of_question(&softmax(&ranks), &chances));
        let [answered, breadth] = networks.question.logits(&hidden).map(sigmoid);
        Self { clues, ranks, odds, answered, breadth }
    }

    /// Has a cross-encoder score the best rows, and judges them again.
    pub fn rerank(&mut self, screen: &Screen, scorer: &dyn Scorer, hints: &[f32]) -> Result<()> {
        let rows = shortlist(&Vec::from_iter(self.ranks.iter().zip(hints).map(|it| it.0 + it.1)));
        let scores = outside::scores(
            screen,
            scorer,
            &Vec::from_iter(rows.iter().map(|&it| self.clues.sentences[it])),
        )?;
        let clues = reranking_clues(&self.clues, (&self.ranks, &self.odds), &rows, &scores);
        let ((mut ranks, mut odds), shares) =
            (BUILT_IN.reranked.of_rows(&clues), softmax(&self.ranks));
        // The network has seldom seen a cross-encoder be sure of what the clues speak against.
        for (at, score) in scores.iter().enumerate() {
            let lift = (score.min(tuning::WIDEST_SCORE) - tuning::EVEN_SCORE - odds[at]).max(0.0);
            (ranks[at], odds[at]) = (ranks[at] + lift, odds[at] + lift);
        }
        // The others keep their shares, as far as no scored sentence answers.
        let found = odds.iter().copied().map(sigmoid).fold(0.0, f32::max);
        let left = (1.0 - found * (1.0 - self.breadth)).max(1e-3).ln();
        self.ranks = Vec::from_iter(shares.iter().map(|share| share.ln() + left));
        let mass: f32 = rows.iter().map(|&row| shares[row]).sum();
        for ((&row, share), odds) in rows.iter().zip(softmax(&ranks)).zip(odds) {
            (self.ranks[row], self.odds[row]) = ((share * mass).ln(), odds);
        }
        self.answered = self.answered.max(found * found);
        // One sentence that stands far above the rest shows that one fact was wanted.
        let peak = softmax(&ranks).into_iter().fold(0.0, f32::max);
        if peak.min(found) > 0.5 {
            self.breadth = self.breadth.min(1.0 - peak);
        }
        Ok(())
    }
}
