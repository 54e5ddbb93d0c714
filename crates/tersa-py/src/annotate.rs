//! `tersa.annotate` and `tersa.conllu`.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use rayon::prelude::*;
use tersa::syntax::{Annotation, Annotator, MentionKind, ParsedSentence};
use tersa::{Document, Language};

use crate::annotator::Model;
use crate::input::{self, Documents};
use crate::options::parse;
use crate::read::one_document;
use crate::run::{self, Stop};
use crate::{error, record};

/// Parse one English document, and return its sentences, tokens, entities and coreference.
///
/// The model is fetched on first use. A document read from CoNLL-U or CoreNLP's XML, in any
/// language, keeps its own annotations.
///
/// Args:
///     document: A string, a `Document`, or a mapping with "text".
///     language: An ISO 639 code. The language is otherwise detected.
///     model: The folder of the English model, in place of the copy fetched on first use.
///
/// Raises:
///     ModelError: The model cannot be had, or the document is not English.
#[pyfunction]
#[pyo3(signature = (document, *, language=None, model=None))]
pub fn annotate<'py>(
    document: &Bound<'py, PyAny>,
    language: Option<&Bound<PyAny>>,
    model: Option<PathBuf>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = document.py();
    let (document, annotation) = annotated(py, one_document(document)?, language, model)?.remove(0);
    let text = document.text.as_str();
    let tokens = annotation.sentences.iter().flat_map(|sentence| sentence.iter());
    let ranges: Vec<_> = tokens.map(|token| token.start..token.end).collect();
    let spans = record::spans(text, &ranges);
    let mut rest = &spans[..];
    let placed = annotation.sentences.iter().map(|sentence| {
        let spans = rest.split_off(..sentence.len()).unwrap_or_default();
        Placed { text, sentence, spans }
    });
    let placed: Vec<_> = placed.collect();
    let sentences = record::list(py, "ParsedSentence", &placed, |placed| {
        let tokens = placed.sentence.iter().zip(placed.spans);
        let tokens = record::list(py, "Token", tokens, |(token, &(start, end))| {
            let (lemma, tag) = (token.lemma.as_str(), token.tag.as_str());
            let relation = token.relation.as_str();
            Ok((token.text(text), start, end, lemma, token.pos.name(), tag, token.head, relation))
        })?;
        let entities = record::list(py, "Entity", placed.sentence.entities(), |entity| {
            let (text, start, end) = placed.span(entity.tokens);
            Ok((text, start, end, entity.kind.name()))
        })?;
        let (text, start, end) = placed.span(0..placed.spans.len());
        Ok((text, start, end, tokens, entities))
    })?;
    let chains = record::list(py, "Chain", &annotation.chains, |chain| {
        let mentions = record::list(py, "Mention", &chain.mentions, |mention| {
            let (text, start, end) = placed[mention.sentence].span(mention.tokens.clone());
            let kind = match mention.kind {
                MentionKind::Name => "name",
                MentionKind::Description => "description",
                MentionKind::Pronoun => "pronoun",
            };
            Ok((text, start, end, mention.sentence, kind))
        })?;
        Ok((mentions[chain.representative].clone(), mentions))
    })?;
    record::new(py, "Annotation", (sentences, chains))
}

/// Parse English documents, and return them as CoNLL-U, as `tersa annotate` does.
///
/// It takes the options of `annotate`. `read` gives the documents back with their annotations.
#[pyfunction]
#[pyo3(signature = (documents, *, language=None, model=None))]
pub fn conllu(
    documents: &Bound<PyAny>,
    language: Option<&Bound<PyAny>>,
    model: Option<PathBuf>,
) -> PyResult<String> {
    let all = annotated(documents.py(), Documents::extract(documents)?, language, model)?;
    let mut file = Vec::new();
    for (number, (document, annotation)) in (1..).zip(&all) {
        tersa_syntax::conllu::write(&mut file, number, document, annotation)?;
    }
    String::from_utf8(file).map_err(error::input)
}

fn annotated(
    py: Python,
    given: Documents,
    language: Option<&Bound<PyAny>>,
    folder: Option<PathBuf>,
) -> PyResult<Vec<(Document, Annotation)>> {
    let (language, stop) = (language.map(parse).transpose()?, Stop::default());
    let model = Model::new(folder, &stop);
    run::long(py, None, &stop, move || {
        let stored = [Arc::new(input::stored(given.annotations)?), Arc::default()];
        let annotate = |document: Document| {
            let language = language.unwrap_or_else(|| Language::detect([document.text.as_str()]));
            let sentences = tersa::sentences(&document, Some(language));
            let annotation = model.beside(stored.clone(), language).annotate(&document, &sentences);
            Ok((document, annotation.map_err(error::model)?))
        };
        given.documents.into_par_iter().map(annotate).collect()
    })?
}

/// A sentence with Python's offsets of its tokens.
struct Placed<'a> {
    text: &'a str,
    sentence: &'a ParsedSentence,
    spans: &'a [(usize, usize)],
}

impl<'a> Placed<'a> {
    fn span(&self, tokens: Range<usize>) -> (&'a str, usize, usize) {
        match &self.spans[tokens.clone()] {
            [] => ("", 0, 0),
            [(start, end)] | [(start, _), .., (_, end)] => {
                (&self.text[self.sentence.span(tokens)], *start, *end)
            }
        }
    }
}
