//! From chosen passages to a summary: order, text, citations and the explanation.

mod extract;
mod order;

pub(crate) use extract::Extract;
pub use extract::{Edit, EditKind};
pub(crate) use order::in_reading_order;

use crate::analyze::{
    Class, Corpus, Gist, Language, Layout, Signature, collapse, is_unspaced, without_closers,
};
use crate::select::{Choice, Selection, Verdict};
use crate::summarizer::Job;
use crate::{Citation, Error, Notice, Ranked, Sentence, Source, Summary, count_words};

/// Writes out what a method chose.
pub(crate) fn summary(job: &Job, selection: Selection) -> Result<Summary, Error> {
    let Selection { mut choices, mut notices, verdicts } = selection;
    let (corpus, budget) = (&job.analysis.fresh, &job.settings.budget);
    let (mut sentences, text) = loop {
        let sentences: Vec<_> =
            choices.iter().flat_map(|choice| sentences_of(job, choice)).collect();
        let text = joined(&sentences, job.settings.layout);
        // A tokenizer may count a text as more than its sentences, so the weakest go until it fits.
        let size = if choices.is_empty() { 0 } else { budget.measure(&text, sentences.len())? };
        let weakest =
            (0..choices.len()).min_by(|&a, &b| choices[a].score.total_cmp(&choices[b].score));
        match weakest.filter(|_| size > budget.limit()) {
            Some(_) if choices.len() == 1 => return Err(budget.too_small(size)),
            Some(weakest) => drop(choices.remove(weakest)),
            None => break (sentences, text),
        }
    };
    let chosen: Vec<_> = choices.iter().flat_map(|choice| choice.passage.sentences()).collect();
    if job.settings.corroborate {
        corroborate(corpus, &chosen, &mut sentences);
    }
    if sentences.is_empty()
        && job.analysis.is_update()
        && !notices.contains(&Notice::QueryUnmatched)
    {
        notices = vec![Notice::NothingNew];
    }
    let (sources, ranking) = (sources(corpus, &sentences), ranking(corpus, verdicts, &chosen));
    Ok(Summary {
        words: count_words(&text),
        text,
        sentences,
        sources,
        notices,
        ranking,
        ..Summary::default()
    })
}

fn sentences_of<'a>(job: &'a Job, choice: &'a Choice) -> impl Iterator<Item = Sentence> + 'a {
    let corpus = &job.analysis.fresh;
    choice.passage.extracts.iter().map(move |extract| {
        let Citation { document, index, .. } = citation(corpus, extract.sentence);
        Sentence {
            text: extract.text(corpus),
            document,
            index,
            start: extract.span.start,
            end: extract.span.end,
            score: choice.score,
            edits: extract.edits.clone(),
            relative_date: has_relative_date(job, extract.sentence),
            also: Vec::new(),
        }
    })
}

fn has_relative_date(job: &Job, sentence: usize) -> bool {
    let tokens = job.analysis.fresh.tokens(sentence);
    let is_relative = |pair: &[crate::analyze::Token]| {
        pair[1].is(Class::TIME)
            && matches!(job.analysis.vocabulary.stem(pair[0].term), "last" | "next" | "this")
    };
    job.analysis.language == Language::ENGLISH && tokens.windows(2).any(is_relative)
        || job.analysis.fresh.sentences[sentence].classes.contains(Class::RELATIVE_DAY)
}

fn joined(sentences: &[Sentence], layout: Layout) -> String {
    let mut text = String::new();
    for sentence in sentences {
        let body = without_closers(&text);
        let unspaced = body.ends_with(['。', '！', '？']) && sentence.text.starts_with(is_unspaced);
        match layout {
            _ if text.is_empty() => {}
            Layout::Context => text.push('\n'),
            Layout::Prose if unspaced => {}
            Layout::Prose => text.push(' '),
        }
        text.push_str(&sentence.text);
    }
    text
}

fn citation(corpus: &Corpus, sentence: usize) -> Citation {
    let (index, span) = (corpus.sentences[sentence].document, &corpus.sentences[sentence].span);
    Citation {
        document: corpus.parts[index].document.name(index),
        index,
        start: span.start,
        end: span.end,
    }
}

fn sources(corpus: &Corpus, sentences: &[Sentence]) -> Vec<Source> {
    let mut cited = vec![false; corpus.parts.len()];
    let first_citations =
        sentences.iter().filter(|sentence| !std::mem::replace(&mut cited[sentence.index], true));
    let source = |sentence: &Sentence| {
        let document = corpus.parts[sentence.index].document;
        let (title, url) = (document.title.as_deref().map(collapse), document.url.clone());
        Source {
            id: sentence.document.clone(),
            index: sentence.index,
            title,
            date: document.date,
            url,
        }
    };
    first_citations.map(source).collect()
}

/// Finds, for each sentence of the summary, the first one in every other document that says the same.
fn corroborate(corpus: &Corpus, chosen: &[usize], sentences: &mut [Sentence]) {
    let signatures: Vec<_> =
        (0..corpus.len()).map(|other| Signature::of(corpus.tokens(other))).collect();
    for (&index, sentence) in chosen.iter().zip(sentences) {
        let gist = Gist::of(corpus.tokens(index));
        let agrees = |&other: &usize| {
            gist.may_match(signatures[other])
                && gist.says_the_same(&Gist::of(corpus.tokens(other)))
                && {
                    // Two tolls are not the same report.
                    let numbers = |sentence| {
                        corpus
                            .tokens(sentence)
                            .iter()
                            .filter(|token| token.is(Class::NUMBER))
                            .map(|token| token.sense)
                    };
                    let within = |one, other| {
                        numbers(one).all(|number| numbers(other).any(|theirs| theirs == number))
                    };
                    within(index, other) || within(other, index)
                }
        };
        let others = corpus.parts.iter().filter(|part| !part.sentences.contains(&index));
        sentence.also = others
            .filter_map(|part| part.sentences.clone().find(agrees))
            .map(|other| citation(corpus, other))
            .collect();
    }
}

fn ranking(corpus: &Corpus, verdicts: Vec<Verdict>, chosen: &[usize]) -> Vec<Ranked> {
    let ranked = |(sentence, Verdict { score, reason, phrases })| Ranked {
        text: collapse(corpus.text(sentence)),
        place: citation(corpus, sentence),
        chosen: false,
        score,
        reason,
        phrases,
    };
    let mut ranking: Vec<_> = verdicts.into_iter().enumerate().map(ranked).collect();
    if !ranking.is_empty() {
        chosen.iter().for_each(|&sentence| ranking[sentence].chosen = true);
    }
    ranking.sort_by(|a, b| b.score.total_cmp(&a.score));
    ranking
}
