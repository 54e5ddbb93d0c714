//! What a retriever and a scorer say of the sentences.

use crate::assess::Screen;
use crate::text::collapse;
use crate::{Error, Layout, Result, Scorer, tuning};

/// For each document, what its retriever's score or else its place adds to its sentences' logits.
pub(super) fn hints(screen: &Screen) -> Vec<f32> {
    let parts = &screen.corpus.parts;
    let score = |at: usize| parts[at].document.score.filter(|it| it.is_finite());
    let mut scores = Vec::from_iter((0..parts.len()).filter_map(score));
    scores.sort_by(|a, b| b.total_cmp(a));
    // Scales differ from one retriever to the next, so only the order counts.
    let hint = |at: usize| match score(at) {
        _ if scores.is_empty() && screen.analysis.input.layout != Layout::Context => 0.0,
        _ if scores.is_empty() => -tuning::HINT_OF_ORDER * (at as f32).ln_1p(),
        score => {
            let better = scores.partition_point(|&it| score.is_none_or(|own| it > own));
            -tuning::HINT_OF_SCORE * (better as f32).ln_1p()
        }
    };
    (0..parts.len()).map(hint).collect()
}

/// A sentence as a scorer is given it.
pub(super) fn framed(screen: &Screen, at: usize) -> String {
    let corpus = screen.corpus;
    let title = corpus.part(at).document.title.as_deref().filter(|_| corpus.parts.len() > 1);
    let above = corpus.under(at).map(|it| corpus.text(it));
    let parts = [title, above, corpus.block(at).speaker.as_deref()].into_iter().flatten();
    let parts = parts.map(|it| collapse(it).trim_end_matches(':').to_owned());
    Vec::from_iter(parts.chain([screen.extract(at).text(corpus)])).join(": ")
}

/// The scorer's score for each of the sentences.
pub(super) fn scores(
    screen: &Screen,
    scorer: &dyn Scorer,
    sentences: &[usize],
) -> Result<Vec<f32>> {
    let (analysis, texts) =
        (screen.analysis, Vec::from_iter(sentences.iter().map(|&at| framed(screen, at))));
    let query = analysis.input.query.unwrap_or_default();
    let scores = scorer.score(query, &texts, analysis.language).map_err(Error::Scorer)?;
    let fault = match scores.iter().find(|it| !it.is_finite()) {
        Some(score) => format!("it gave {score} as a score"),
        None if scores.len() == texts.len() => return Ok(scores),
        None => format!("it gave {} scores for {} sentences", scores.len(), texts.len()),
    };
    Err(Error::Scorer(fault.into()))
}
