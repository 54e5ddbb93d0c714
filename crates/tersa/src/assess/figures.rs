//! Figures that change as a story goes on, such as a toll that rises from 12 to 31.

use std::cmp::{Ordering, Reverse};

use rustc_hash::FxHashMap;

use super::{Assessments, Fault};
use crate::similar::{Count, Relation, Respects, compare, counts};
use crate::text::{Class, Term};
use crate::{Date, tuning};

/// How a sentence's figures stand to those that other documents give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Revision {
    #[default]
    None,
    /// It gives a later value of a figure.
    Figure,
    /// It gives a later count of the dead.
    Toll,
}

/// A figure where a document gives it.
#[derive(Clone, Copy)]
struct Report<'a> {
    count: Count<'a>,
    sentence: usize,
    date: Option<Date>,
    is_known: bool,
}

/// The figures of a job's documents, by what they count.
pub(super) struct Figures<'a> {
    assessed: &'a Assessments<'a>,
    reports: FxHashMap<Term, Vec<Report<'a>>>,
}

impl<'a> Figures<'a> {
    pub fn new(assessed: &'a Assessments<'a>) -> Self {
        let (analysis, mut figures) =
            (assessed.analysis, Self { assessed, reports: FxHashMap::default() });
        let dated = analysis.fresh.parts.iter().filter(|part| part.document.date.is_some()).count();
        if dated < 2 && !analysis.is_update() {
            return figures;
        }
        // A figure in a fragment or half a quotation would replace the others and not be given.
        let may_overrule = |&at: &usize| {
            analysis.fresh.sentences[at].kind.is_prose()
                && matches!(
                    assessed.fault(at),
                    None | Some(Fault::Leans | Fault::Short | Fault::OffSubject)
                )
        };
        let fresh = (0..analysis.fresh.len()).rev().filter(may_overrule).map(|at| (at, false));
        for (at, is_known) in fresh.chain((0..analysis.known.len()).rev().map(|at| (at, true))) {
            for report in figures.reports_in(at, is_known) {
                figures.reports.entry(report.count.figure.unit).or_default().push(report);
            }
        }
        for reports in figures.reports.values_mut() {
            reports.sort_by_cached_key(|it| Reverse(it.date.map(|date| date.unix_seconds())));
            reports.truncate(tuning::FIGURES_COMPARED);
        }
        figures
    }

    fn reports_in(
        &self,
        sentence: usize,
        is_known: bool,
    ) -> impl Iterator<Item = Report<'a>> + use<'a> {
        let analysis = self.assessed.analysis;
        let corpus = if is_known { &analysis.known } else { &analysis.fresh };
        let has_number = corpus.sentences[sentence].classes.contains(Class::NUMBER);
        let (tokens, date) = (
            if has_number { corpus.tokens(sentence) } else { &[] },
            corpus.part(sentence).document.date,
        );
        counts(&analysis.vocabulary, tokens, if has_number { corpus.text(sentence) } else { "" })
            .map(move |count| Report { count, sentence, date, is_known })
    }

    /// Which earlier figure a sentence revises. It fails if a later document has changed one of its own.
    pub fn revision(&self, sentence: usize) -> Result<Revision, Fault> {
        let mut revision = Revision::None;
        for report in self.reports_in(sentence, false).filter(|_| !self.reports.is_empty()) {
            let figure = report.count.figure;
            let others = self.reports.get(&figure.unit).map_or(&[][..], Vec::as_slice);
            let rivals = |order: Ordering| {
                others.iter().filter(move |other| {
                    sequence(other, &report) == order && other.count.rivals(&report.count)
                })
            };
            // A figure that is given again as late as its rival is a different figure, not an old one.
            let is_restated = |rival: &Report| {
                others.iter().any(|it| {
                    it.count.figure == figure && sequence(it, rival).is_ge() && it.date.is_some()
                })
            };
            if rivals(Ordering::Greater)
                .any(|rival| !is_restated(rival) && self.replaces(rival, &report))
            {
                return Err(Fault::Superseded);
            }
            let is_told = others.iter().any(|other| other.is_known && other.count.figure == figure);
            if !is_told && rivals(Ordering::Less).any(|rival| self.replaces(&report, rival)) {
                revision = revision.max(if figure.is_of_deaths {
                    Revision::Toll
                } else {
                    Revision::Figure
                });
            }
        }
        Ok(revision)
    }

    /// Whether nothing but the figure differs: not the event, the period or the unit.
    fn replaces(&self, later: &Report, earlier: &Report) -> bool {
        let [later, earlier] = [later, earlier].map(|it| match it.is_known {
            true => self.assessed.space.known_statement(it.sentence..it.sentence + 1),
            false => self.assessed.statement(it.sentence),
        });
        compare(&later, &earlier) == Relation::Changed(Respects::FIGURE)
    }
}

/// Which of two reports came later. Where dates do not tell, what is known came first.
fn sequence(one: &Report, other: &Report) -> Ordering {
    match one.date.zip(other.date) {
        Some((ours, theirs)) if ours.is_after(&theirs) => Ordering::Greater,
        Some((ours, theirs)) if theirs.is_after(&ours) => Ordering::Less,
        _ => other.is_known.cmp(&one.is_known),
    }
}
