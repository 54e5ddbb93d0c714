//! Solves an objective, with the costs that depend on what else is chosen: names and things that
//! nothing has introduced.

use std::borrow::Cow;

use super::disputes::Disputes;
use super::{Choice, Problem};
use crate::assess::{Introductions, Kind};
use crate::edit::{People, mend_names};
use crate::guide::Survey;
use crate::objective::{Item, Objective};
use crate::offer::Passage;
use crate::parse::Parses;
use crate::{Result, tuning};

pub(crate) struct Solver<'a> {
    pub objective: &'a Objective<'a>,
    pub introductions: Option<&'a Introductions<'a>>,
    pub survey: Option<&'a Survey>,
}

impl Solver<'_> {
    /// The chosen items with their passages, in reading order. A passage without an item is there
    /// because it contradicts the one before. Given `parses`, names are mended.
    pub fn solve(&self, parses: Option<&mut Parses>) -> Result<Vec<(Option<usize>, Choice)>> {
        let Objective { items, passages, budget, .. } = self.objective;
        let choices = match parses {
            Some(parses) => self.choose_with_names(parses)?,
            None => self.choose_with_rivals(items)?,
        };
        // Passages over the budget were let in for the sake of their shorter forms.
        let wanted = passages.iter().zip(items).filter(|(_, item)| !item.concepts.is_empty());
        match wanted.map(|(passage, _)| passage.cost).min() {
            Some(cost) if choices.is_empty() && cost > budget.room() => Err(budget.too_small(cost)),
            _ => Ok(choices),
        }
    }

    /// Those of the items that make the best summary, whatever other sources say to them.
    pub fn draft(&self) -> Vec<usize> {
        self.choose(&self.objective.items, &Disputes::default())
    }

    /// What is contradicted comes with its rival, or not at all.
    fn choose_with_rivals(&self, items: &[Item]) -> Result<Vec<(Option<usize>, Choice)>> {
        let (objective, mut items, mut disputes) =
            (self.objective, Cow::from(items), Disputes::default());
        let mut chosen = Vec::new();
        for round in 1..=tuning::DISPUTE_ROUNDS {
            chosen = self.choose(&items, &disputes);
            let mut unanswered = disputes.unanswered(objective, &chosen);
            for &item in &unanswered {
                disputes.bind(objective, item, &mut items.to_mut()[item])?;
            }
            if unanswered.is_empty() {
                break;
            } else if round == tuning::DISPUTE_ROUNDS {
                // One that gives up its place may have been the answer to another.
                while !unanswered.is_empty() {
                    chosen.retain(|item| !unanswered.contains(item));
                    unanswered = disputes.unanswered(objective, &chosen);
                }
            }
        }
        if let Some(cost) = disputes
            .bound
            .keys()
            .map(|&item| items[item].cost)
            .min()
            .filter(|&cost| chosen.is_empty() && cost > objective.budget.room())
        {
            return Err(objective.budget.too_small(cost));
        }
        let with_rival = |(item, choice): (usize, Choice)| {
            let rival = disputes
                .bound
                .get(&item)
                .map(|it| (None, Choice { passage: it.passage.clone(), score: choice.score }));
            [(Some(item), choice)].into_iter().chain(rival)
        };
        Ok(self.arranged(&chosen).into_iter().flat_map(with_rival).collect())
    }

    fn choose(&self, items: &[Item], disputes: &Disputes) -> Vec<usize> {
        let (objective, mut items) = (self.objective, Cow::from(items));
        let mut marked = vec![false; items.len()];
        for introductions in self.introductions.iter().cycle().take(tuning::DRAFTS) {
            let chosen = self.problem(&items, disputes).search(0);
            let reading = self.in_order(&chosen).into_iter();
            let told = introductions
                .told_by(reading.flat_map(|item| objective.passages[item].sentences()));
            let puzzles = |item: usize| {
                introductions.puzzles(objective.passages[item].extracts[0].sentence, &told)
            };
            let is_clear = !chosen.iter().any(|&item| !marked[item] && puzzles(item));
            for item in (0..marked.len()).filter(|&item| puzzles(item)) {
                if !std::mem::replace(&mut marked[item], true) {
                    items.to_mut()[item].penalty += tuning::PUZZLING_SHARE
                        * objective.worth(item)
                        * objective.length(item) as f32;
                }
            }
            if is_clear {
                break;
            }
        }
        self.problem(&items, disputes).search(tuning::SEARCH_ROUNDS)
    }

    fn problem<'p>(
        &'p self,
        items: &'p [Item],
        disputes: &'p Disputes,
    ) -> Problem<'p, impl Fn(usize, usize) -> bool> {
        let Objective { salience, weights, budget, .. } = self.objective;
        let repeats = if salience.kind == Kind::Long { 1.0 } else { tuning::REPEAT_SHARE };
        Problem {
            items,
            weights,
            repeats,
            room: budget.room(),
            clash: |a, b| disputes.clash(self.objective, a, b),
        }
    }

    fn in_order(&self, chosen: &[usize]) -> Vec<usize> {
        let place = self.objective.assessed.corpus.reading_order(self.objective.opener(chosen));
        let (mut ordered, answer) = (chosen.to_vec(), self.objective.answer(chosen));
        ordered.sort_by_key(|&item| {
            let point = self.objective.point(item).map(|(gravity, _)| gravity);
            let is_elsewhere = answer
                .is_some_and(|it| self.objective.document(it) != self.objective.document(item));
            (
                Some(item) != answer,
                is_elsewhere,
                point.is_none(),
                point,
                place(self.objective.passages[item].sentence()),
            )
        });
        ordered
    }

    /// The chosen items in reading order. A guided update starts with those that have new answers.
    fn arranged(&self, chosen: &[usize]) -> Vec<(usize, Choice)> {
        let (objective, mut ordered) = (self.objective, self.in_order(chosen));
        if let Some(survey) = self.survey.filter(|_| objective.assessed.analysis.is_update()) {
            ordered.sort_by_cached_key(|&item| {
                survey.news_in(&objective.passages[item].extracts).is_empty()
            });
        }
        let score = objective.scores();
        let choice =
            |item: usize| Choice { passage: objective.passages[item].clone(), score: score(item) };
        ordered.into_iter().map(|item| (item, choice(item))).collect()
    }

    /// What a name costs depends on what comes before it, so the choice is made again at the true
    /// costs until they hold. The last one that fits is kept.
    fn choose_with_names(&self, parses: &mut Parses) -> Result<Vec<(Option<usize>, Choice)>> {
        let Objective { assessed, budget, .. } = self.objective;
        let (mut people, mut items, mut best) =
            (People::new(assessed), self.objective.items.clone(), None);
        for round in 0..=tuning::NAMING_ROUNDS {
            let is_last = round == tuning::NAMING_ROUNDS;
            if is_last && best.is_some() {
                break;
            }
            let mut choices = self.choose_with_rivals(&items)?;
            let extracts = choices.iter_mut().flat_map(|(_, choice)| &mut choice.passage.extracts);
            mend_names(extracts, parses, &mut people, !is_last)?;
            let (mut total, mut is_settled) = (0, true);
            for (item, Choice { passage, .. }) in &mut choices {
                *passage =
                    Passage::new(std::mem::take(&mut passage.extracts), assessed.corpus, budget)?;
                total += passage.cost;
                let Some(item) = item.map(|item| &mut items[item]) else { continue };
                is_settled &= item.cost == passage.cost;
                // The only passage that fits must not be priced out by its own name.
                if passage.cost <= budget.room() {
                    item.cost = passage.cost;
                }
            }
            if total <= budget.room() || is_last {
                best = Some(choices);
            }
            if is_settled {
                break;
            }
        }
        Ok(best.unwrap_or_default())
    }
}
