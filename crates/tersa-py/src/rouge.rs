//! `tersa.Rouge`, `tersa.rouge` and `tersa.Score`.

use std::borrow::Cow;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyString, PyTuple};
use tersa_eval::rouge::{self as native, Alphabet, Combine, Limit, Settings, Stemming, StopWords};

use crate::options::{each_keyword, parse};
use crate::run::{self, Stop};
use crate::summary::Summary;
use crate::{error, input};

/// Texts this short are scored in less time than it may take to get the GIL back.
const INSTANT_BYTES: usize = 1 << 12;

/// The length of texts that the slowest metric scores in a few hundredths of a second.
const BRIEF_BYTES: usize = 1 << 15;

/// How many pairs are scored between looks at whether anyone still waits.
const PAIRS_AT_ONCE: usize = 1 << 14;

/// The precision, recall and F-measure of one metric, each from 0 to 1. It unpacks in that order.
#[pyclass(frozen, eq, module = "tersa")]
#[derive(PartialEq)]
pub struct Score {
    /// The share of the summary that the references hold.
    #[pyo3(get)]
    precision: f64,
    /// The share of the references that the summary holds.
    #[pyo3(get)]
    recall: f64,
    /// Their weighted harmonic mean.
    #[pyo3(get)]
    f: f64,
}

#[pymethods]
impl Score {
    #[new]
    fn new(precision: f64, recall: f64, f: f64) -> Self {
        Self { precision, recall, f }
    }

    fn __getnewargs__(&self) -> (f64, f64, f64) {
        (self.precision, self.recall, self.f)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.__getnewargs__().into_pyobject(py)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("Score(precision={:?}, recall={:?}, f={:?})", self.precision, self.recall, self.f)
    }
}

/// Takes a keyword that sets ROUGE, and answers whether it is one.
pub fn take(settings: &mut Settings, key: &str, value: &Bound<PyAny>) -> PyResult<bool> {
    match key {
        "stem" => {
            settings.stemming = match (value.extract::<bool>(), value.extract()) {
                (Ok(true), _) => Stemming::WordNet,
                (Ok(false), _) => Stemming::None,
                (_, Ok("porter")) => Stemming::Porter,
                _ => return Err(error::setting("it must be True, False or \"porter\"")),
            }
        }
        "drop_stop_words" => settings.stop_words = value.extract::<bool>()?.then(StopWords::smart),
        "ascii" => {
            settings.alphabet = if value.extract()? { Alphabet::Ascii } else { Alphabet::Unicode };
        }
        "limit_words" | "limit_bytes" if settings.limit.is_some() => {
            return Err(error::setting("give one limit, in words or in bytes"));
        }
        "limit_words" => settings.limit = Some(Limit::Words(input::count(value)?)),
        "limit_bytes" => settings.limit = Some(Limit::Bytes(input::count(value)?)),
        "whole_text" => settings.sentence_per_line = !value.extract::<bool>()?,
        "best_reference" => {
            settings.combine = if value.extract()? { Combine::Best } else { Combine::Pool };
        }
        "alpha" => settings.alpha = value.extract()?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// A ROUGE scorer, with the numbers of the ROUGE-1.5.5 script. Threads can share one.
///
/// Args:
///     metrics: Names such as "ROUGE-2", "rouge2", "L", "W-1.2" and "SU4". They are the keys of
///         the scores. The default is ROUGE-1, ROUGE-2, ROUGE-L and ROUGE-SU4.
///     stem: True for the script's stemmer with WordNet's irregular forms, which is the default,
///         "porter" for the stemmer without them, or False.
///     drop_stop_words: Leave out the words of the SMART list.
///     ascii: Keep only ASCII letters and digits, as the script does.
///     limit_words: Read only this many words of each text.
///     limit_bytes: Read only this many bytes of each text.
///     whole_text: In ROUGE-L and ROUGE-W, take a text as one sentence, not one on each line.
///     best_reference: Score against the reference with the highest recall, not all together.
///     alpha: The weight of precision in the F-measure. The default is 0.5.
#[pyclass(frozen, module = "tersa")]
pub struct Rouge {
    rouge: Arc<native::Rouge>,
    names: Vec<Py<PyString>>,
    /// What it was made with, for pickling.
    options: Py<PyDict>,
}

#[pymethods]
impl Rouge {
    #[new]
    #[pyo3(signature = (metrics=None, **options))]
    fn new(
        py: Python,
        metrics: Option<&Bound<PyAny>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let mut settings = Settings::default();
        each_keyword(options, |key, value| take(&mut settings, key, value))?;
        let names = match metrics.map(input::one_or_many).transpose()? {
            Some(names) => {
                settings.metrics = names.iter().map(parse).collect::<PyResult<_>>()?;
                names.iter().map(|name| name.str().map(Bound::unbind)).collect::<PyResult<_>>()?
            }
            None => {
                let names = settings.metrics.iter().map(ToString::to_string);
                names.map(|name| PyString::new(py, &name).unbind()).collect()
            }
        };
        Ok(Self {
            rouge: Arc::new(native::Rouge::new(settings).map_err(error::setting)?),
            names,
            options: options.map_or_else(|| Ok(PyDict::new(py)), PyDictMethods::copy)?.unbind(),
        })
    }

    /// The settings that the scores depend on, to be reported beside them.
    #[getter]
    fn signature(&self) -> String {
        self.rouge.settings().to_string()
    }

    /// Score a summary against one reference or a list of them, and return a `Score` by metric.
    ///
    /// A text holds a sentence on each line. A `Summary` may stand for a text.
    fn score<'py>(
        &self,
        summary: &Bound<'py, PyAny>,
        references: &Bound<PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let py = summary.py();
        let summary =
            Summary::lines_of(summary).map_err(|cause| error::about(py, "summary", cause))?;
        let scores = if references.is_instance_of::<PyString>() {
            self.score_texts(py, &summary, &[input::text(references)?])
        } else {
            let about = |cause| error::about(py, "references", cause);
            let references = input::one_or_many(references).map_err(about)?;
            let texts: PyResult<Vec<_>> = references.iter().map(Summary::lines_of).collect();
            self.score_texts(py, &summary, &texts.map_err(about)?)
        };
        self.by_name(py, &scores?)
    }

    /// Score each summary against its reference or list of references, on all cores.
    #[pyo3(signature = (summaries, references, *, threads=None))]
    fn score_all<'py>(
        &self,
        summaries: &Bound<'py, PyAny>,
        references: &Bound<PyAny>,
        threads: Option<&Bound<PyAny>>,
    ) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let all = self.score_pairs(summaries, references, threads)?;
        all.iter().map(|scores| self.by_name(summaries.py(), scores)).collect()
    }

    /// Return the mean of what `score_all` gives, by metric.
    #[pyo3(signature = (summaries, references, *, threads=None))]
    fn mean<'py>(
        &self,
        summaries: &Bound<'py, PyAny>,
        references: &Bound<PyAny>,
        threads: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let all = self.score_pairs(summaries, references, threads)?;
        if all.is_empty() {
            return Err(error::input("there are no summaries to score"));
        }
        let mean = |metric: usize| native::Score::mean(all.iter().map(|scores| scores[metric]));
        self.by_name(summaries.py(), &(0..self.names.len()).map(mean).collect::<Vec<_>>())
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        ((&self.names,), self.options.bind(py).copy()?).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let names: Vec<_> = self.names.iter().map(ToString::to_string).collect();
        format!("<Rouge {}: {}>", names.join(", "), self.signature())
    }
}

impl Rouge {
    fn score_texts(
        &self,
        py: Python,
        summary: &str,
        references: &[Cow<str>],
    ) -> PyResult<Vec<native::Score>> {
        let bytes = summary.len() + references.iter().map(|text| text.len()).sum::<usize>();
        let scores = if bytes <= INSTANT_BYTES {
            self.rouge.score(summary, references)
        } else if bytes <= BRIEF_BYTES {
            py.detach(|| self.rouge.score(summary, references))
        } else {
            let (rouge, summary) = (Arc::clone(&self.rouge), summary.to_owned());
            let references: Vec<_> = references.iter().map(|text| text.to_string()).collect();
            run::long(py, None, &Stop::default(), move || rouge.score(&summary, &references))?
        };
        scores.map_err(error::input)
    }

    fn score_pairs(
        &self,
        summaries: &Bound<PyAny>,
        references: &Bound<PyAny>,
        threads: Option<&Bound<PyAny>>,
    ) -> PyResult<Vec<Vec<native::Score>>> {
        let py = summaries.py();
        let (summaries, references) =
            (input::one_or_many(summaries)?, input::one_or_many(references)?);
        if summaries.len() != references.len() {
            return Err(error::input(format!(
                "there are {} summaries, and references for {}",
                summaries.len(),
                references.len()
            )));
        }
        let owned = |text: &Bound<PyAny>| Summary::lines_of(text).map(Cow::into_owned);
        let pair = |summary, references| -> PyResult<(String, Vec<String>)> {
            let references = input::one_or_many(references)?;
            Ok((owned(summary)?, references.iter().map(owned).collect::<PyResult<_>>()?))
        };
        let pairs = summaries.iter().zip(&references).enumerate().map(|(index, (one, other))| {
            pair(one, other).map_err(|cause| error::about(py, format_args!("item {index}"), cause))
        });
        let (pairs, stop) = (pairs.collect::<PyResult<Vec<_>>>()?, Stop::default());
        let (rouge, stopped) = (Arc::clone(&self.rouge), stop.clone());
        run::long(py, input::threads(threads)?, &stop, move || {
            let mut all = Vec::with_capacity(pairs.len());
            for chunk in pairs.chunks(PAIRS_AT_ONCE).take_while(|_| !stopped.is_set()) {
                all.extend(rouge.score_all(chunk).map_err(error::input)?);
            }
            Ok(all)
        })?
    }

    fn by_name<'py>(
        &self,
        py: Python<'py>,
        scores: &[native::Score],
    ) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for (name, &native::Score { precision, recall, f }) in self.names.iter().zip(scores) {
            dict.set_item(name, Score { precision, recall, f })?;
        }
        Ok(dict)
    }
}

/// Score a summary against one reference or a list of them, and return a `Score` by metric.
///
/// It takes the options of `Rouge`, which is quicker for many summaries.
#[pyfunction]
#[pyo3(signature = (summary, references, metrics=None, **options))]
pub fn rouge<'py>(
    summary: &Bound<'py, PyAny>,
    references: &Bound<PyAny>,
    metrics: Option<&Bound<PyAny>>,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Bound<'py, PyDict>> {
    Rouge::new(summary.py(), metrics, options)?.score(summary, references)
}
