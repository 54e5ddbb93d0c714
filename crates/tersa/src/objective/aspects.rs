//! A guide's aspects and their answers as concepts.

use rustc_hash::FxHashMap;

use super::Objective;
use crate::guide::Survey;
use crate::tuning;

impl Objective<'_> {
    /// Makes each aspect a concept, and each different answer another. What is known earns nothing.
    pub fn with_answers(mut self, survey: Option<&Survey>) -> Self {
        let Some(survey) = survey else { return self };
        let corpus = self.assessed.corpus;
        let mut concepts = FxHashMap::<(usize, Option<(bool, &str)>), u32>::default();
        for offer in 0..self.items.len() {
            let extracts = self.passages[offer].extracts.iter();
            let answers: Vec<_> = extracts.flat_map(|extract| survey.kept(extract)).collect();
            for answer in answers.into_iter().filter(|answer| answer.is_new) {
                // A report tells of its own event first, and of others as background after that.
                let place = answer.sentence - corpus.part(answer.sentence).sentences.start;
                let earliness = (1.0 + place as f32 / 2.0).powf(-tuning::ASPECT_LATENESS);
                let words = tuning::ASPECT_ANSWER_WORDS
                    * answer.support.powi(2)
                    * answer.hint.unwrap_or(1.0)
                    * earliness;
                let itself = (Some((answer.hint.is_some(), &*answer.head)), words);
                let aspect = answer.hint.is_none().then_some((None, tuning::ASPECT_WORDS));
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
        self
    }
}
