//! `tersa.read` and `tersa.sentences`.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple};
use tersa::Document;
use tersa::syntax::FileFormat;
use tersa_read::ReadOptions;
use tersa_syntax::Stored;

use crate::input::{self, Documents};
use crate::options::{each_keyword, parse};
use crate::run::{self, Stop};
use crate::summarize::BRIEF_BYTES;
use crate::{blocks, error, record};

/// Documents, with the text of the file of annotations that they come from if they do.
type Group = (Vec<Document>, Option<String>);

/// Read files, folders, URLs and feeds, and return their documents.
///
/// An input that cannot be read gives an `InputWarning`, and the rest are still read.
///
/// Args:
///     *sources: Paths and URLs, or lists of them. "-" is standard input.
///     strict: Raise in place of warning about an input that cannot be read.
///     text_column: The column of a table, or the field of a JSON record, that holds the text.
///     title_column: The one that holds the title.
///     date_column: The one that holds the date.
///     date_order: "day-first" or "month-first", for a date such as 01/02/2024.
///     since: Leave out documents dated before this. Undated ones stay.
///
/// Raises:
///     ReadError: Nothing could be read or, with `strict`, something could not.
#[pyfunction]
#[pyo3(signature = (*sources, strict=false, **options))]
pub fn read<'py>(
    sources: &Bound<'py, PyTuple>,
    strict: bool,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (py, options) = (sources.py(), read_options(options)?);
    let mut paths: Vec<PathBuf> = Vec::new();
    for source in sources {
        for path in input::one_or_many(&source)? {
            paths.push(path.extract()?);
        }
    }
    let (groups, errors, notices) = run::long(py, None, &Stop::default(), move || {
        let reading = tersa_read::read(&paths, &options);
        let mut errors: Vec<_> = reading.errors.iter().map(ToString::to_string).collect();
        let unpacked = reading.documents.into_iter().map(unpack);
        let groups: Vec<_> =
            unpacked.filter_map(|group| group.map_err(|e| errors.push(e)).ok()).collect();
        (groups, errors, reading.notices)
    })?;
    if !errors.is_empty() && (strict || groups.is_empty()) {
        return Err(error::unreadable(errors.join("\n")));
    }
    errors.iter().try_for_each(|cause| error::warn(py, cause))?;
    notices.iter().try_for_each(|notice| error::warn(py, notice))?;
    let mut records = Vec::new();
    for (documents, file) in groups {
        let file = file.map(|file| PyString::new(py, &file));
        records.extend(record::list(py, "Document", documents, |document| {
            let Document { id, title, date, url, score, text, spans, blocks, .. } = document;
            let blocks = blocks::records(py, &text, blocks)?;
            let spans = spans.map(|spans| record::spans(&text, &spans));
            let date = date.map(|date| date.to_string());
            let metadata = score.map(|score| ("score", score)).into_py_dict(py)?;
            Ok((text, id, title, date, url, metadata, spans, file.clone(), blocks, score))
        })?);
    }
    Ok(records)
}

fn read_options(keywords: Option<&Bound<PyDict>>) -> PyResult<ReadOptions> {
    let mut options = ReadOptions::default();
    each_keyword(keywords, |key, value| {
        match key {
            "text_column" => options.text_column = Some(value.extract()?),
            "title_column" => options.title_column = Some(value.extract()?),
            "date_column" => options.date_column = Some(value.extract()?),
            "date_order" => options.date_order = Some(parse(value)?),
            "since" => options.since = input::date(value)?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok(options)
}

fn unpack(document: Document) -> Result<Group, String> {
    let file = FileFormat::of(&document.text).map(|_| document.text.clone());
    Ok((Stored::default().unpack(document).map_err(|cause| cause.to_string())?, file))
}

/// The document of a function that takes only one.
pub fn one_document(document: &Bound<PyAny>) -> PyResult<Documents> {
    if !input::is_one_document(document)? {
        return Err(error::wrong_type("one document", document));
    }
    Documents::extract(document)
}

/// Split a document into sentences, and return a `Span` for each.
///
/// Args:
///     document: A string, a `Document`, or a mapping with "text".
///     language: An ISO 639 code. The language is otherwise detected.
#[pyfunction]
#[pyo3(signature = (document, *, language=None))]
pub fn sentences<'py>(
    document: &Bound<'py, PyAny>,
    language: Option<&Bound<PyAny>>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (py, language) = (document.py(), language.map(parse).transpose()?);
    let document = one_document(document)?.documents.remove(0);
    let is_brief = document.text.len() <= BRIEF_BYTES;
    let (text, ranges) = run::brief_if(py, is_brief, &Stop::default(), move || {
        let ranges = tersa::sentences(&document, language);
        (document.text, ranges)
    })?;
    let spans = ranges.iter().zip(record::spans(&text, &ranges));
    record::list(py, "Span", spans, |(range, (start, end))| Ok((&text[range.clone()], start, end)))
}
