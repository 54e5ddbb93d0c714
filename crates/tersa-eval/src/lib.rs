//! ROUGE, statistics, experiments and fitting weights.

pub mod basic_elements;
pub mod experiment;
pub mod fit;
pub mod rouge;
pub mod script;
pub mod statistics;
