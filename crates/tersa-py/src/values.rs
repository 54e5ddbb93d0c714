//! Python's strings, numbers and collections, as they come from programs and from pandas.

use std::borrow::Cow;

use pyo3::exceptions::PyKeyError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{
    PyBytes, PyFloat, PyFrozenSet, PyIterator, PyList, PyMapping, PySet, PyString, PyTuple,
};

use crate::error;

/// The converted value of a key, unless it is absent or missing.
pub fn field<'py, T>(
    fields: &Bound<'py, PyMapping>,
    key: &str,
    convert: impl FnOnce(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Option<T>> {
    let py = fields.py();
    match fields.get_item(key) {
        Ok(value) if is_missing(&value) => Ok(None),
        Ok(value) => convert(&value).map(Some).map_err(|cause| error::about(py, key, cause)),
        Err(absent) if absent.is_instance_of::<PyKeyError>(py) => Ok(None),
        Err(other) => Err(other),
    }
}

/// A string's text. A lone surrogate, which UTF-8 cannot hold, becomes one U+FFFD, so offsets stay.
pub fn text<'a>(value: &'a Bound<PyAny>) -> PyResult<Cow<'a, str>> {
    let string = value.cast::<PyString>().map_err(|_| error::wrong_type("a string", value))?;
    if let Ok(text) = string.to_str() {
        return Ok(text.into());
    }
    let wide = string.call_method1("encode", ("utf-32-le", "surrogatepass"))?;
    let (units, _) = wide.cast::<PyBytes>()?.as_bytes().as_chunks();
    let decode = |&unit| char::from_u32(u32::from_le_bytes(unit));
    Ok(units.iter().map(|unit| decode(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

/// The items of an iterable whose order means something, each to be `expected`.
pub fn items<'py>(value: &Bound<'py, PyAny>, expected: &str) -> PyResult<Bound<'py, PyIterator>> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return value.try_iter();
    }
    let wrong = || error::wrong_type(&format!("{expected}, or a list of them"), value);
    if value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>()
        || value.is_instance_of::<PyBytes>()
        || value.cast::<PyMapping>().is_ok()
    {
        return Err(wrong());
    }
    // Iterating over a DataFrame would give the names of its columns.
    if is_table(value)? {
        return value.call_method1("to_dict", ("records",))?.try_iter();
    }
    value.try_iter().map_err(|_| wrong())
}

/// Whether it is a pandas DataFrame.
pub fn is_table(value: &Bound<PyAny>) -> PyResult<bool> {
    Ok(!value.is_instance_of::<PyList>()
        && value.get_type().hasattr(intern!(value.py(), "iterrows"))?)
}

/// The value, if it is a finite number.
pub fn number(value: &Bound<PyAny>) -> Option<f64> {
    let is_other = value.is_instance_of::<PyString>() || value.extract::<bool>().is_ok();
    (!is_other).then(|| value.extract().ok()).flatten().filter(|it: &f64| it.is_finite())
}

/// `None`, or one of the values that pandas has in its place.
pub fn is_missing(value: &Bound<PyAny>) -> bool {
    if value.is_instance_of::<PyString>() {
        return false;
    }
    value.is_none()
        || value.cast::<PyFloat>().is_ok_and(|float| float.value().is_nan())
        || value.get_type().name().is_ok_and(|name| name == "NaTType" || name == "NAType")
}

/// A whole number that `T` can hold.
pub fn whole<T: TryFrom<i128>>(value: &Bound<PyAny>) -> PyResult<T> {
    // A DataFrame's column of integers turns to floats when one is missing.
    let float =
        value.cast::<PyFloat>().ok().map(|float| float.value()).filter(|n| n.fract() == 0.0);
    let whole = float.map_or_else(|| value.extract::<i128>(), |float| Ok(float as i128))?;
    whole.try_into().map_err(|_| error::input(format!("{whole} is out of range")))
}
