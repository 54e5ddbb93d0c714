//! Tests of guides and editing, which run the English model. All texts were written for them.

mod aspects;
mod command;
mod editing;
mod format;
mod invariants;

use std::sync::{Arc, LazyLock};

use tersa::{Document, Language, Summarizer, Summary};
use tersa_syntax::English;

const ATTACK: &str = "A car bomb exploded near a market in Oslo on Tuesday. The weather in the \
    region has been mild for the time of year. The blast killed twelve people and destroyed two \
    buses. The market is known for its cheese and its flowers. The Northern Front claimed \
    responsibility for the attack. Police arrested two men at the airport.";

fn summarizer() -> Summarizer<'static> {
    static MODEL: LazyLock<Arc<English>> = LazyLock::new(|| English::fetch().unwrap().into());
    Summarizer::new().language(Language::ENGLISH).annotator(MODEL.clone())
}

fn guided(name: &str) -> Summarizer<'static> {
    summarizer().guide(name.parse().unwrap())
}

fn summarize(summarizer: &Summarizer, text: &str) -> Summary {
    summarizer.summarize(&[Document::new(text)]).unwrap()
}

fn aspect<'s>(summary: &'s Summary, name: &str) -> &'s tersa::guide::Aspect {
    summary.aspects.iter().find(|aspect| aspect.name == name).unwrap()
}

fn answers<'s>(summary: &'s Summary, name: &str) -> Vec<&'s str> {
    aspect(summary, name).answers.iter().map(|answer| answer.text.as_str()).collect()
}
