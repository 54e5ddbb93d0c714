//! The order in which a summary reads.

use crate::analyze::Corpus;
use crate::select::Choice;

/// Puts the choices in time and source order, with the one for sentence `opener` first.
pub(crate) fn in_reading_order(corpus: &Corpus, choices: &mut [Choice], opener: Option<usize>) {
    let places = corpus.chronology();
    choices.sort_by_key(|choice| {
        let sentence = choice.passage.sentence();
        (Some(sentence) != opener, places[corpus.sentences[sentence].document], sentence)
    });
}
