//! Fits the estimate of answers. The same tasks give the same networks, whatever the threads.

mod layers;
mod lessons;
mod variants;

use rayon::prelude::*;
use tersa::answer::{Layers, Networks, QUESTION_CLUES, SENTENCE_CLUES, sigmoid, softmax};

use super::FitError;
use layers::{Schedule, accumulate, train};
pub use lessons::Asked;
use lessons::Lesson;

const OF_SENTENCES: Schedule = Schedule { steps: 4000, batch: 24, rate: 0.01, decay: 4e-4 };
const OF_QUESTIONS: Schedule = Schedule { steps: 4000, batch: 256, rate: 0.01, decay: 6e-4 };
/// What the chances of a task's sentences count for, beside their shares.
const CHANCES: f32 = 1.5;

/// Fits the networks to sets of tasks. A set counts by the square root of its size.
pub fn fit(sets: &[Vec<Asked>]) -> Result<Networks, FitError> {
    let of_set = |set: &Vec<Asked>| {
        let variants = (0..set.len()).into_par_iter().flat_map_iter(|at| variants::of(set, at));
        let weight = 1.0 / (set.len() as f32).sqrt();
        variants
            .filter_map(|(asked, share)| Lesson::new(&asked, share * weight))
            .collect::<Vec<_>>()
    };
    let lessons = Vec::from_iter(sets.iter().flat_map(of_set));
    let weights = || lessons.iter().map(|lesson| lesson.weight);
    let learn =
        |layers: &_, at: usize, gradient: &mut _| learn_sentences(layers, &lessons[at], gradient);
    let sentence =
        train(SENTENCE_CLUES, OF_SENTENCES, weights(), learn).ok_or(FitError::NoExamples)?;

    let of_question = |lesson: &Lesson| {
        let (ranks, odds) = sentence.of_sentences(&lesson.clues);
        lesson.clues.of_question(&softmax(&ranks), &Vec::from_iter(odds.into_iter().map(sigmoid)))
    };
    let clues: Vec<_> = lessons.par_iter().map(of_question).collect();
    let learn = |layers: &Layers, at: usize, gradient: &mut _| {
        let (hidden, lesson) = (layers.hidden(&clues[at]), &lessons[at]);
        let [answered, broad] = layers.logits(&hidden).map(sigmoid);
        let is_answered = f32::from(lesson.labels.iter().any(|&label| label > 0.0));
        let errors = [answered - is_answered, is_answered * (broad - f32::from(lesson.is_broad))];
        accumulate(gradient, layers, &clues[at], &hidden, errors);
    };
    let question =
        train(QUESTION_CLUES, OF_QUESTIONS, weights(), learn).ok_or(FitError::NoExamples)?;
    Ok(Networks { sentence, question })
}

fn learn_sentences(layers: &Layers, lesson: &Lesson, gradient: &mut Layers) {
    let hidden = Vec::from_iter(lesson.clues.rows.iter().map(|row| layers.hidden(row)));
    let logits = Vec::from_iter(hidden.iter().map(|it| layers.logits(it)));
    let shares = softmax(&Vec::from_iter(logits.iter().map(|it| it[0])));
    // Any one sentence with a fact answers for it. A broad question wants all of its parts.
    let due =
        |(label, share): (&f32, &f32)| if lesson.is_broad { label * label } else { label * share };
    let due = Vec::from_iter(lesson.labels.iter().zip(&shares).map(due));
    let total: f32 = due.iter().sum();
    let each = CHANCES / lesson.labels.iter().sum::<f32>().max(1.0).powf(0.75);
    for (at, row) in lesson.clues.rows.iter().enumerate() {
        let of_share = if total > 0.0 { shares[at] - due[at] / total } else { 0.0 };
        let of_chance = each * (sigmoid(logits[at][1]) - lesson.labels[at]);
        accumulate(gradient, layers, row, &hidden[at], [of_share, of_chance]);
    }
}
