//! Whether documents are plainly about different things.

use super::cluster;
use super::profile::{OPENING_BYTES, Profiles};
use crate::{Document, Language};

/// How many documents are looked at, spread over all of them. It bounds the cost.
const SAMPLE: usize = 20;
/// Most often the leads alone show that documents are related, at a fraction of the cost.
const LEAD_BYTES: usize = 700;
/// Documents are related if they are this alike, which is less than one story's usually are.
const RELATED: f32 = 0.06;
/// A document with fewer telling words says too little to be called unrelated.
const SHORTEST: usize = 8;
/// Texts on one story may share no word by chance, unless they hold this many between them.
const ENOUGH_WORDS: usize = 100;
/// This many documents outside the main story are no strays, however short they are.
const MANY: usize = 4;

/// Whether the documents are so plainly on different subjects that one summary would mislead.
///
/// One stray document among the articles of a story does not make them so, nor do a few short ones.
pub fn are_unrelated(documents: &[Document], language: Option<Language>) -> bool {
    let count = documents.len().min(SAMPLE);
    if count < 2 {
        return false;
    }
    let sample = (0..count).map(|place| &documents[place * documents.len() / count]);
    let texts = sample.clone().map(|document| document.text.as_str());
    let language = language.unwrap_or_else(|| Language::detect(texts));
    [LEAD_BYTES, OPENING_BYTES]
        .into_iter()
        .all(|bytes| Profiles::new(sample.clone(), bytes, Some(language)).is_ok_and(fall_apart))
}

fn fall_apart(mut profiles: Profiles) -> bool {
    profiles.all.retain(|profile| profile.length >= SHORTEST);
    let words: usize = profiles.all.iter().map(|profile| profile.length).sum();
    if words < ENOUGH_WORDS {
        return false;
    }
    // The likeness of just two documents is much a matter of chance.
    let threshold: cluster::Threshold = |_, pairs| if pairs == 1 { RELATED / 2.0 } else { RELATED };
    let size =
        |group: Vec<usize>| (group.iter().map(|&at| profiles.all[at].length).sum(), group.len());
    let sizes = cluster::groups(&profiles, threshold).into_iter().map(size);
    let (main_words, main): (usize, _) = sizes.max().unwrap_or_default();
    let (judged, others) = (profiles.all.len(), profiles.all.len() - main);
    let are_weighty = (others >= 2 || judged == 2) && (words - main_words) * 4 >= words;
    others * 3 >= judged && (others >= MANY || are_weighty)
}
