//! What each passage is worth: concepts with weights, and what is taken off for its style.
//!
//! The objective is that of Gillick and Favre (2009), with predicted weights in place of counts.

mod answers;
mod aspects;
mod concepts;
mod explain;
mod features;
mod network;
mod roles;
mod shortlist;
mod style;
mod table;

pub(crate) use concepts::Concepts;
pub use concepts::Examples;
pub(crate) use explain::{Verdict, repetition_of};
pub use features::{FEATURE_NAMES, FEATURES, Features};
pub use network::{HIDDEN, INPUTS, Network, Weights};
pub(crate) use table::{Item, Objective};
