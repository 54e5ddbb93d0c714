//! What the network is told about a bigram.

use super::concepts::Tally;
use super::signals::{MEASURES, Signals};
use crate::analyze::Class;
use crate::summarizer::Job;

/// The number of features.
pub const FEATURES: usize = 48;

/// A bigram's features, each about 0 to 1, in the order of [`FEATURE_NAMES`].
pub type Features = [f32; FEATURES];

/// The names of the features, by which a weights file refers to them.
pub const FEATURE_NAMES: [&str; FEATURES] = [
    // Of the sentences that hold the bigram, the best on each measure.
    "sentence-first",
    "sentence-early",
    "sentence-before-end",
    "sentence-central",
    "sentence-like-leads",
    "sentence-shared",
    "sentence-length",
    "sentence-opens-paragraph",
    "sentence-unquoted",
    "sentence-impersonal",
    "sentence-stands-alone",
    "document-short",
    "sentence-query",
    "neighbours-query",
    "similar-sentences-query",
    "document-query",
    // The bigram.
    "source-share",
    "sources",
    "count",
    "earliness",
    "punctuated",
    "in-title",
    "in-query",
    // Its words. Only content words count towards a least or a most.
    "first-is-stop",
    "second-is-stop",
    "both-stop",
    "least-source-share",
    "most-source-share",
    "least-count",
    "most-count",
    "least-leads",
    "most-leads",
    "query-words",
    "least-feedback",
    "most-feedback",
    "stop-count",
    "length",
    "capitals",
    "number",
    "article",
    "preposition",
    "speech",
    "personal",
    "past",
    "time",
    // The task.
    "task-sources",
    "task-compression",
    "task-single",
];

/// The features that all bigrams of a job share.
pub(super) fn of_task(job: &Job, signals: &Signals) -> [f32; 3] {
    let compression =
        signals.words.max(1) as f32 / job.settings.budget.approximate_words().max(1) as f32;
    // Past the range of the training data, the network would only be guessing.
    [
        (signals.sources.clamp(1, 12) as f32).ln() / 2.5,
        compression.clamp(1.0, 40.0).ln() / 3.5,
        f32::from(signals.sources == 1),
    ]
}

/// About ln(n) / 2 for small counts, and bounded for large ones.
fn saturated(count: u32) -> f32 {
    let extra = count.saturating_sub(1) as f32;
    2.0 * extra / (extra + 5.0)
}

#[inline]
pub(super) fn of_concept(tally: &Tally, signals: &Signals, task: [f32; 3]) -> Features {
    let [first, second] = tally.tokens;
    let (a, b) = (&signals.terms[first.term as usize], &signals.terms[second.term as usize]);
    let (stop_a, stop_b) = (f32::from(!first.is_content()), f32::from(!second.is_content()));
    let none = Default::default();
    // A stop word is stood in for by its partner.
    let (x, y) = match (first.is_content(), second.is_content()) {
        (true, true) => (a, b),
        (true, false) => (a, a),
        (false, true) => (b, b),
        (false, false) => (&none, &none),
    };
    let either = |class| f32::from((first.class | second.class).intersects(class));
    let sources = signals.sources.max(1) as f32;
    let own = [
        tally.sources as f32 / sources,
        saturated(tally.sources),
        saturated(tally.count),
        tally.earliness / sources,
        tally.broken as f32 / tally.count.max(1) as f32,
        f32::from(tally.in_title),
        f32::from(tally.in_query),
        stop_a,
        stop_b,
        stop_a * stop_b,
        x.sources.min(y.sources),
        x.sources.max(y.sources),
        x.count.min(y.count),
        x.count.max(y.count),
        x.leads.min(y.leads),
        x.leads.max(y.leads),
        a.query + b.query,
        x.feedback.min(y.feedback),
        x.feedback.max(y.feedback),
        (stop_a * a.count + stop_b * b.count) / (stop_a + stop_b).max(1.0),
        (x.length + y.length) / 2.0,
        (f32::from(first.is(Class::CAPITAL)) * (1.0 - stop_a)
            + f32::from(second.is(Class::CAPITAL)) * (1.0 - stop_b))
            / 2.0,
        either(Class::NUMBER),
        either(Class::ARTICLE),
        either(Class::PREPOSITION),
        either(Class::SPEECH),
        either(Class::I_OR_WE | Class::YOU),
        either(Class::PAST),
        either(Class::RELATIVE_DAY),
    ];
    let mut features = [0.0; FEATURES];
    features[..MEASURES].copy_from_slice(&tally.best);
    features[MEASURES..FEATURES - task.len()].copy_from_slice(&own);
    features[FEATURES - task.len()..].copy_from_slice(&task);
    features
}
