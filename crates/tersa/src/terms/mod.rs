//! Signature terms, and the background counts that they stand out from.
