//! Rust's errors as the exceptions of `tersa._errors`.

use std::ffi::CString;
use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(tersa._errors, InputError);
import_exception!(tersa._errors, BudgetError);
import_exception!(tersa._errors, SettingError);
import_exception!(tersa._errors, ModelError);
import_exception!(tersa._errors, ReadError);
import_exception!(tersa._errors, InputWarning);

/// The flags that the crates' messages name, and the keywords that stand for them here.
const KEYWORDS: [(&str, &str); 6] = [
    ("--rerank-model", "rerank_model="),
    ("--text-column", "text_column="),
    ("--title-column", "title_column="),
    ("--date-column", "date_column="),
    ("--date-order", "date_order="),
    ("--since ", "since= "),
];

/// A message as it should read to a Python programmer.
pub fn message(error: impl Display) -> String {
    KEYWORDS.iter().fold(error.to_string(), |text, (flag, keyword)| text.replace(flag, keyword))
}

pub fn setting(error: impl Display) -> PyErr {
    SettingError::new_err(message(error))
}

pub fn input(error: impl Display) -> PyErr {
    InputError::new_err(message(error))
}

pub fn unreadable(error: impl Display) -> PyErr {
    ReadError::new_err(message(error))
}

pub fn model(error: impl Display) -> PyErr {
    ModelError::new_err(message(error))
}

pub fn of_summary(error: tersa::Error) -> PyErr {
    match error {
        tersa::Error::Setting(_) => setting(error),
        tersa::Error::BudgetTooSmall { needed, .. } => {
            BudgetError::new_err((error.to_string(), needed))
        }
        tersa::Error::Annotate(_) | tersa::Error::Language { .. } => model(error),
        tersa::Error::Scorer(cause) => {
            cause.downcast().map_or_else(|it| setting(tersa::Error::Scorer(it)), |raised| *raised)
        }
        tersa::Error::Counter(cause) => cause.downcast().map_or_else(input, |raised| *raised),
        _ => input(error),
    }
}

pub fn wrong_type(expected: &str, found: &Bound<PyAny>) -> PyErr {
    let name = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {expected}, not {name}"))
}

/// Says which argument or item a `TypeError` or a `ValueError` is about.
pub fn about(py: Python, place: impl Display, error: PyErr) -> PyErr {
    let is_plain = error.get_type(py).is(py.get_type::<PyTypeError>())
        || error.get_type(py).is(py.get_type::<PyValueError>())
        || error.is_instance_of::<SettingError>(py)
        || error.is_instance_of::<InputError>(py);
    if !is_plain {
        return error;
    }
    PyErr::from_type(error.get_type(py), format!("{place}: {}", error.value(py)))
}

/// Tells of input that was left out while the rest went on.
pub fn warn(py: Python, about: impl Display) -> PyResult<()> {
    let text = CString::new(tersa::render::printable(&message(about)).as_bytes())?;
    PyErr::warn(py, &py.get_type::<InputWarning>(), &text, 1)
}
