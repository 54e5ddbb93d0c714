//! Reading through the public API. Every text here was written for these tests.

mod plain;
mod support;
mod tac;
mod tasks;
