//! Edited forms as offers.

use super::Pool;
use crate::candidates::{Fault, Passage};
use crate::parse::Parses;
use crate::realize::Extract;
use crate::{Budget, Error, edit};

/// An edit must gain this many average words of a good sentence, or the writer's wording stays.
const EDIT_WORDS: f32 = 0.25;

impl Pool<'_> {
    /// Offers the edited forms of the listed offers. Each clashes with its original.
    pub(super) fn offer_edits(&mut self, parses: &Parses, listed: &[usize]) -> Result<(), Error> {
        let (job, screen) = (self.evidence.job, &self.evidence.screen);
        let corpus = &job.analysis.fresh;
        // Cutting gains nothing when there is room for all, or when length is not counted.
        if screen.all_fits() {
            return Ok(());
        }
        let may_cut = !matches!(job.settings.budget, Budget::Sentences(_));
        let originals =
            listed.iter().map(|&offer| (self.offers[offer].passage.sentence(), Some(offer)));
        let mut forms: Vec<(Extract, Option<usize>)> = Vec::new();
        for (sentence, original) in
            originals.chain(self.stranded().into_iter().map(|at| (at, None)))
        {
            let Some(parsed) = parses.get(sentence).filter(|_| !corpus.sentences[sentence].whole)
            else {
                continue;
            };
            let mut extract = screen.extract(sentence);
            if screen.fault(sentence) == Some(Fault::Leans)
                && let Some(freed) = edit::freed(parsed, &extract)
            {
                forms.push((freed.clone(), original));
                extract = freed;
            }
            // The changed figure may be in the very part that would go.
            if may_cut && !screen.revises(sentence) {
                forms.extend(
                    edit::shortened(parsed, &extract).into_iter().map(|form| (form, original)),
                );
            }
        }
        let texts: Vec<_> = forms.iter().map(|(form, _)| form.text(corpus)).collect();
        let standing = edit::standing(job, &texts)?;
        for (((form, original), text), _) in
            forms.into_iter().zip(&texts).zip(standing).filter(|(_, stands)| *stands)
        {
            let edits = form.edits.len() as f32;
            let passage = Passage::new(job, vec![form])?;
            let alone =
                original.filter(|&original| self.offers[original].passage.extracts.len() == 1);
            // An original that leans and has no sentence with it was offered only for lack of better.
            let replaces = screen.fault(passage.sentence()) == Some(Fault::Leans)
                && passage.cost <= job.settings.budget.room();
            if let Some(alone) = alone.filter(|_| replaces) {
                self.items[alone].cost = usize::MAX;
            }
            let offer = self.add(passage, &[&job.analysis.vocabulary.tokens_of(text)]);
            let is_bonus = |concept: &u32| *concept as usize >= self.evidence.concepts.len();
            let bonuses: Vec<_> = alone
                .iter()
                .flat_map(|&alone| &self.items[alone].concepts)
                .copied()
                .filter(is_bonus)
                .collect();
            self.items[offer].concepts.extend(bonuses);
            self.items[offer].penalty += edits * EDIT_WORDS * self.word_worth;
        }
        Ok(())
    }
}
