//! Whether a document is a later version of another, and what it has dropped of it.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use tersa::{BlockKind, Document, collapse};

use crate::Cause;
use crate::spans::{self, Spans};

/// An edited sentence stands within this many of where it stood.
const NEARBY: usize = 4;
/// It shares this much of its runs of three characters with what it was, by Dice's measure.
const ALIKE: f32 = 0.6;

/// The sentences of `old` that `new` has neither kept nor edited. There is no answer unless half of
/// the shorter one is unchanged: one address may serve quite different articles.
pub(crate) fn dropped(old: &Document, new: &Document) -> Option<Spans> {
    let [(spans, before), (_, after)] = [old, new].map(|document| {
        let spans = tersa::sentences(document, None);
        let text = |span: &Range<usize>| collapse(document.text.get(span.clone()).unwrap_or(""));
        let texts: Vec<_> = spans.iter().map(text).collect();
        (spans, texts)
    });
    let places: FxHashMap<_, usize> = after.iter().zip(0..).collect();
    let kept = before.iter().filter(|text| places.contains_key(text)).count();
    if kept == 0 || kept * 2 < before.len().min(after.len()) {
        return None;
    }
    let was_there: FxHashSet<_> = before.iter().collect();
    let mut is_free: Vec<_> = after.iter().map(|text| !was_there.contains(text)).collect();
    let (mut dropped, mut next) = (Vec::new(), 0usize);
    for (span, text) in spans.into_iter().zip(&before) {
        let mut near = next.saturating_sub(NEARBY)..after.len().min(next + NEARBY);
        let edited = || near.find(|&at| is_free[at] && are_alike(text, &after[at]));
        match places.get(text).copied().or_else(edited) {
            Some(at) => (is_free[at], next) = (false, at + 1),
            None => dropped.push(span),
        }
    }
    Some(dropped)
}

fn are_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| {
        // A clock or a count is what most often changes in a short line.
        let mut letters: Vec<_> =
            text.chars().map(|c| if c.is_numeric() { '0' } else { c }).collect();
        letters.extend([' '; 2]);
        letters.windows(3).map(|run| [run[0], run[1], run[2]]).collect::<FxHashSet<_>>()
    });
    2.0 * one.intersection(&other).count() as f32 >= ALIKE * (one.len() + other.len()) as f32
}

/// An earlier version with only its `dropped` sentences, under their headings.
pub(crate) fn remainder(mut old: Document, dropped: &[Range<usize>]) -> Result<Document, Cause> {
    let sentences = tersa::sentences(&old, None);
    // Given spans would keep its structure from being guessed.
    old.blocks = tersa::blocks(&old)?;
    let frame =
        old.blocks.iter().filter(|it| matches!(it.kind, BlockKind::Heading | BlockKind::Header));
    // Of the sentence before a dropped one the stop stays, so that no other passes for its antecedent.
    let stops = sentences.windows(2).filter_map(|pair| {
        let (at, stop) = old.text.get(..pair[0].end)?.char_indices().next_back()?;
        let is_needed =
            !stop.is_alphanumeric() && !spans::overlapping(dropped, &pair[1]).is_empty();
        is_needed.then_some(at..pair[0].end)
    });
    let all = frame.map(|block| block.span.clone()).chain(stops).chain(dropped.iter().cloned());
    old.spans = Some(spans::united(all.filter(|span| !span.is_empty()).collect()));
    Ok(old)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEPT: &str = "A storm closed the harbour. Two trawlers sank.";

    fn dropped_texts(old: &str, new: &str) -> Option<Vec<String>> {
        let spans = dropped(&old.into(), &new.into())?;
        Some(spans.into_iter().map(|span| old[span].to_owned()).collect())
    }

    #[test]
    fn an_edited_sentence_is_not_dropped_and_a_replaced_one_is() {
        let old = format!("{KEPT} The storm has killed 12 people. The mayor is abroad.");
        let new = format!("{KEPT} Divers are on their way. The storm has now killed 31 people.");
        assert_eq!(dropped_texts(&old, &new).unwrap(), ["The mayor is abroad."]);
    }

    #[test]
    fn one_sentence_is_the_edit_of_only_one() {
        let old = format!("{KEPT} Pier 1 is shut. Pier 2 is shut.");
        let new = format!("{KEPT} Pier 3 is shut.");
        assert_eq!(dropped_texts(&old, &new).unwrap().len(), 1);
    }

    #[test]
    fn another_article_at_the_same_address_is_no_version() {
        assert_eq!(dropped_texts(KEPT, "A storm closed the airport. Two jets left."), None);
    }
}
