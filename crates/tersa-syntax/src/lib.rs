//! The annotator: tags, lemmas, dependency trees, entities and coreference.
//!
//! [`English`] runs spaCy's pretrained `en_core_web_sm` (Explosion, MIT) from its own files.
//! [`Stored`] serves another annotator's work, and [`conllu::write`] saves any.
//!
//! ```no_run
//! use tersa::{Document, syntax::Annotator};
//!
//! let document = Document::new("The ferries stopped.");
//! let annotation = tersa_syntax::English::fetch()?.annotate(&document, &[0..20])?;
//! assert_eq!(annotation.sentences[0][1].lemma, "ferry");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coreference;
mod english;
pub mod model;
mod network;
mod stored;

pub use english::English;
pub use model::ModelError;
pub use stored::{FormatError, Stored, conllu};

use std::ops::Range;

use tersa::syntax::{AnnotateError, Token};

fn check_ranges(text: &str, ranges: &[Range<usize>]) -> Result<(), AnnotateError> {
    let wrong = ranges.iter().find(|&range| text.get(range.clone()).is_none());
    wrong.map_or(Ok(()), |range| Err(AnnotateError::Range(range.clone())))
}

/// Makes a forest into a tree: the other roots hang from the first that is marked as a root, or
/// else from the first of all, by the unspecified relation `dep`.
fn keep_one_root(tokens: &mut [Token]) {
    let headless = || tokens.iter().enumerate().filter(|(_, token)| token.head.is_none());
    let root = headless().find(|(_, token)| token.relation == "ROOT").or_else(|| headless().next());
    let Some((root, _)) = root else { return };
    for (at, token) in tokens.iter_mut().enumerate().filter(|(_, token)| token.head.is_none()) {
        let (head, relation) = if at == root { (None, "ROOT") } else { (Some(root), "dep") };
        (token.head, token.relation) = (head, relation.into());
    }
}
