//! The order of the stages. Each reads the tables before it, and makes one of its own.

use super::{Summarizer, log};
use crate::assess::answer::Sheet;
use crate::assess::{Assessments, Fault, Introductions, Salience, Screen};
use crate::guide::Survey;
use crate::method::{Brief, Coverage, Field, Llr};
use crate::objective::{Concepts, Examples, Objective, Weights};
use crate::offer::Offers;
use crate::parse::Parses;
use crate::similar::Space;
use crate::solve::{Selection, Solver};
use crate::terms::{Background, Occurrences, SignatureTerm, TermKind};
use crate::text::{Analysis, Input, distinct};
use crate::{
    Budget, Document, Error, Language, Layout, Method, Notice, Request, Result, Summary, Task,
    realize,
};

impl Summarizer<'_> {
    pub(super) fn run(&self, documents: &[Document], references: &[String]) -> Result<Summary> {
        let Request { method, readable, corroborate, .. } = &self.request;
        let budget = self.request.check()?;
        let analysis = self.analyse(documents)?;
        let space = Space::new(&analysis);
        let selection = match method {
            Method::Coverage(coverage) => self.cover(&space, coverage, &budget)?,
            _ => self.surveyed(&space, method.select(&space, self.brief(&budget, references))?)?,
        };
        log::selection(&analysis, &selection);
        let mut summary = realize::summary(&space, selection, &budget, *corroborate)?;
        let is_published = !matches!(method, Method::Coverage(_));
        let notices = [
            (Notice::NoGuideFits, self.guide.is_some() && summary.guide.is_none()),
            (Notice::QueryUnused, self.request.query().is_some() && !method.uses_query()),
            (Notice::KnownUnused, analysis.is_update() && !method.uses_known() && !readable),
            (Notice::GuideUnused, summary.guide.is_some() && is_published),
        ];
        summary.notices.extend(notices.into_iter().filter_map(|(notice, is)| is.then_some(notice)));
        Ok(summary)
    }

    pub(crate) fn analyse<'a>(&'a self, documents: &'a [Document]) -> Result<Analysis<'a>> {
        let Request { language, context, ref method, .. } = self.request;
        let query = self.request.query().filter(|_| method.uses_query());
        let layout = if context { Layout::Context } else { Layout::Prose };
        Analysis::of_words(Input { documents, known: self.known, query, language, layout })
            .inspect(log::text)
    }

    /// The default method.
    fn cover(&self, space: &Space, coverage: &Coverage, budget: &Budget) -> Result<Selection> {
        let (analysis, is_english) = (space.analysis, space.analysis.language == Language::ENGLISH);
        if self.request.edit == Some(true) && !is_english {
            let (expected, found) = (Language::ENGLISH.code(), analysis.language.code());
            return Err(Error::Language { what: "editing".into(), expected, found });
        }
        // A guide in another language turns on no English rules.
        let edits = self.edits() && is_english;
        let assessed = Assessments::new(space, self.scorer.as_deref())?;
        let salience = Salience::new(&assessed);
        let offers = Offers::promising(&assessed, &salience, budget, edits)?;
        let introductions = (is_english && !offers.all_fits)
            .then(|| Introductions::new(&assessed, offers.sentences(), edits));
        let concepts = Concepts::new(&assessed, &salience, &offers, budget);
        let weights = coverage.weights.clone().unwrap_or_else(Weights::built_in);
        let weights = concepts.weigh(&weights, coverage.known_discount);
        let (mut forms, mut parses, mut survey) = (Vec::new(), None, None);
        let objective = Objective::new(&offers, &concepts, weights).with_roles();

        // Parsing is slow, so a draft says what is worth it, and the later stages run again.
        let introductions = introductions.as_ref();
        if edits || self.guide.is_some() {
            let checklist =
                self.guide.as_ref().map(|guide| guide.checklist(analysis)).transpose()?.flatten();
            let parses = parses.insert(self.parses(analysis)?);
            let draft = Solver { objective: &objective, introductions, survey: None }.draft();
            let shortlist = objective.shortlist(draft, checklist.as_deref(), edits);
            parses.add(shortlist.spans(edits))?;
            if edits {
                forms = shortlist.forms(parses, budget)?;
            }
            if let Some(guide) = self.guide.as_ref().zip(checklist) {
                let is_usable = |sentence| offers.faults[sentence] <= Some(Fault::Heading);
                survey = Survey::new(space, guide, parses, is_usable)?;
            }
        }
        let objective = objective.with_forms(&forms).with_answers(survey.as_ref());
        log::objective(&objective);

        let solver = Solver { objective: &objective, introductions, survey: survey.as_ref() };
        let (items, choices): (Vec<_>, Vec<_>) =
            solver.solve(parses.as_mut().filter(|_| edits))?.into_iter().unzip();
        let rivals = items.iter().zip(&choices).filter(|it| it.0.is_none()).map(|it| &it.1.passage);
        let chosen = distinct(items.iter().copied().flatten());
        let verdicts =
            self.request.explain.then(|| objective.verdicts(&chosen, rivals, survey.as_ref()));
        let verdicts = verdicts.unwrap_or_default();
        let (notice, estimate) = (assessed.notice, assessed.estimate().cloned());
        Ok(Selection { choices, notice, verdicts, survey, estimate })
    }

    /// What a published method chose, checked against the guide if there is one.
    fn surveyed(&self, space: &Space, mut selection: Selection) -> Result<Selection> {
        if let Some(guide) = &self.guide
            && let Some(checklist) = guide.checklist(space.analysis)?
        {
            let mut parses = self.parses(space.analysis)?;
            let chosen = selection.choices.iter().flat_map(|choice| &choice.passage.extracts);
            parses.add(chosen.map(|extract| (extract.sentence, extract.span.clone())))?;
            parses.add(checklist.openings(space.analysis, parses.corpus))?;
            selection.survey = Survey::new(space, (guide, checklist), &parses, |_| true)?;
        }
        Ok(selection)
    }

    fn parses<'a>(&'a self, analysis: &'a Analysis) -> Result<Parses<'a>> {
        let purpose = if self.guide.is_some() { "a guide" } else { "editing" };
        let annotator = self.annotator.as_deref().ok_or(Error::NoAnnotator(purpose))?;
        Ok(Parses::new(annotator, &analysis.fresh))
    }

    fn brief<'a>(&'a self, budget: &'a Budget, references: &'a [String]) -> Brief<'a> {
        let Request { readable, explain, .. } = self.request;
        Brief { budget, readable, explain, annotator: self.annotator.as_deref(), references }
    }

    /// Does `work` on the sentences as the `llr` methods see them.
    fn without_noise<T>(
        &self,
        input: &[Document],
        work: impl FnOnce(Field) -> Result<T>,
    ) -> Result<T> {
        let (analysis, budget) = (self.analyse(input)?, Budget::default());
        let brief = self.brief(&budget, &[]);
        work(Field::new(&Space::new(&analysis), brief, self.request.method.screens(), true))
    }

    /// The signature terms of the documents, the weightiest first.
    ///
    /// They are those of this summarizer's method if that is `llr`, `llr-pos` or `llr-dep`, and
    /// otherwise those of `llr`. Terms of the known documents are discounted.
    pub fn signature_terms(&self, documents: &[Document]) -> Result<Vec<SignatureTerm>> {
        let method =
            if let Method::Llr(method) = &self.request.method { method } else { &Llr::default() };
        self.without_noise(documents, |field| {
            Ok(method.signature(&field)?.terms(field.analysis, method.kind))
        })
    }

    /// Counts the terms of some documents, with this summarizer's language, layout and annotator,
    /// and its method's `screen`.
    ///
    /// Counts add up, so a large corpus can be counted in parts, on many threads, and merged.
    pub fn count_terms(&self, kind: TermKind, documents: &[Document]) -> Result<Background> {
        match self.clone().known(&[]).without_noise(documents, |field| field.count(kind)) {
            Err(Error::NoText) => Ok(Background::of(kind, documents.len(), Occurrences::default())),
            found => Ok(Background::of(kind, documents.len(), found?)),
        }
    }
}

/// What a task with references teaches.
pub fn examples(task: &Task) -> Result<Examples> {
    let summarizer = Summarizer::new().for_task(task)?;
    let (budget, analysis) = (summarizer.request.check()?, summarizer.analyse(&task.documents)?);
    let space = Space::new(&analysis);
    let assessed = Assessments::new(&space, None)?;
    let salience = Salience::new(&assessed);
    let offers = Offers::promising(&assessed, &salience, &budget, summarizer.edits())?;
    Ok(Concepts::new(&assessed, &salience, &offers, &budget).examples(&task.references))
}

/// What is known of the sentences that could answer a task's query.
pub fn sheet(task: &Task) -> Result<Sheet> {
    let summarizer = Summarizer::new().for_task(task)?;
    Ok(Sheet::new(&Screen::new(&summarizer.analyse(&task.documents)?)))
}
