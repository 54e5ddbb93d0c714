//! Tests of the annotator. The first run gets the model, as a user's first command does.
//! All texts were written for these tests.

mod coreference;
mod english;
mod model;
mod stored;

use std::sync::LazyLock;

use tersa::Document;
use tersa::syntax::{Annotation, Annotator};
use tersa_syntax::English;

static ENGLISH: LazyLock<English> =
    LazyLock::new(|| English::fetch().unwrap_or_else(|error| panic!("{error}")));

fn annotate(sentences: &[&str]) -> (Document, Annotation) {
    let document = Document::from_sentences(sentences);
    let annotation = ENGLISH.annotate(&document, document.spans.as_ref().unwrap()).unwrap();
    (document, annotation)
}

/// The text of each chain's mentions. `*` marks the representative, and `!` a substitutable pronoun.
fn chains(document: &Document, annotation: &Annotation) -> Vec<String> {
    let describe = |chain: &tersa::syntax::Chain| {
        let mentions = chain.mentions.iter().map(|mention| {
            let star = if mention == chain.representative() { "*" } else { "" };
            let mark = if mention.substitutable { "!" } else { "" };
            format!("{star}{}{mark}", &document.text[annotation.span(mention)])
        });
        mentions.collect::<Vec<_>>().join(" = ")
    };
    annotation.chains.iter().map(describe).collect()
}

fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2011);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
