//! `tersa.summarize` and `tersa.summarize_stories`.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use tersa::{Document, Summarizer};

use crate::input::{self, Documents, Metadata};
use crate::options::Options;
use crate::summary::{self, Summary};
use crate::{error, offsets, record, run};

/// The text that the default method summarizes, and any other, in a few hundredths of a second.
pub const BRIEF_BYTES: usize = 1 << 20;
const BRIEF_BYTES_FOR_ANY_METHOD: usize = 1 << 12;

/// Summarize documents in their own sentences.
///
/// Args:
///     documents: One document or an iterable of them. A document is a string, a `Document`, or a
///         mapping with "text" and any of "id", "title", "date", "url", "score" and
///         "metadata".
///     query: A title, a narrative or a question to focus on.
///     known: Documents that the reader has already read, which the summary leaves out.
///     words: The budget in words. It is 100 unless another budget is given.
///     sentences: A budget in sentences.
///     characters: A budget in characters.
///     tokens: A budget in tokens, as `count_tokens` counts them.
///     count_tokens: A function from a text to its tokens, or to their number.
///     method: A method's name, with any parameters: "lexrank", "manifold:b=0.01".
///     guide: The name of a built-in guide, "auto", or the path of a TOML file.
///     edit: Whether to shorten sentences and mend their names and pronouns.
///     language: An ISO 639 code. The language is otherwise detected.
///     context: Keep list items, table rows and code blocks whole, for a language model.
///     rerank: Score the best sentences against the query with a cross-encoder, which is fetched on
///         first use.
///     rerank_model: Rerank with this model: its name on the Hugging Face hub, or its folder.
///     scorer: Your own function from the query and a list of sentences to their scores.
///     readable: Give a published method tersa's readability rules.
///     explain: Fill `Summary.ranking`.
///     corroborate: Fill `Sentence.also`.
///     weights: The path of weights from `tersa fit`.
///     background: A `Background` for the methods that use signature terms.
///     model: The folder of the English model, in place of the copy fetched on first use.
///
/// Raises:
///     SettingError: An option has a value that it cannot take.
///     InputError: The documents hold no text, or a field of one is wrong.
///     BudgetError: No sentence fits in the budget.
///     ModelError: The options need a model that cannot be had, or is for another language.
#[pyfunction]
#[pyo3(signature = (documents, **options))]
pub fn summarize(documents: &Bound<PyAny>, options: Option<&Bound<PyDict>>) -> PyResult<Summary> {
    let (summary, metadata) =
        with_summarizer(documents, Options::extract(options)?, |summarizer, documents| {
            let mut summary = summarizer.summarize(documents)?;
            offsets::summary_to_python(&mut summary, documents);
            Ok(summary)
        })?;
    Ok(Summary::new(documents.py(), summary, None, &metadata))
}

/// Group documents by the story that they tell, and return a `Story` for each, the largest first.
///
/// It takes the options of `summarize`, and the budget is for each story: 50 words unless one is
/// given. An update leaves out the stories in which nothing is new.
#[pyfunction]
#[pyo3(signature = (documents, **options))]
pub fn summarize_stories<'py>(
    documents: &Bound<'py, PyAny>,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let py = documents.py();
    let (stories, metadata) =
        with_summarizer(documents, Options::extract(options)?, |summarizer, documents| {
            let mut stories = summarizer.summarize_stories(documents)?;
            for story in &mut stories {
                offsets::summary_to_python(&mut story.summary, documents);
            }
            Ok(stories)
        })?;
    record::list(py, "Story", stories, |story| {
        let documents = summary::sources(py, &story.documents, &metadata)?;
        Ok((story.headline, documents, Summary::new(py, story.summary, None, &metadata)))
    })
}

/// Does one job on the documents without the GIL, and gives their metadata with its result.
pub fn with_summarizer<T: Send + 'static>(
    documents: &Bound<PyAny>,
    options: Options,
    job: fn(&Summarizer, &[Document]) -> Result<T, tersa::Error>,
) -> PyResult<(T, Metadata)> {
    let py = documents.py();
    let given = Documents::extract(documents).map_err(|e| error::about(py, "documents", e))?;
    let (is_brief, stop) = (is_brief(&options, &given), options.stop.clone());
    let Documents { documents, metadata, annotations } = given;
    let work = move || {
        let summarizer = if options.summarizer.needs_annotator() {
            let all = documents.iter().chain(&options.known);
            options.annotating(all, None, Arc::new(input::stored(annotations)?))
        } else {
            options.summarizer()
        };
        job(&summarizer, &documents).map_err(error::of_summary)
    };
    Ok((run::brief_if(py, is_brief, &stop, work)??, metadata))
}

fn is_brief(options: &Options, given: &Documents) -> bool {
    let known: usize = options.known.iter().map(|document| document.text.len()).sum();
    let most = if options.is_coverage { BRIEF_BYTES } else { BRIEF_BYTES_FOR_ANY_METHOD };
    given.bytes() + known <= most && !options.reranks && !options.summarizer.needs_annotator()
}

/// Count the words of a text as a budget in words does.
#[pyfunction]
pub fn count_words(text: &Bound<PyAny>) -> PyResult<usize> {
    Ok(tersa::count_words(&input::text(text)?))
}
