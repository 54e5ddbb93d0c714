//! A guide's aspects and their answers as concepts.

use rustc_hash::FxHashMap;

use super::Pool;
use crate::guide::Survey;

/// Answering an aspect is worth this many such words.
const ASPECT_WORDS: f32 = 16.0;
/// So is each different answer, if all the documents give it.
const ANSWER_WORDS: f32 = 20.0;
/// An answer's worth falls with this power of its place in its document.
const LATENESS: f32 = 0.3;

impl Pool<'_> {
    /// Makes each aspect a concept, and each different answer another. What is known earns nothing.
    pub(super) fn reward_answers(&mut self, survey: &Survey) {
        let corpus = &self.evidence.job.analysis.fresh;
        let mut concepts = FxHashMap::<(usize, Option<(bool, &str)>), u32>::default();
        for offer in 0..self.offers.len() {
            let extracts = self.offers[offer].passage.extracts.iter();
            let answers: Vec<_> = extracts.flat_map(|extract| survey.kept(extract)).collect();
            for answer in answers.into_iter().filter(|answer| answer.is_new) {
                // A report tells of its own event first, and of others as background after that.
                let place = answer.sentence - corpus.part(answer.sentence).sentences.start;
                let earliness = (1.0 + place as f32 / 2.0).powf(-LATENESS);
                let words =
                    ANSWER_WORDS * answer.support.powi(2) * answer.hint.unwrap_or(1.0) * earliness;
                let itself = (Some((answer.hint.is_some(), &*answer.head)), words);
                let aspect = answer.hint.is_none().then_some((None, ASPECT_WORDS));
                for (key, words) in aspect.into_iter().chain([itself]) {
                    let weight =
                        words * survey.checklist.questions[answer.aspect].weight * self.word_worth;
                    let concept = *concepts
                        .entry((answer.aspect, key))
                        .or_insert_with(|| self.add_concept(0.0));
                    self.weights[concept as usize] = self.weights[concept as usize].max(weight);
                    if !self.items[offer].concepts.contains(&concept) {
                        self.items[offer].concepts.push(concept);
                    }
                }
            }
        }
    }
}
