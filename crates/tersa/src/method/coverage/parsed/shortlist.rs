//! Which passages are worth parsing.

use super::Pool;
use crate::Error;
use crate::candidates::Fault;
use crate::edit;
use crate::guide::Checklist;
use crate::parse::Parses;

/// For editing, the best passages are parsed until they would fill the budget this many times.
const SHORTLISTED_BUDGETS: usize = 8;
/// How many sentences before a pronoun are parsed with it.
const CONTEXT: usize = 2;
/// A sentence that leans on another is parsed if its words are worth this share of a good one's.
const STRANDED_SHARE: f32 = 0.6;

impl Pool<'_> {
    /// Parses the passages that are worth it, and gives their offers.
    pub(super) fn parse_shortlist(
        &self,
        parses: &mut Parses,
        checklist: Option<&Checklist>,
    ) -> Result<Vec<usize>, Error> {
        let (job, screen) = (self.evidence.job, &self.evidence.screen);
        // A long sentence may have a dense core, so length counts against it only in part.
        let promise = |offer: usize| self.worth(offer) * (self.words(offer) as f32).sqrt();
        let mut order: Vec<_> =
            (0..self.offers.len()).map(|offer| (promise(offer), offer)).collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        let order: Vec<_> = order.into_iter().map(|(_, offer)| offer).collect();
        let mut listed = self.choose();
        if job.edits() {
            let mut room =
                job.settings.budget.approximate_words().max(50).saturating_mul(SHORTLISTED_BUDGETS);
            let wanted = order.iter().filter(|&&offer| !self.items[offer].concepts.is_empty());
            listed.extend(wanted.take_while(|&&offer| {
                room = room.saturating_sub(self.words(offer));
                room > 0
            }));
        }
        let tokens = |offer: usize| screen.tokens(self.offers[offer].passage.sentence());
        listed
            .extend(checklist.map(|list| list.shortlist(job, &order, tokens)).unwrap_or_default());
        listed.sort_unstable();
        listed.dedup();
        let mut sentences: Vec<_> =
            listed.iter().flat_map(|&offer| self.offers[offer].passage.sentences()).collect();
        if job.edits() {
            let last = listed.iter().map(|&offer| self.offers[offer].passage.sentence());
            for sentence in last.chain(self.stranded()) {
                let leans = screen.fault(sentence) == Some(Fault::Leans);
                let reach =
                    if leans && edit::needs_context(screen.tokens(sentence)) { CONTEXT } else { 0 };
                let first = job.analysis.fresh.part(sentence).sentences.start;
                sentences.extend(sentence.saturating_sub(reach).max(first)..=sentence);
            }
        }
        parses
            .add(sentences.into_iter().map(|sentence| (sentence, screen.extract(sentence).span)))?;
        Ok(listed)
    }

    fn words(&self, offer: usize) -> usize {
        let sentences = self.offers[offer].passage.sentences();
        sentences.map(|sentence| self.evidence.screen.tokens(sentence).len()).sum()
    }

    /// The sentences that lean on one that cannot come with them, if they are as good as the chosen.
    pub(super) fn stranded(&self) -> Vec<usize> {
        let is_good = |&sentence: &usize| {
            let tokens = self.evidence.screen.tokens(sentence);
            let concepts = self.evidence.concepts.within(tokens);
            let weight: f32 = concepts.map(|concept| self.weights[concept as usize]).sum();
            weight >= STRANDED_SHARE * self.word_worth * tokens.len() as f32
        };
        let most = self.evidence.job.settings.budget.approximate_words() / 10 + 5;
        self.evidence.stranded.iter().copied().filter(is_good).take(most).collect()
    }
}
