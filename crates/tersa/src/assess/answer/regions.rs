//! Where in a long text the subject is dwelt on. A meeting names its subject as it takes it up, and
//! then talks about it in other words.

use std::ops::Range;

use super::matches::Matches;
use super::question::places;
use crate::tuning;

/// How much of a word carries over to the next stretch, backward and forward, in each measure.
const FADES: [[f32; 2]; 3] = [[0.5, 0.5], [0.8, 0.8], [0.2, 0.75]];

/// The number of measures of a stretch: one for each way of fading, and one for the speaker.
pub(super) const REGIONAL: usize = FADES.len() + 1;

/// The documents as stretches of some sentences each.
pub(super) struct Regions {
    stretches: Vec<Range<usize>>,
    measures: Vec<[f32; REGIONAL]>,
}

impl Regions {
    pub fn new(matches: &Matches) -> Self {
        let (corpus, mut stretches) = (matches.screen.corpus, Vec::new());
        let mut documents = Vec::with_capacity(corpus.parts.len());
        for part in &corpus.parts {
            let (first, mut start) = (stretches.len(), part.sentences.start);
            for end in start + 1..=part.sentences.end {
                if end == part.sentences.end
                    || corpus.tokens_of(start..end).len() >= tuning::STRETCH
                {
                    stretches.push(std::mem::replace(&mut start, end)..end);
                }
            }
            documents.push(first..stretches.len());
        }
        let mut measures = vec![[0.0; REGIONAL]; stretches.len()];
        let mut total = 1e-6;
        for word in places(matches.question.subject).take(tuning::REGIONAL_WORDS) {
            let has = |at: usize| {
                let held = matches.sentences[at].0;
                f32::from(held.words >> word & 1 == 1)
                    .max(0.5 * f32::from(held.alike[2] >> word & 1 == 1))
            };
            let counts =
                Vec::from_iter(stretches.iter().map(|it| it.clone().map(has).sum::<f32>()));
            let holders = counts.iter().filter(|&&count| count > 0.0).count() as f32;
            let weight = ((counts.len() as f32 + 1.0) / (holders + 0.5)).ln()
                * matches.specific[word].sqrt();
            total += weight;
            for (reach, fades) in FADES.into_iter().enumerate().filter(|_| holders > 0.0) {
                for (measures, count) in
                    measures.iter_mut().zip(smoothed(&counts, &documents, fades))
                {
                    measures[reach] += weight * count / (count + 2.0);
                }
            }
        }
        measures.iter_mut().flatten().for_each(|measure| *measure /= total);
        let spoken = |at: usize| {
            matches.of_speaker(at) * corpus.tokens(at).len() as f32 / tuning::STRETCH as f32
        };
        let spoken = Vec::from_iter(stretches.iter().map(|it| it.clone().map(spoken).sum::<f32>()));
        for (measures, share) in measures.iter_mut().zip(smoothed(&spoken, &documents, FADES[0])) {
            measures[FADES.len()] = share / 3.0;
        }
        Self { stretches, measures }
    }

    pub fn of(&self, sentence: usize) -> [f32; REGIONAL] {
        self.measures[self.stretches.partition_point(|it| it.end <= sentence)]
    }
}

/// Each value with what carries over to it from the others of its document.
pub(super) fn smoothed(
    values: &[f32],
    documents: &[Range<usize>],
    [backward, forward]: [f32; 2],
) -> Vec<f32> {
    let mut sums = values.to_vec();
    for document in documents {
        let mut carry = |carried: f32, at: usize, fade: f32| {
            sums[at] += carried;
            // Numbers near the smallest are slow to multiply.
            (carried + values[at]) * fade + 1e-9
        };
        document.clone().fold(0.0, |carried, at| carry(carried, at, forward));
        document.clone().rev().fold(0.0, |carried, at| carry(carried, at, backward));
    }
    sums
}
