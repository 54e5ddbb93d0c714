//! The dataclasses of `tersa._records`, and plain data. They are imported when first needed.

use std::ops::Range;

use pyo3::call::PyCallArgs;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use serde::Serialize;

use crate::{error, offsets};

/// The dataclass of this name.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static RECORDS: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let records = RECORDS.get_or_try_init(py, || py.import("tersa._records").map(Bound::unbind))?;
    records.bind(py).getattr(name)
}

/// An instance of the dataclass of this name.
pub fn new<'py>(
    py: Python<'py>,
    name: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    class(py, name)?.call1(fields)
}

/// An instance for each item, from the fields that `fields` gives it.
pub fn list<'py, T, A: PyCallArgs<'py>>(
    py: Python<'py>,
    name: &str,
    items: impl IntoIterator<Item = T>,
    mut fields: impl FnMut(T) -> PyResult<A>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let mut items = items.into_iter().peekable();
    if items.peek().is_none() {
        return Ok(Vec::new());
    }
    let class = class(py, name)?;
    items.map(|item| class.call1(fields(item)?)).collect()
}

/// A value as the dicts and lists of its JSON.
pub fn plain<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    let json = serde_json::to_string(value).map_err(error::input)?;
    py.import(intern!(py, "json"))?.call_method1(intern!(py, "loads"), (json,))
}

/// The name that JSON gives a variant, such as `nothing-new`.
pub fn name_of(variant: impl Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}

/// The number that JSON shows: 0.83, where widening would give 0.8299999833.
pub fn score(score: f32) -> f64 {
    score.to_string().parse().unwrap_or(f64::from(score))
}

/// Byte ranges of `text` as pairs of Python's offsets.
pub fn spans(text: &str, ranges: &[Range<usize>]) -> Vec<(usize, usize)> {
    let mut pairs: Vec<_> = ranges.iter().map(|range| (range.start, range.end)).collect();
    offsets::to_python(text, pairs.iter_mut().flat_map(|(start, end)| [start, end]));
    pairs
}
