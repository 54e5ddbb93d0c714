//! Fits the estimate of answers. The same tasks give the same networks, whatever the threads.

mod layers;
mod lessons;
mod variants;

use rayon::prelude::*;
use tersa::answer::{
    Layers, Networks, QUESTION_CLUES, RERANKED_CLUES, SENTENCE_CLUES, reranking_clues, shortlist,
    sigmoid, softmax,
};
use tersa::{Error, Scorer};

use super::FitError;
use layers::{Schedule, accumulate, train};
use lessons::Lesson;
pub use lessons::{Asked, Collection};

const OF_SENTENCES: Schedule = Schedule { steps: 6000, batch: 32, rate: 0.01, decay: 4e-4 };
const OF_QUESTIONS: Schedule = Schedule { steps: 6000, batch: 256, rate: 0.01, decay: 6e-4 };
const OF_SCORES: Schedule = Schedule { steps: 3000, batch: 64, rate: 0.005, decay: 4e-3 };
/// What the chances of a task's sentences count for, beside their shares.
const CHANCES: f32 = 1.5;

/// Fits the networks to sets of tasks, and to what a cross-encoder says of them. A set counts by the
/// square root of its size.
pub fn fit(sets: &[Vec<Asked>], scorer: &dyn Scorer) -> Result<Networks, FitError> {
    let of_set = |set: &Vec<Asked>| {
        let variants = (0..set.len()).into_par_iter().flat_map_iter(|at| variants::of(set, at));
        let weight = 1.0 / (set.len() as f32).sqrt();
        variants.filter_map(|variant| Lesson::new(variant, weight)).collect::<Vec<_>>()
    };
    let lessons = Vec::from_iter(sets.iter().flat_map(of_set));
    let learn = |layers: &_, at: usize, gradient: &mut _| {
        let Lesson { sheet, labels, is_broad, .. } = &lessons[at];
        learn_rows(layers, &sheet.clues.rows, labels, *is_broad, gradient);
    };
    let sentence = train(SENTENCE_CLUES, OF_SENTENCES, lessons.iter().map(|it| it.weight), learn)?;
    Ok(Networks {
        question: of_questions(&lessons, &sentence)?,
        reranked: of_scores(&lessons, &sentence, scorer)?,
        sentence,
    })
}

fn of_questions(lessons: &[Lesson], sentence: &Layers) -> Result<Layers, FitError> {
    let of_lesson = |Lesson { sheet, .. }: &Lesson| {
        let (ranks, odds) = sentence.of_rows(&sheet.clues.rows);
        sheet.clues.of_question(&softmax(&ranks), &Vec::from_iter(odds.into_iter().map(sigmoid)))
    };
    let clues: Vec<_> = lessons.par_iter().map(of_lesson).collect();
    let learn = |layers: &Layers, at: usize, gradient: &mut _| {
        let (hidden, lesson) = (layers.hidden(&clues[at]), &lessons[at]);
        let [answered, broad] = layers.logits(&hidden).map(sigmoid);
        let is_answered = f32::from(lesson.labels.iter().any(|&label| label > 0.0));
        let errors = [answered - is_answered, is_answered * (broad - f32::from(lesson.is_broad))];
        accumulate(gradient, layers, &clues[at], &hidden, errors);
    };
    train(QUESTION_CLUES, OF_QUESTIONS, lessons.iter().map(|it| it.weight), learn)
}

fn of_scores(
    lessons: &[Lesson],
    sentence: &Layers,
    scorer: &dyn Scorer,
) -> Result<Layers, FitError> {
    let lessons = Vec::from_iter(lessons.iter().filter(|it| it.is_scored));
    let of_lesson = |Lesson { sheet, labels, query, .. }: &Lesson| {
        let (ranks, odds) = sentence.of_rows(&sheet.clues.rows);
        let rows = shortlist(&ranks);
        let texts = Vec::from_iter(rows.iter().map(|&row| sheet.framed[row].clone()));
        let scores = scorer.score(query, &texts, sheet.language).map_err(Error::Scorer)?;
        let labels = Vec::from_iter(rows.iter().map(|&row| labels[row]));
        Ok((reranking_clues(&sheet.clues, (&ranks, &odds), &rows, &scores), labels))
    };
    let scored: Vec<_> =
        lessons.par_iter().map(|it| of_lesson(it)).collect::<Result<_, Error>>()?;
    let learn = |layers: &_, at: usize, gradient: &mut _| {
        learn_rows(layers, &scored[at].0, &scored[at].1, lessons[at].is_broad, gradient);
    };
    train(RERANKED_CLUES, OF_SCORES, lessons.iter().map(|it| it.weight), learn)
}

/// Adds the gradient of the cross-entropies of one question's shares and chances.
fn learn_rows<const N: usize>(
    layers: &Layers,
    rows: &[[f32; N]],
    labels: &[f32],
    is_broad: bool,
    gradient: &mut Layers,
) {
    let hidden = Vec::from_iter(rows.iter().map(|row| layers.hidden(row)));
    let logits = Vec::from_iter(hidden.iter().map(|it| layers.logits(it)));
    let shares = softmax(&Vec::from_iter(logits.iter().map(|it| it[0])));
    // Any one sentence with a fact answers for it. A broad question wants all of its parts.
    let due = |(label, share): (&f32, &f32)| if is_broad { label * label } else { label * share };
    let due = Vec::from_iter(labels.iter().zip(&shares).map(due));
    let total: f32 = due.iter().sum();
    let each = CHANCES / labels.iter().sum::<f32>().max(1.0).powf(0.75);
    for (at, row) in rows.iter().enumerate() {
        let of_share = if total > 0.0 { shares[at] - due[at] / total } else { 0.0 };
        let of_chance = each * (sigmoid(logits[at][1]) - labels[at]);
        accumulate(gradient, layers, row, &hidden[at], [of_share, of_chance]);
    }
}
