//! The native half of the Python package, `tersa._native`.
//!
//! It converts arguments and results, and keeps Python responsive while the other crates work.
//! The doc comments of what Python sees are its docstrings.
#![cfg(feature = "module")]

mod annotate;
mod annotator;
mod background;
mod batch;
mod blocks;
mod error;
mod evaluate;
mod input;
mod offsets;
mod options;
mod read;
mod record;
mod rerank;
mod rouge;
mod run;
mod scorer;
mod summarize;
mod summary;
mod terms;
mod tokens;
mod values;

use std::ffi::OsString;
use std::io::{self, Write};
use std::panic;

use pyo3::prelude::*;

/// Runs the command with these arguments, the first being its name, and returns its exit status.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> u8 {
    #[expect(clippy::disallowed_methods, reason = "the process is the command's own")]
    panic::set_hook(tersa_read::unless_contained(panic::take_hook()));
    py.detach(|| {
        let status = tersa_cli::run(arguments);
        // Only a Rust program's own exit flushes this. The command has reported any failed write.
        let _ = io::stdout().flush();
        status
    })
}

/// The native half of tersa.
#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        annotate::{annotate, conllu},
        background::Background,
        batch::batch,
        evaluate::evaluate,
        main,
        read::{read, sentences},
        rouge::{Rouge, Score, rouge},
        summarize::{count_words, summarize, summarize_stories},
        summary::Summary,
        terms::terms,
        tokens::token_count,
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
