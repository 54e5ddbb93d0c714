//! Puts together what the networks, a retriever and a scorer say.

use super::clues::Clues;
use super::near_misses::near_misses;
use super::network::{BUILT_IN, sigmoid, softmax};
use super::outside;
use super::question::{Question, parts};
use crate::assess::{Fault, Screen};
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
}

/// The clues that the networks are fitted to, and the sentence of each row.
pub(crate) fn clues(screen: &Screen) -> (Clues, Vec<usize>) {
    let clues = Clues::new(screen, &Question::new(screen.analysis, 0..screen.analysis.query.len()));
    let sentences = clues.sentences.clone();
    (clues, sentences)
}

/// What the networks make of one question.
struct Reading {
    clues: Clues,
    ranks: Vec<f32>,
    odds: Vec<f32>,
    answered: f32,
    breadth: f32,
}

impl Reading {
    fn new(screen: &Screen, question: &Question) -> Self {
        let (clues, networks) = (Clues::new(screen, question), &*BUILT_IN);
        let (ranks, odds) = networks.sentence.of_sentences(&clues);
        let chances = Vec::from_iter(odds.iter().copied().map(sigmoid));
        let hidden = networks.question.hidden(&clues.of_question(&softmax(&ranks), &chances));
        let [answered, breadth] = networks.question.logits(&hidden).map(sigmoid);
        Self { clues, ranks, odds, answered, breadth }
    }
}

impl Estimate {
    pub fn new(screen: &Screen, scorer: Option<&dyn Scorer>) -> Result<Self> {
        let question = Question::new(screen.analysis, 0..screen.analysis.query.len());
        let Reading { clues, mut ranks, mut odds, mut answered, breadth } =
            Reading::new(screen, &question);
        if std::env::var("DBG").is_ok() {
            eprintln!(
                "{:.2} {answered:.2} {}",
                1.0 - breadth,
                screen.analysis.input.query.unwrap()
            );
        } // KNOB
        let (sentences, hints) = (clues.sentences, outside::hints(screen));
        let misses = near_misses(screen, &sentences);
        for (row, &sentence) in sentences.iter().enumerate() {
            let miss = f32::from(misses[row]) * tuning::NEAR_MISS;
            ranks[row] += hints[screen.corpus.sentences[sentence].document] - miss;
            odds[row] -= miss;
        }
        if let Some(scorer) =
            scorer.filter(|it| it.scores() == Scores::Logits && !sentences.is_empty())
        {
            let mut rows = Vec::from_iter(0..sentences.len());
            rows.sort_by(|&a, &b| ranks[b].total_cmp(&ranks[a]));
            let (best, rest) =
                rows.split_at(rows.len().min(tuning::x("RN", tuning::RERANKED as f32) as usize));
            let logits = outside::scores(
                screen,
                scorer,
                &Vec::from_iter(best.iter().map(|&it| sentences[it])),
            )?;
            // The others are taken to be as poor as the poorest that was scored.
            let least = logits.iter().copied().fold(f32::MAX, f32::min);
            let most = logits.iter().copied().fold(f32::MIN, f32::max);
            let [own, theirs] = [
                tuning::x("RA", tuning::RERANKED_RANK[0]),
                tuning::x("RB", tuning::RERANKED_RANK[1]),
            ];
            let [of_own, of_theirs, base] = tuning::RERANKED_ODDS;
            for (&row, &logit) in
                best.iter().zip(&logits).chain(rest.iter().map(|row| (row, &least)))
            {
                ranks[row] = own * ranks[row] + theirs * logit;
                odds[row] +=
                    (1.0 - breadth) * ((of_own - 1.0) * odds[row] + of_theirs * logit + base);
            }
            answered = answered.max(sigmoid(most));
        }
        let answer =
            |((share, odds), is_near_miss)| Answer { share, chance: sigmoid(odds), is_near_miss };
        let mut estimate = Self {
            answers: softmax(&ranks).into_iter().zip(odds).zip(misses).map(answer).collect(),
            sentences,
            best: None,
            narrowness: 1.0 - breadth,
            answered,
            may_be_unanswered: question.asks && !clues.is_held_whole,
        };
        match scorer.filter(|it| it.scores() == Scores::Ranks) {
            Some(scorer) => estimate.follow(screen, scorer)?,
            None => estimate.add_parts(screen),
        }
        estimate.best =
            estimate.all().max_by(|a, b| a.1.share.total_cmp(&b.1.share)).map(|it| it.0);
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

    /// Puts the scorer's order in the place of this one, which only settles its ties.
    fn follow(&mut self, screen: &Screen, scorer: &dyn Scorer) -> Result<()> {
        let can_answer =
            |&at: &usize| screen.flaw(at) <= Some(Fault::Boilerplate) && !screen.echoes(at);
        let sentences = Vec::from_iter((0..screen.corpus.len()).filter(can_answer));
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
        };
        Ok(())
    }

    pub fn of(&self, sentence: usize) -> Answer {
        self.sentences.binary_search(&sentence).map(|row| self.answers[row]).unwrap_or_default()
    }

    /// The sentences that were judged, with what was found.
    pub fn all(&self) -> impl Iterator<Item = (usize, Answer)> {
        self.sentences.iter().copied().zip(self.answers.iter().copied())
    }

    /// Whether one fact is more likely wanted than an account.
    pub fn is_narrow(&self) -> bool {
        self.narrowness >= tuning::x("HALF", 0.5)
    }

    /// The chance that this sentence has the one fact that is wanted, if one is.
    pub fn likelihood(&self, sentence: usize) -> f32 {
        if self.is_narrow() { self.narrowness * self.of(sentence).share } else { 0.0 }
    }
}
