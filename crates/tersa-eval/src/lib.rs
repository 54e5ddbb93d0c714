//! ROUGE, statistics, experiments and fitting weights.

pub mod fit;
pub mod rouge;
pub mod script;
pub mod statistics;
