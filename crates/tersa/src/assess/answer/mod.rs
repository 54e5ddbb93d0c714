//! The learned estimate of which sentences answer the query, and whether any does.

mod bridges;
mod clues;
mod estimate;
mod matches;
mod near_misses;
mod network;
mod outside;
mod question;
mod reading;
mod regions;
mod reranking;
mod sheet;

pub use clues::{Clues, QUESTION_CLUES, SENTENCE_CLUES};
pub(crate) use estimate::Estimate;
pub use network::{Layers, Networks, UNITS, sigmoid, softmax};
pub(super) use question::FACETS;
pub use reranking::{RERANKED_CLUES, reranking_clues, shortlist};
pub use sheet::Sheet;
