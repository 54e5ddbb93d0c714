//! Python's strings, mappings and dataclasses as documents and tasks.

use std::borrow::Cow;
use std::collections::HashSet;

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping, PyString};
use tersa::syntax::FileFormat;
use tersa::{Date, Document, Task};
use tersa_syntax::Stored;

pub use crate::values::{field, items, text};
use crate::values::{is_missing, is_table, number, whole};
use crate::{blocks, error, offsets, record};

const DOCUMENT: &str = "a string, a mapping with \"text\", or a tersa.Document";

/// The index and the metadata of each document that has any, in order.
pub type Metadata = Vec<(usize, Py<PyAny>)>;

/// Documents, with what came along with them.
#[derive(Default)]
pub struct Documents {
    pub documents: Vec<Document>,
    pub metadata: Metadata,
    /// The texts of the CoNLL-U and CoreNLP files that the documents were read from.
    pub annotations: HashSet<String>,
}

impl Documents {
    /// Takes one document, an iterable of them, or the rows of a pandas DataFrame.
    pub fn extract(value: &Bound<PyAny>) -> PyResult<Self> {
        let mut all = Self::default();
        if !value.is_instance_of::<PyList>() && is_one_document(value)? {
            all.push(value)?;
            return Ok(all);
        }
        for (index, item) in items(value, DOCUMENT)?.enumerate() {
            let about = |cause| error::about(value.py(), format_args!("item {index}"), cause);
            all.push(&item?).map_err(about)?;
        }
        if is_table(value)? {
            // There a `score` is a rating or a result far more often than a retriever's.
            all.documents.iter_mut().for_each(|document| document.score = None);
        }
        Ok(all)
    }

    pub fn bytes(&self) -> usize {
        self.documents.iter().map(|document| document.text.len()).sum()
    }

    fn push(&mut self, value: &Bound<PyAny>) -> PyResult<()> {
        let document = if value.is_instance_of::<PyString>() {
            Document::new(text(value)?)
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            self.with_fields(mapping, false)?
        } else if value.is_instance(&record::class(value.py(), "Document")?)? {
            self.with_fields(value.getattr(intern!(value.py(), "__dict__"))?.cast()?, true)?
        } else if is_path(value)? {
            return Err(PyTypeError::new_err("a path is not a document; use tersa.read(path)"));
        } else {
            return Err(error::wrong_type(DOCUMENT, value));
        };
        if FileFormat::of(&document.text).is_some() {
            return Err(error::input("this is a file of annotations; use tersa.read(path)"));
        }
        self.documents.push(document);
        Ok(())
    }

    /// `is_record` says that they are a `tersa.Document`'s, whose keys can mean nothing else.
    fn with_fields(&mut self, fields: &Bound<PyMapping>, is_record: bool) -> PyResult<Document> {
        let py = fields.py();
        let are_blocks =
            |it: &Bound<PyAny>| if is_record { !is_missing(it) } else { blocks::are_blocks(it) };
        let (mut document, mut body, mut sentences) = (Document::default(), None, None);
        let (mut spans, mut metadata, mut others, mut structure) = (None, None, None, None);
        for item in fields.items()? {
            let (key, value): (Bound<PyAny>, Bound<PyAny>) = item.extract()?;
            let mut take = || {
                let name = key.extract().unwrap_or("");
                if name == "score" {
                    // It is one of the other keys too.
                    document.score = number(&value);
                }
                match name {
                    "score" if is_record && value.is_none() => {}
                    "text" | "sentences" | "spans" | "metadata" | "annotations"
                        if is_missing(&value) => {}
                    "text" => body = Some(text(&value)?.into_owned()),
                    "sentences" => sentences = Some(value.clone()),
                    "spans" => spans = Some(value.extract::<Vec<[usize; 2]>>()?),
                    "blocks" if are_blocks(&value) => structure = Some(blocks::extract(&value)?),
                    "id" => document.id = label(&value)?.unwrap_or_default(),
                    "title" => document.title = label(&value)?,
                    "url" => document.url = label(&value)?,
                    "date" => document.date = date(&value)?,
                    "metadata" => metadata = Some(value.clone()),
                    "annotations" if is_annotations(&value) => {
                        // The documents of one file all hold its text.
                        let file = text(&value)?;
                        if !self.annotations.contains(&*file) {
                            self.annotations.insert(file.into_owned());
                        }
                    }
                    _ => others.get_or_insert_with(|| PyDict::new(py)).set_item(&key, &value)?,
                }
                Ok(())
            };
            take().map_err(|cause| error::about(py, &key, cause))?;
        }
        match (body, sentences) {
            (Some(body), _) => document.text = body,
            (None, Some(sentences)) => {
                let split = Document::from_sentences(texts(&sentences)?);
                (document.text, document.spans) = (split.text, split.spans);
            }
            (None, None) => {
                return Err(error::input(format!("no \"text\" among the keys {}", fields.keys()?)));
            }
        }
        if let Some(mut spans) = spans {
            offsets::to_bytes(&document.text, spans.as_flattened_mut())
                .map_err(|offset| error::input(format!("spans: {offset} is past the text")))?;
            if !spans.as_flattened().is_sorted() {
                return Err(error::input("spans: each must start after the one before it ends"));
            }
            document.spans = Some(spans.iter().map(|&[start, end]| start..end).collect());
        }
        if let Some(given) = structure.filter(|given| !given.is_empty()) {
            document.blocks = blocks::fitted(py, &document.text, given)
                .map_err(|cause| error::about(py, "blocks", cause))?;
        }
        let metadata = metadata.or(others.map(Bound::into_any));
        self.metadata.extend(metadata.map(|metadata| (self.documents.len(), metadata.unbind())));
        Ok(document)
    }
}

/// The annotations in the texts of some files.
pub fn stored(files: impl IntoIterator<Item = String>) -> PyResult<Stored> {
    let mut files: Vec<_> = files.into_iter().collect();
    // Where two files annotate one text the first counts, which must not depend on hashing.
    files.sort_unstable();
    let mut stored = Stored::default();
    for file in files {
        stored.unpack(Document::new(file).with_id("annotations")).map_err(error::input)?;
    }
    Ok(stored)
}

/// A task with no id, and what came along with its documents.
pub fn task(value: &Bound<PyAny>) -> PyResult<(Task, Documents)> {
    let fields =
        value.cast().map_err(|_| error::wrong_type("a mapping with \"documents\"", value))?;
    let string = |value: &Bound<PyAny>| text(value).map(Cow::into_owned);
    let mut given = field(fields, "documents", Documents::extract)?
        .ok_or_else(|| error::input("the task has no \"documents\""))?;
    let known = field(fields, "known", Documents::extract)?.unwrap_or_default();
    given.annotations.extend(known.annotations);
    let task = Task {
        query: field(fields, "query", string)?,
        words: field(fields, "words", count)?,
        language: field(fields, "language", string)?,
        guide: field(fields, "guide", string)?,
        references: field(fields, "references", texts)?.unwrap_or_default(),
        documents: std::mem::take(&mut given.documents),
        known: known.documents,
        ..Task::default()
    };
    Ok((task, given))
}

/// One string, or an iterable of them.
pub fn texts(value: &Bound<PyAny>) -> PyResult<Vec<String>> {
    one_or_many(value)?.iter().map(|item| text(item).map(Cow::into_owned)).collect()
}

/// One string or path, or the items of an iterable.
pub fn one_or_many<'py>(value: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if value.is_instance_of::<PyString>() || !value.is_instance_of::<PyList>() && is_path(value)? {
        return Ok(vec![value.clone()]);
    }
    items(value, "a string")?.collect()
}

/// A whole number of at least 1.
pub fn count(value: &Bound<PyAny>) -> PyResult<usize> {
    let count: i128 = whole(value)?;
    if count < 1 {
        return Err(error::setting(format_args!("it must be at least 1, not {count}")));
    }
    Ok(count.try_into().unwrap_or(usize::MAX))
}

pub fn threads(value: Option<&Bound<PyAny>>) -> PyResult<Option<usize>> {
    value.map(|value| count(value).map_err(|e| error::about(value.py(), "threads", e))).transpose()
}

/// A string in any spelling that tersa reads, a `date` or a `datetime`.
pub fn date(value: &Bound<PyAny>) -> PyResult<Option<Date>> {
    label(value)?.map(|date| date.parse().map_err(error::input)).transpose()
}

pub fn is_path(value: &Bound<PyAny>) -> PyResult<bool> {
    value.hasattr(intern!(value.py(), "__fspath__"))
}

/// Any value as text, unless it is missing or blank.
fn label(value: &Bound<PyAny>) -> PyResult<Option<String>> {
    if is_missing(value) {
        return Ok(None);
    }
    Ok(Some(text(value.str()?.as_any())?.into_owned()).filter(|text| !text.trim().is_empty()))
}

fn is_annotations(value: &Bound<PyAny>) -> bool {
    value.extract().is_ok_and(|file| FileFormat::of(file).is_some())
}

pub fn is_one_document(value: &Bound<PyAny>) -> PyResult<bool> {
    Ok(value.is_instance_of::<PyString>()
        || value.cast::<PyMapping>().is_ok()
        || !value.hasattr(intern!(value.py(), "__iter__"))?)
}
