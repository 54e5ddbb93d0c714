//! A caller's function as a scorer.

use std::error::Error;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PySet, PyString};
use tersa::{Language, Scorer};

use crate::error;
use crate::run::Stop;

/// A Python function from a query and a list of sentences to their scores.
pub struct Function {
    pub function: Py<PyAny>,
    pub stop: Stop,
}

impl Scorer for Function {
    fn score(
        &self,
        query: &str,
        sentences: &[String],
        _: Language,
    ) -> Result<Vec<f32>, Box<dyn Error + Send + Sync>> {
        let call = |py: Python| scores(&self.function.bind(py).call1((query, sentences))?);
        let scored = (!self.stop.is_set()).then(|| Python::try_attach(call));
        Ok(scored.flatten().ok_or("interrupted")??)
    }
}

fn scores(given: &Bound<PyAny>) -> PyResult<Vec<f32>> {
    let wrong = |found| error::wrong_type("scorer to return a number for each sentence", found);
    // These can be iterated, but not as scores in the order of the sentences.
    let is_other = given.is_instance_of::<PyString>()
        || given.is_instance_of::<PyBytes>()
        || given.is_instance_of::<PySet>()
        || given.cast::<PyMapping>().is_ok();
    let items = given.try_iter().ok().filter(|_| !is_other).ok_or_else(|| wrong(given))?;
    let items = items.collect::<PyResult<Vec<_>>>()?;
    items.iter().map(|item| item.extract().map_err(|_| wrong(item))).collect()
}
