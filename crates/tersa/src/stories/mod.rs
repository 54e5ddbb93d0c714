//! Which documents tell the same story, and which of them still have news.
//!
//! ```
//! use tersa::{Document, Summarizer};
//!
//! let documents = [
//!     Document::new("A storm closed the harbour of Lindvik on Monday.").with_title("Harbour shut"),
//!     Document::new("Ada Brandt won the chess championship in Tolmar.").with_title("Brandt wins"),
//!     Document::new("The harbour of Lindvik stayed closed after the storm."),
//! ];
//! let stories = Summarizer::new().words(50).summarize_stories(&documents)?;
//! assert_eq!(stories[0].headline, "Harbour shut");
//! assert_eq!((stories[0].documents.len(), stories[1].documents.len()), (2, 1));
//! # Ok::<(), tersa::Error>(())
//! ```

mod cluster;
mod digest;
mod excerpt;
mod headline;
mod news;
mod profile;
mod repeats;
mod story;
mod unrelated;

pub use digest::Digest;
pub use excerpt::excerpt;
pub use news::News;
pub use story::Story;
pub use unrelated::are_unrelated;

use crate::{Document, Error, Language, tuning};

/// The indices of each story's documents. The largest story comes first.
///
/// Each document's language is detected when `language` is `None`.
pub fn group(documents: &[Document], language: Option<Language>) -> Result<Vec<Vec<usize>>, Error> {
    let profiles = profile::Profiles::new(documents.iter(), tuning::OPENING_BYTES, language)?;
    Ok(cluster::groups(&profiles, cluster::same_story))
}

/// The groups of [`group`], each under the headline that it would have as a [`Story`].
pub fn headlines(
    documents: &[Document],
    language: Option<Language>,
) -> Result<Vec<(String, Vec<usize>)>, Error> {
    let profiles = profile::Profiles::new(documents.iter(), tuning::OPENING_BYTES, language)?;
    let headed = |group: Vec<usize>| {
        let members: Vec<_> = group.iter().map(|&at| (&documents[at], &profiles.all[at])).collect();
        (headline::headline(&members, language), group)
    };
    Ok(cluster::groups(&profiles, cluster::same_story).into_iter().map(headed).collect())
}
