//! Tests of ROUGE, statistics and experiments. All texts were written for these tests.

mod configuration;
mod definitions;
mod rouge;
mod statistics;
