//! Intervals and significance. Both are seeded, so the same scores give the same figures.

mod bootstrap;
mod drand48;
mod significance;

pub use bootstrap::{Bootstrap, BootstrapError, Interval};
pub use significance::paired_p_value;
