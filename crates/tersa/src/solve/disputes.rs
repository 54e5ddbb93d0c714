//! Keeps a sentence that another source contradicts from being given alone.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::assess::{Fault, rivals};
use crate::objective::{Item, Objective};
use crate::offer::Passage;

/// The passage that says otherwise, with its item if it was offered.
#[derive(Clone)]
pub(crate) struct Rival {
    pub passage: Passage,
    pub item: Option<usize>,
}

/// Rivals are looked for only when an item is chosen, since few are.
#[derive(Default)]
pub(super) struct Disputes {
    /// The sentences that contradict each item that has been looked at.
    found: FxHashMap<usize, Vec<usize>>,
    /// The items that now bring a rival with them, and pay for it.
    pub bound: FxHashMap<usize, Rival>,
}

impl Disputes {
    /// The chosen items that no chosen passage answers.
    pub fn unanswered(&mut self, objective: &Objective, chosen: &[usize]) -> Vec<usize> {
        let Objective { assessed, offers, passages, .. } = objective;
        let unseen = chosen.iter().filter(|item| !self.found.contains_key(item));
        let (items, sentences): (Vec<_>, Vec<_>) =
            unseen.flat_map(|&item| passages[item].body().map(move |at| (item, at))).unzip();
        if !items.is_empty() {
            let is_said = |at: usize| {
                offers.faults[at] <= Some(Fault::Quotation)
                    && offers.faults[at] != Some(Fault::Question)
            };
            for (item, found) in items.into_iter().zip(rivals(assessed, &sentences, is_said)) {
                self.found.entry(item).or_default().extend(found);
            }
        }
        let printed = || {
            chosen.iter().flat_map(|item| {
                self.bound.get(item).map(|it| &it.passage).into_iter().chain([passages[*item]])
            })
        };
        let is_alone = |found: &Vec<usize>| {
            !found.is_empty() && !printed().any(|it| found.iter().any(|&at| it.holds(at)))
        };
        chosen.iter().copied().filter(|item| self.found.get(item).is_some_and(is_alone)).collect()
    }

    /// Makes an item bring its shortest rival, which costs its words and is worth as much for each.
    pub fn bind(&mut self, objective: &Objective, item: usize, priced: &mut Item) -> Result<()> {
        let Objective { assessed, offers, budget, .. } = objective;
        let mut rivals = Vec::new();
        for &sentence in &self.found[&item] {
            let item = offers.place_of(sentence);
            let passage = match item {
                Some(item) => offers.passages[item].clone(),
                None => Passage::new(vec![assessed.extract(sentence)], assessed.corpus, budget)?,
            };
            rivals.push(Rival { passage, item });
        }
        if let Some(rival) =
            rivals.into_iter().min_by_key(|it| (it.item.is_none(), it.passage.cost))
        {
            let worth = objective.worth(item) * objective.length(item) as f32 / priced.cost as f32;
            priced.penalty -= worth * rival.passage.cost as f32;
            priced.cost += rival.passage.cost;
            self.bound.insert(item, rival);
        }
        Ok(())
    }

    /// Whether two items clash, with whatever they bring.
    pub fn clash(&self, objective: &Objective, one: usize, other: usize) -> bool {
        if self.bound.is_empty() {
            return objective.clash(one, other);
        }
        let rivals = [one, other].map(|item| self.bound.get(&item));
        let with = |item: usize, rival: Option<&Rival>| {
            rival.and_then(|it| it.item).into_iter().chain([item])
        };
        let holds = |rival: Option<&Rival>, item: usize| {
            rival.is_some_and(|it| objective.passages[item].holds(it.passage.sentence()))
        };
        rivals[0]
            .zip(rivals[1])
            .is_some_and(|(ours, theirs)| ours.passage.sentence() == theirs.passage.sentence())
            || holds(rivals[0], other)
            || holds(rivals[1], one)
            || with(one, rivals[0])
                .any(|ours| with(other, rivals[1]).any(|theirs| objective.clash(ours, theirs)))
    }
}
