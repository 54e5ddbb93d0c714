//! ROUGE, statistics, experiments and fitting weights.

pub mod fit;
