//! Puts together what the networks, a retriever and a scorer say.

use super::bridges::first_step;
use super::clues::possible;
use super::near_misses::near_misses;
use super::network::{sigmoid, softmax};
use super::outside;
use super::question::{Question, parts};
use super::reading::Reading;
use crate::assess::Screen;
use crate::{Result, Scorer, Scores, tuning};

/// How a sentence stands to the query.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Answer {
    /// If one sentence is wanted, the chance that it is this one.
    pub share: f32,
    /// The chance that it is a part of the answer.
    pub chance: f32,
    /// It answers a question next to the one asked.
    pub is_near_miss: bool,
}

#[derive(Clone)]
pub(crate) struct Estimate {
    /// The sentences that were judged, in ascending order, and what was found of each.
    sentences: Vec<usize>,
    answers: Vec<Answer>,
    /// The sentence with the largest share.
    pub best: Option<usize>,
    /// The chance that the query wants one fact, and not an account of a subject.
    pub narrowness: f32,
    /// The chance that the documents answer it.
    pub answered: f32,
    /// It is a question, and no sentence has all of its words.
    pub may_be_unanswered: bool,
    /// It asks who, when, where, why or how much, or a scorer has the last word.
    is_pointed: bool,
}

impl Estimate {
    pub fn new(screen: &Screen, scorer: Option<&dyn Scorer>) -> Result<Self> {
        let question = Question::new(screen.analysis, 0..screen.analysis.query.len());
        let mut reading = Reading::new(screen, &question);
        let (by_document, misses) =
            (outside::hints(screen), near_misses(screen, &reading.clues.sentences));
        let hints =
            Vec::from_iter((0..misses.len()).map(|row| by_document[reading.clues.place(row).0]));
        if let Some(scorer) =
            scorer.filter(|it| it.scores() == Scores::Logits && !misses.is_empty())
        {
            reading.rerank(screen, scorer, &hints)?;
        }
        let Reading { clues, mut ranks, mut odds, answered, breadth } = reading;
        log::debug!(
            "assess: the query is answered by a chance of {answered:.2}, and broad by {breadth:.2}"
        );
        for (row, &is_miss) in misses.iter().enumerate() {
            let miss = f32::from(is_miss) * tuning::NEAR_MISS;
            (ranks[row], odds[row]) = (ranks[row] + hints[row] - miss, odds[row] - miss);
        }
        let answer =
            |((share, odds), is_near_miss)| Answer { share, chance: sigmoid(odds), is_near_miss };
        let mut estimate = Self {
            answers: softmax(&ranks).into_iter().zip(odds).zip(misses).map(answer).collect(),
            sentences: clues.sentences,
            best: None,
            narrowness: 1.0 - breadth,
            answered: if clues.is_touched || scorer.is_some() { answered } else { 0.0 },
            may_be_unanswered: question.asks && !clues.is_held_whole,
            is_pointed: question.wanted.is_pointed,
        };
        match scorer.filter(|it| it.scores() == Scores::Ranks) {
            Some(scorer) => estimate.follow(screen, scorer)?,
            None => estimate.add_parts(screen),
        }
        estimate.best =
            estimate.all().max_by(|a, b| a.1.share.total_cmp(&b.1.share)).map(|it| it.0);
        if let Some(best) =
            estimate.best.filter(|_| scorer.is_none_or(|it| it.scores() == Scores::Logits))
        {
            estimate.add_first_step(screen, best);
        }
        Ok(estimate)
    }

    /// Each part of a question has an answer of its own.
    fn add_parts(&mut self, screen: &Screen) {
        let parts =
            Some(parts(screen.analysis)).filter(|it| (2..=tuning::MOST_PARTS).contains(&it.len()));
        for part in parts.into_iter().flatten() {
            let mut question = Question::new(screen.analysis, part);
            // "And when?" asks for something else about the same subject.
            if question.subject == 0 {
                let whole = Question::new(screen.analysis, 0..screen.analysis.query.len());
                question = Question { wanted: question.wanted, ..whole };
            }
            let Reading { clues, ranks, odds, answered, .. } = Reading::new(screen, &question);
            for ((sentence, share), odds) in clues.sentences.iter().zip(softmax(&ranks)).zip(odds) {
                let found =
                    self.sentences.binary_search(sentence).ok().map(|row| &mut self.answers[row]);
                if let Some(answer) = found.filter(|it| !it.is_near_miss) {
                    answer.share = answer.share.max(share * answered);
                    answer.chance = answer.chance.max(sigmoid(odds));
                }
            }
            self.answered =
                self.answered.max(answered * f32::from(question.subject.count_ones() > 1));
        }
    }

    /// An answer to a question in two steps is not understood without the first.
    fn add_first_step(&mut self, screen: &Screen, best: usize) {
        let share = self.of(best).share * tuning::FIRST_STEP;
        if let Some(row) = first_step(screen, &self.sentences, best) {
            self.answers[row].share = self.answers[row].share.max(share);
        }
    }

    /// Puts the scorer's order in the place of this one, which only settles its ties.
    fn follow(&mut self, screen: &Screen, scorer: &dyn Scorer) -> Result<()> {
        let sentences = possible(screen);
        let scores = outside::scores(screen, scorer, &sentences)?;
        let mut answers = Vec::from_iter(sentences.iter().map(|&at| self.of(at)));
        let mut rows = Vec::from_iter(0..sentences.len());
        rows.sort_by(|&a, &b| {
            scores[b].total_cmp(&scores[a]).then(answers[b].share.total_cmp(&answers[a].share))
        });
        let are_chances = scores.iter().all(|score| (0.0..=1.0).contains(score));
        for (rank, row) in (1..).zip(rows) {
            let chance = if are_chances { scores[row] } else { answers[row].chance };
            // Each is worth more than all that follow it.
            answers[row] =
                Answer { share: 0.5f32.powi(rank.min(100)), chance, is_near_miss: false };
        }
        *self = Self {
            sentences,
            answers,
            best: None,
            narrowness: 1.0,
            answered: 1.0,
            may_be_unanswered: false,
            is_pointed: true,
        };
        Ok(())
    }

    /// When every one of several documents is on its subject, "What causes it?" may well want all that
    /// they say. The likeliest answer then still comes first, and an account follows it.
    pub fn hedge(&mut self) {
        if !self.is_pointed {
            self.narrowness = self.narrowness.min(tuning::HEDGED);
        }
    }

    pub fn of(&self, sentence: usize) -> Answer {
        self.sentences.binary_search(&sentence).map(|row| self.answers[row]).unwrap_or_default()
    }

    /// The sentences that were judged, with what was found.
    pub fn all(&self) -> impl Iterator<Item = (usize, Answer)> {
        self.sentences.iter().copied().zip(self.answers.iter().copied())
    }

    /// How likely a sentence must be, beside the likeliest, to be worth its words. Among few
    /// sentences even the unrelated have a fair share.
    pub fn bar(&self) -> f32 {
        let [least, most] = tuning::WORTH_READING;
        (tuning::FEW_SENTENCES / self.sentences.len() as f32).powi(2).clamp(least, most)
    }

    /// Whether one fact is more likely wanted than an account.
    pub fn is_narrow(&self) -> bool {
        self.narrowness >= 0.5
    }

    /// The chance that this sentence has the one fact that is wanted, if one is.
    pub fn likelihood(&self, sentence: usize) -> f32 {
        if self.is_narrow() { self.narrowness * self.of(sentence).share } else { 0.0 }
    }
}
