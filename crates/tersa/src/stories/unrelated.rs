//! Whether documents are plainly about different things.

use super::cluster;
use super::profile::Profiles;
use crate::{Document, Language};

/// How many documents are looked at, spread over all of them. It bounds the cost.
const SAMPLE: usize = 16;
/// Documents are related if they are this alike, which is far less than one story's are.
const RELATED: f32 = 0.035;
/// A document with fewer telling words says too little to be called unrelated.
const SHORTEST: usize = 12;
/// Two texts on one story may share no word by chance, unless they hold this many between them.
const ENOUGH_WORDS: usize = 150;

/// Whether the documents are so plainly on different subjects that one summary would mislead.
///
/// One stray document among the articles of a story does not make them so.
pub fn are_unrelated(documents: &[Document], language: Option<Language>) -> bool {
    if documents.len() < 2 {
        return false;
    }
    let sample = documents.iter().step_by(documents.len().div_ceil(SAMPLE));
    let texts = sample.clone().map(|document| document.text.as_str());
    let language = language.unwrap_or_else(|| Language::detect(texts));
    // The openings of a few documents are within every limit of the analysis.
    let Ok(mut profiles) = Profiles::new(sample, Some(language)) else { return false };
    profiles.all.retain(|profile| profile.length >= SHORTEST);
    if profiles.all.iter().map(|profile| profile.length).sum::<usize>() < ENOUGH_WORDS {
        return false;
    }
    let judged = profiles.all.len();
    let threshold: cluster::Threshold =
        if judged == 2 { |_, _| RELATED / 2.0 } else { |_, _| RELATED };
    let outside = judged - cluster::groups(&profiles, threshold)[0].len();
    outside >= judged.saturating_sub(1).clamp(1, 2) && outside * 3 >= judged
}
