//! Tests of ROUGE, statistics and experiments. All texts were written for these tests.

mod basic_elements;
mod configuration;
mod definitions;
mod experiment;
mod rouge;
mod statistics;
