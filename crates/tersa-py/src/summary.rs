//! `tersa.Summary`. Its parts become Python objects only when they are asked for.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::pyclass::{PyTraverseError, PyVisit};
use pyo3::types::{IntoPyDict, PyDict, PyTuple, PyType};
use tersa::render::{self, html};
use tersa::{Citation, Location, Source};

use crate::input::{self, Documents, Metadata};
use crate::record::{self, name_of};
use crate::{error, offsets};

/// The version of the state in a pickle.
const PICKLE_VERSION: u32 = 1;

type Records<'py> = PyResult<Vec<Bound<'py, PyAny>>>;

/// A summary, whose sentences point back to their sources. `str()` of it is its text.
///
/// Every `start` and `end` in it indexes the Python string of a document's text.
#[pyclass(frozen, module = "tersa")]
pub struct Summary {
    /// Its offsets are Python's.
    summary: tersa::Summary,
    id: Option<Py<PyAny>>,
    /// The caller's metadata for the documents that are cited, by ascending index.
    metadata: Metadata,
}

impl Summary {
    pub fn new(py: Python, summary: tersa::Summary, id: Option<Py<PyAny>>, all: &Metadata) -> Self {
        let cited = summary.sources.iter().map(|source| source.index);
        let mut metadata: Metadata =
            cited.filter_map(|index| Some((index, metadata_of(py, all, index)?))).collect();
        metadata.sort_unstable_by_key(|(index, _)| *index);
        Self { summary, id, metadata }
    }

    /// A string, or a summary with a sentence on each line, as ROUGE takes it.
    pub fn lines_of<'a>(text: &'a Bound<PyAny>) -> PyResult<Cow<'a, str>> {
        let Ok(summary) = text.cast::<Self>() else { return input::text(text) };
        let sentences = summary.get().summary.sentences.iter().map(|sentence| &*sentence.text);
        Ok(sentences.collect::<Vec<_>>().join("\n").into())
    }
}

#[pymethods]
impl Summary {
    /// The id of its task in a batch, or None.
    #[getter]
    fn id(&self) -> Option<&Py<PyAny>> {
        self.id.as_ref()
    }

    /// The sentences, joined. It is empty when nothing is new or nothing matches the query.
    #[getter]
    fn text(&self) -> &str {
        &self.summary.text
    }

    /// The number of words in the text.
    #[getter]
    fn words(&self) -> usize {
        self.summary.words
    }

    /// The sentences in reading order.
    #[getter]
    fn sentences<'py>(&self, py: Python<'py>) -> Records<'py> {
        record::list(py, "Sentence", &self.summary.sentences, |sentence| {
            let edits = record::list(py, "Edit", &sentence.edits, |edit| {
                Ok((edit.start, edit.end, &edit.replacement, name_of(edit.kind)))
            })?;
            let also = record::list(py, "Citation", &sentence.also, |place| {
                located(py, (&place.document, place.index, place.start, place.end), &place.location)
            })?;
            let fields = (
                &sentence.text,
                &sentence.document,
                sentence.index,
                sentence.start,
                sentence.end,
                record::score(sentence.score),
                edits,
                sentence.relative_date,
                also,
                metadata_of(py, &self.metadata, sentence.index).unwrap_or_else(|| empty(py)),
                name_of(sentence.kind),
                &sentence.marker,
            );
            let relevance = (sentence.relevance.map(record::score),);
            Ok(located(py, fields, &sentence.location)?.add(relevance)?.cast_into::<PyTuple>()?)
        })
    }

    /// The documents that are cited, in the order of first citation.
    #[getter]
    fn sources<'py>(&self, py: Python<'py>) -> Records<'py> {
        sources(py, &self.summary.sources, &self.metadata)
    }

    /// The name of the guide that was followed, or None. For "auto" it is the one that was chosen.
    #[getter]
    fn guide(&self) -> Option<&str> {
        self.summary.guide.as_deref()
    }

    /// Every aspect of the guide, with the phrases that answer it.
    #[getter]
    fn aspects<'py>(&self, py: Python<'py>) -> Records<'py> {
        record::list(py, "Aspect", &self.summary.aspects, |aspect| {
            let answers = record::list(py, "Answer", &aspect.answers, |answer| {
                Ok((&answer.text, answer.sentence, answer.start, answer.end))
            })?;
            Ok((&aspect.name, &aspect.question, name_of(aspect.status), answers))
        })
    }

    /// What the reader should be told, such as why the summary is empty: messages by their codes.
    #[getter]
    fn notices<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let notices = self.summary.notices.iter();
        notices.map(|notice| (name_of(notice), notice.to_string())).into_py_dict(py)
    }

    /// With `explain=True`, every sentence of the documents from the best to the worst.
    #[getter]
    fn ranking<'py>(&self, py: Python<'py>) -> Records<'py> {
        record::list(py, "Ranked", &self.summary.ranking, |ranked| {
            let Citation { document, index, start, end, location, .. } = &ranked.place;
            let phrases = ranked.phrases.iter();
            let phrases: Vec<_> =
                phrases.map(|(text, weight)| (text, record::score(*weight))).collect();
            let score = record::score(ranked.score);
            let (chosen, reason) = (ranked.chosen, &ranked.reason);
            let fields =
                (&ranked.text, document, *index, *start, *end, score, chosen, reason, phrases);
            located(py, fields, location)
        })
    }

    /// Return what `tersa batch` writes for it, as dicts and lists, with Python's offsets.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        if let Some(id) = &self.id {
            dict.set_item("id", id)?;
        }
        dict.update(record::plain(py, &self.summary)?.cast()?)?;
        Ok(dict)
    }

    /// Return the text as the command prints it, with numbered citations and their sources.
    fn to_text(&self) -> String {
        render::text(&self.summary)
    }

    /// Return Markdown, with numbered citations and links to their sources.
    fn to_markdown(&self) -> String {
        render::markdown(&self.summary)
    }

    /// Return a page that shows each sentence in its source, given the documents again.
    ///
    /// The query, if given, is its title. Documents that it does not use are only counted.
    #[pyo3(signature = (documents, *, query=None))]
    fn to_html(&self, documents: &Bound<PyAny>, query: Option<&str>) -> PyResult<String> {
        let (py, mut summary) = (documents.py(), self.summary.clone());
        let documents = Documents::extract(documents)?.documents;
        for (index, offsets) in offsets::by_document(&mut summary) {
            documents
                .get(index)
                .and_then(|document| offsets::to_bytes(&document.text, offsets).ok())
                .ok_or_else(|| error::input("these are not the documents that were summarized"))?;
        }
        Ok(py.detach(|| {
            let section = html::Section::new(&summary).documents(&documents);
            html::Report::new([section]).query(query.unwrap_or_default()).to_string()
        }))
    }

    fn _repr_html_(&self) -> String {
        html::fragment(&self.summary)
    }

    fn __str__(&self) -> &str {
        &self.summary.text
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let tersa::Summary { text, words, notices, .. } = &self.summary;
        let notices: String = notices.iter().map(|notice| format!(", {notice}")).collect();
        Ok(format!("<Summary of {words} words{notices}: {}>", text.into_pyobject(py)?.repr()?))
    }

    fn __eq__(&self, other: &Self, py: Python) -> PyResult<bool> {
        let extras = |of: &Self| (&of.id, &of.metadata).into_pyobject(py);
        Ok(self.summary == other.summary && extras(self)?.eq(extras(other)?)?)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let Self { summary, id, metadata } = this.get();
        let json = serde_json::to_string(summary).map_err(error::input)?;
        let restore = this.get_type().getattr("_restore")?;
        (restore, (PICKLE_VERSION, json, (id.is_some(), id), metadata)).into_pyobject(this.py())
    }

    #[classmethod]
    fn _restore(
        _: &Bound<PyType>,
        version: u32,
        json: &str,
        id: (bool, Py<PyAny>),
        metadata: Metadata,
    ) -> PyResult<Self> {
        if version != PICKLE_VERSION {
            return Err(error::input("the summary was pickled by another version of tersa"));
        }
        let summary = serde_json::from_str(json).map_err(error::input)?;
        Ok(Self { summary, id: id.0.then_some(id.1), metadata })
    }

    /// The caller's metadata may come to hold the summary.
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.id)?;
        self.metadata.iter().try_for_each(|(_, metadata)| visit.call(metadata))
    }
}

pub fn sources<'py>(py: Python<'py>, sources: &[Source], metadata: &Metadata) -> Records<'py> {
    record::list(py, "Source", sources, |source| {
        let date = source.date.map(|date| date.to_string());
        let metadata = metadata_of(py, metadata, source.index).unwrap_or_else(|| empty(py));
        Ok((&source.id, source.index, &source.title, date, &source.url, metadata))
    })
}

/// The fields of a record, followed by those of its location.
fn located<'py>(
    py: Python<'py>,
    fields: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
    Location { page, section, speaker, time, .. }: &Location,
) -> PyResult<Bound<'py, PyTuple>> {
    Ok(fields.into_pyobject(py)?.add((page, section, speaker, time))?.cast_into()?)
}

fn metadata_of(py: Python, metadata: &Metadata, index: usize) -> Option<Py<PyAny>> {
    let place = metadata.binary_search_by_key(&index, |(index, _)| *index).ok()?;
    Some(metadata[place].1.clone_ref(py))
}

fn empty(py: Python) -> Py<PyAny> {
    PyDict::new(py).into_any().unbind()
}
