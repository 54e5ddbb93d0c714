//! The whole page: its heading, its summaries and its sources.

use std::fmt;

use askama::Template;
use rustc_hash::FxHashSet;

use super::briefing::Briefing;
use super::excerpt::Part;
use super::label::{When, counted, failed_input, without_path};
use super::prose::{Prose, direction};
use super::shelf::{Article, Shelf};
use super::{Report, Section, filled};
use crate::Document;
use crate::render::outline::{Edge, Step};

const STYLE: &str = include_str!("../../../templates/page.css");
const SCRIPT: &str = include_str!("../../../templates/page.js");

/// The page's policy lets no script run but the one with this hash. After a change to the script:
/// `openssl dgst -sha256 -binary templates/page.js | base64`.
const SCRIPT_SHA256: &str = "aW/c6ELkl2oRigBE+Lfm/O4Qkh7lFFgFhzPcNHRIOAk=";

/// How many of the inputs that failed are named.
const FAILED_SHOWN: usize = 20;

#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
struct Page<'s> {
    title: Prose,
    /// The query, unless it is the title.
    query: Option<Prose>,
    facts: Vec<String>,
    direction: &'static str,
    briefings: Vec<Briefing<'s>>,
    timeline: Vec<Briefing<'s>>,
    articles: Vec<Article<'s>>,
    /// How many documents were read and are not on the page.
    uncited: usize,
    /// The inputs that failed, as far as they are named, and how many more there are.
    failed: Vec<Prose>,
    more_failed: usize,
    left_out: Option<LeftOut>,
}

/// What the summaries had no room for.
struct LeftOut {
    lead: String,
    headlines: Vec<Prose>,
    more: usize,
}

pub(super) fn write(report: &Report, f: &mut fmt::Formatter) -> fmt::Result {
    let shelf = Shelf::new([&report.sections, &report.timeline]);
    let mut numbers = 1..;
    let [briefings, timeline] = [&report.sections, &report.timeline].map(|sections| {
        sections.iter().map(|section| Briefing::new(section, &shelf, &mut numbers)).collect()
    });
    let documents = documents(&report.sections);
    let used: Vec<_> = documents.iter().copied().filter(|document| shelf.holds(document)).collect();
    let title = title(report, used.first().copied().filter(|_| documents.len() == 1));
    let mut named = FxHashSet::default();
    let failed = report.failed.iter().map(|input| failed_input(input));
    let failed: Vec<_> = failed.filter(|input| named.insert(input.text.clone())).collect();
    let sections = report.sections.iter().chain(&report.timeline);
    let text: String = sections.map(|section| section.summary.text.as_str()).collect();
    let page = Page {
        direction: direction(filled(&text).unwrap_or(&title.text)),
        title,
        query: report.title.and(report.query).map(Prose::label),
        facts: facts(report, documents.len(), &used),
        briefings,
        timeline,
        articles: shelf.articles(),
        uncited: documents.len() - used.len(),
        more_failed: failed.len().saturating_sub(FAILED_SHOWN),
        failed: failed.into_iter().take(FAILED_SHOWN).collect(),
        left_out: report.overflow.map(|it| LeftOut {
            lead: it.lead("tersa follow --more"),
            headlines: it.headlines.iter().map(|line| Prose::label(without_path(line))).collect(),
            more: it.more_stories,
        }),
    };
    fmt::Display::fmt(&page, f)
}

/// The documents of all sections. Sections may share one set.
fn documents<'a>(sections: &[Section<'a>]) -> Vec<&'a Document> {
    let mut seen = FxHashSet::default();
    let sets = sections.iter().map(|section| section.documents);
    let sets = sets.filter(|&set| seen.insert(std::ptr::from_ref(set)));
    sets.flatten().collect()
}

fn title(report: &Report, only: Option<&Document>) -> Prose {
    let own = only.and_then(|document| filled(document.title.as_deref()?)).map(without_path);
    let general = if report.sections.len() > 1 { "Stories" } else { "Summary" };
    Prose::label(report.title.or(report.query).or(own).unwrap_or(general))
}

/// The line under the title: how much was read, when its sources are from, and what it came to.
fn facts(report: &Report, read: usize, used: &[&Document]) -> Vec<String> {
    let days = || used.iter().filter_map(|document| Some(document.date?.day()));
    let period = days().min().zip(days().max()).map(|(first, last)| {
        let [first, last] = [first, last].map(|day| When::of(day).text);
        if first == last { first } else { format!("{first} – {last}") }
    });
    let some = |count, noun| (count > 0).then(|| counted(count, noun));
    let words = report.sections.iter().map(|section| section.summary.words).sum();
    let facts = [some(read, "document"), period, some(words, "word")];
    facts.into_iter().flatten().collect()
}
