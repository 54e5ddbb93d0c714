//! Shortened forms of a sentence.
