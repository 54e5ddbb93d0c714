//! How an excerpt says which text it was taken from. Its id is stored, so that must never change.

use super::Document;

const PREFIX: &str = "excerpt of ";

impl Document {
    /// The id of every excerpt of this document.
    pub(crate) fn excerpt_id(&self) -> String {
        format!("{PREFIX}{:016x}", mur3::murmurhash3_x64_128(self.text.as_bytes(), 0).0)
    }

    pub(crate) fn is_excerpt(&self) -> bool {
        self.id.starts_with(PREFIX)
    }
}
