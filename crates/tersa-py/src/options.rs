//! The keyword arguments that say how to summarize.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tersa::{Document, Language, Method, Request, Summarizer};
use tersa_syntax::Stored;

use crate::annotator::Model;
use crate::background::Background;
use crate::input::{self, Documents};
use crate::run::Stop;
use crate::tokens::counter;
use crate::{error, rerank, scorer};

/// Gives `take` each keyword whose value is not `None`. It answers whether it knows the keyword.
pub fn each_keyword<'py>(
    keywords: Option<&Bound<'py, PyDict>>,
    mut take: impl FnMut(&str, &Bound<'py, PyAny>) -> PyResult<bool>,
) -> PyResult<()> {
    for (key, value) in keywords.into_iter().flatten().filter(|(_, value)| !value.is_none()) {
        let key = key.extract()?;
        if !take(key, &value).map_err(|cause| error::about(value.py(), key, cause))? {
            return Err(PyTypeError::new_err(format!("unexpected keyword argument '{key}'")));
        }
    }
    Ok(())
}

/// A setting that is given by its name.
pub fn parse<T: FromStr<Err: std::fmt::Display>>(value: &Bound<PyAny>) -> PyResult<T> {
    input::text(value)?.parse().map_err(error::setting)
}

/// The keywords as they are met, before they are checked against each other.
#[derive(Default)]
pub struct Keywords {
    /// The fields of a [`Request`] that JSON can hold, which not every path is.
    fields: Map<String, Value>,
    weights: Option<PathBuf>,
    guide: Option<PathBuf>,
    /// Whether the guide came as a string, which need not be a file's path.
    is_guide_named: bool,
    background: Option<Arc<tersa::terms::Background>>,
    counter: Option<Py<PyAny>>,
    scorer: Option<Py<PyAny>>,
    rerank_model: Option<PathBuf>,
    known: Documents,
    model: Option<PathBuf>,
}

/// What stays the same for every summary of a call.
pub struct Options {
    /// It has no known documents and no annotator.
    pub summarizer: Summarizer<'static>,
    pub known: Vec<Document>,
    pub model: Arc<Model>,
    pub stop: Stop,
    /// Whether the method is the default, whose time is known to follow the size of the text.
    pub is_coverage: bool,
    pub reranks: bool,
    language: Option<Language>,
    known_annotations: Arc<Stored>,
}

impl Keywords {
    /// No keywords yet, for a function with another default method.
    pub fn for_method(name: &str) -> Self {
        Self { fields: Map::from_iter([("method".into(), name.into())]), ..Self::default() }
    }

    pub fn take(&mut self, key: &str, value: &Bound<PyAny>) -> PyResult<bool> {
        match key {
            "count_tokens" if value.is_callable() => self.counter = Some(value.clone().unbind()),
            "scorer" if value.is_callable() => self.scorer = Some(value.clone().unbind()),
            "count_tokens" | "scorer" => return Err(error::wrong_type("a function", value)),
            "rerank_model" => self.rerank_model = Some(value.extract()?),
            "background" => self.background = Some(Background::extract(value)?),
            "weights" => self.weights = Some(value.extract()?),
            "guide" => {
                self.is_guide_named = value.is_instance_of::<PyString>();
                // A `Path` is a file even if a built-in guide has its name.
                let folder = Path::new(if self.is_guide_named { "" } else { "." });
                self.guide = Some(folder.join(value.extract::<PathBuf>()?));
            }
            "known" => self.known = Documents::extract(value)?,
            "model" => self.model = Some(value.extract()?),
            _ => {
                let Some(takes) = FIELDS.get(key) else { return Ok(false) };
                self.fields.insert(key.into(), field(key, takes, value)?);
            }
        }
        Ok(true)
    }

    pub fn check(self) -> PyResult<Options> {
        let stop = Stop::default();
        let mut request =
            Request::deserialize(Value::Object(self.fields)).map_err(error::setting)?;
        (request.weights, request.guide) = (self.weights, self.guide);
        request.rerank_model = self.rerank_model;
        request.count_tokens = self.counter.map(|function| counter(function, stop.clone()));
        if let Some(background) = self.background {
            request.method = request.method.with_background(background).map_err(error::setting)?;
        }
        let (language, is_coverage) =
            (request.language, matches!(request.method, Method::Coverage(_)));
        let reranks = request.reranks();
        let scorer = match self.scorer {
            Some(_) if reranks => return Err(error::setting("give rerank or scorer, not both")),
            Some(function) => {
                Some(Arc::new(scorer::Function { function, stop: stop.clone() }) as _)
            }
            None => rerank::scorer(&request, &stop)?,
        };
        let summarizer = summarizer(request, self.is_guide_named)?;
        let summarizer = scorer.into_iter().fold(summarizer, Summarizer::scorer);
        summarizer.check().map_err(error::setting)?;
        Ok(Options {
            summarizer,
            known: self.known.documents,
            known_annotations: Arc::new(input::stored(self.known.annotations)?),
            model: Model::new(self.model, &stop),
            language,
            is_coverage,
            reranks,
            stop,
        })
    }
}

/// A file that cannot be read is a `ReadError`, but a string that names no guide a `SettingError`.
fn summarizer(request: Request, is_guide_named: bool) -> PyResult<Summarizer<'static>> {
    let (name, unreadable) = (request.guide.clone().filter(|_| is_guide_named), OnceCell::new());
    let read = |path: &Path| {
        tersa_read::read_text(path).map_err(|cause| {
            if name.as_deref() != Some(path) || path.is_file() {
                unreadable.get_or_init(|| error::unreadable(&cause));
            }
            Box::<dyn Error>::from(cause)
        })
    };
    Summarizer::from_request(request, read)
        .map_err(|cause| unreadable.into_inner().unwrap_or_else(|| error::setting(cause)))
}

/// What a field of a [`Request`] takes.
enum Takes {
    Flag,
    Count,
    Text,
}

/// The fields of a [`Request`] by name, so that a new one is a keyword without more ado.
static FIELDS: LazyLock<HashMap<String, Takes>> = LazyLock::new(|| {
    let takes = |key: &str| match [json!(true), json!(1)]
        .map(|it| Request::deserialize(json!({ key: it })))
    {
        [Ok(_), _] => Takes::Flag,
        [_, Ok(_)] => Takes::Count,
        _ => Takes::Text,
    };
    let defaults = json!(Request::default());
    defaults
        .as_object()
        .into_iter()
        .flat_map(Map::keys)
        .map(|key| (key.clone(), takes(key)))
        .collect()
});

/// A keyword's value as the field of that name takes it.
fn field(key: &str, takes: &Takes, value: &Bound<PyAny>) -> PyResult<Value> {
    let value = match takes {
        Takes::Flag => json!(value.extract::<bool>()?),
        Takes::Count => json!(input::count(value)?),
        Takes::Text => json!(input::text(value)?),
    };
    Request::deserialize(json!({ key: value })).map_err(error::setting)?;
    Ok(value)
}

impl Options {
    pub fn extract(keywords: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let mut options = Keywords::default();
        each_keyword(keywords, |key, value| options.take(key, value))?;
        options.check()
    }

    /// The summarizer with the known documents.
    pub fn summarizer(&self) -> Summarizer<'_> {
        let summarizer: Summarizer<'_> = self.summarizer.clone();
        summarizer.known(&self.known)
    }

    /// The summarizer with an annotator too, for a job with these documents and annotations.
    pub fn annotating<'a>(
        &self,
        documents: impl IntoIterator<Item = &'a Document>,
        language: Option<Language>,
        stored: Arc<Stored>,
    ) -> Summarizer<'_> {
        let texts = documents.into_iter().map(|document| document.text.as_str());
        let language = language.or(self.language).unwrap_or_else(|| Language::detect(texts));
        let stored = [stored, Arc::clone(&self.known_annotations)];
        self.summarizer().annotator(Arc::new(self.model.beside(stored, language)))
    }
}
