//! Coverage with a parser's help: edited forms as more offers, and aspects as more concepts.

mod answers;
mod forms;
mod shortlist;

use rustc_hash::FxHashMap;

use super::Pool;
use crate::Error;
use crate::candidates::{Fault, Passage};
use crate::edit::{self, People};
use crate::guide::Survey;
use crate::parse::Parses;
use crate::select::{Choice, Selection};

/// How often the choice is made again, because mended names have changed what passages cost.
const NAMING_ROUNDS: usize = 3;

impl Pool<'_> {
    /// The chosen offers, and the selection that they make.
    pub(super) fn choose_parsed(&mut self) -> Result<(Vec<usize>, Selection), Error> {
        let (job, screen) = (self.evidence.job, &self.evidence.screen);
        let checklist = job.checklist()?;
        let mut parses = Parses::new(job.settings, &job.analysis.fresh)?;
        let listed = self.parse_shortlist(&mut parses, checklist.as_deref())?;
        if job.edits() {
            self.offer_edits(&parses, &listed)?;
        }
        let is_usable = |sentence| screen.fault(sentence) <= Some(Fault::Heading);
        let survey =
            checklist.map(|list| Survey::new(job, list, &parses, is_usable)).transpose()?;
        let survey = survey.filter(|survey| survey.is_apt(job));
        survey.iter().for_each(|survey| self.reward_answers(survey));
        let (chosen, choices) = if job.edits() {
            self.choose_with_names(&mut parses, survey.as_ref())?
        } else {
            let chosen = self.choose();
            let choices = self.arranged(&chosen, survey.as_ref());
            (chosen, choices)
        };
        // Passages over the budget were let in for the sake of their shorter forms.
        let wanted =
            self.offers.iter().zip(&self.items).filter(|(_, item)| !item.concepts.is_empty());
        let cheapest = wanted.map(|(offer, _)| offer.passage.cost).min();
        if let Some(cost) =
            cheapest.filter(|&cost| chosen.is_empty() && cost > job.settings.budget.room())
        {
            return Err(job.settings.budget.too_small(cost));
        }
        Ok((chosen, Selection { choices, survey: survey.map(Box::new), ..Selection::default() }))
    }

    /// Chooses, and mends the names in what is chosen.
    ///
    /// What a name costs depends on what comes before it, so the choice is made again at the true
    /// costs until they hold. The last one that fits is kept.
    fn choose_with_names(
        &mut self,
        parses: &mut Parses,
        survey: Option<&Survey>,
    ) -> Result<(Vec<usize>, Vec<Choice>), Error> {
        let job = self.evidence.job;
        let mut people = People::new(job, &self.evidence.screen);
        let mut best = None;
        for round in 0..=NAMING_ROUNDS {
            let is_last = round == NAMING_ROUNDS;
            if is_last && best.is_some() {
                break;
            }
            let chosen = self.choose();
            let mut choices = self.arranged(&chosen, survey);
            let extracts = choices.iter_mut().flat_map(|choice| &mut choice.passage.extracts);
            edit::mend_names(extracts, parses, &mut people, !is_last)?;
            let offers: FxHashMap<_, _> = chosen
                .iter()
                .map(|&offer| (self.offers[offer].passage.sentence(), offer))
                .collect();
            let (mut total, mut is_settled) = (0, true);
            for Choice { passage, .. } in &mut choices {
                *passage = Passage::new(job, std::mem::take(&mut passage.extracts))?;
                let item = &mut self.items[offers[&passage.sentence()]];
                is_settled &= item.cost == passage.cost;
                // The only passage that fits must not be priced out by its own name.
                if passage.cost <= job.settings.budget.room() {
                    item.cost = passage.cost;
                }
                total += passage.cost;
            }
            if total <= job.settings.budget.room() || is_last {
                best = Some((chosen, choices));
            }
            if is_settled {
                break;
            }
        }
        Ok(best.unwrap_or_default())
    }
}
