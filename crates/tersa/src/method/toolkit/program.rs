//! Coverage of concepts as an integer linear program (Gillick and Favre 2009):
//!
//! maximize Σ wᵢ cᵢ, subject to Σ lⱼ sⱼ ≤ L and cᵢ ≤ Σ Occᵢⱼ sⱼ, with each sⱼ in {0, 1}.

use std::collections::BTreeMap;

use microlp::{ComparisonOp, OptimizationDirection, Problem, SolveOptions, TerminationReason};

use super::Draft;
use crate::objective::Item;
use crate::similar::Gist;
use crate::solve;
use crate::text::distinct;
use crate::{Result, tuning};

/// The solver gets no more constraints than this, since its time for one node grows with them.
const MOST_CONSTRAINTS: usize = 3000;

/// Why a sentence is chosen when [`Program::solve`] has no proof.
pub(in crate::method) const UNPROVEN: &str =
    "is in the best set that the search found within its limits";

/// Limits on the search. They count work, not time, so the result is the same on every machine.
#[derive(Clone, Copy)]
pub(in crate::method) struct Effort {
    /// The most sentences that the solver chooses among.
    pub sentences: usize,
    /// The most nodes of branch and bound.
    pub nodes: u64,
}

/// The concepts of the sentences, and their worth.
pub(in crate::method) struct Program {
    /// For each sentence, its concepts, with one entry for each occurrence.
    pub concepts: Vec<Vec<u32>>,
    /// Concept `i` gains `gains[i * repeats + k]` the (k + 1)th time that the summary has it. The
    /// gains of a concept never rise.
    pub gains: Vec<u32>,
    pub repeats: usize,
}

/// A passage as the solver sees it.
struct Candidate {
    sentence: usize,
    /// Sorted, with repeats.
    concepts: Vec<u32>,
    gists: Vec<(usize, Gist)>,
}

impl Candidate {
    fn clashes(&self, other: &Self, draft: &Draft) -> bool {
        self.gists.iter().any(|ours| other.gists.iter().any(|theirs| draft.repeats(ours, theirs)))
    }
}

impl Program {
    fn gains_of(&self, concept: u32) -> &[u32] {
        &self.gains[concept as usize * self.repeats..][..self.repeats]
    }

    /// The objective, for a summary with these occurrences of concepts.
    pub fn value(&self, occurrences: impl IntoIterator<Item = u32>) -> u32 {
        let mut occurrences = Vec::from_iter(occurrences);
        occurrences.sort_unstable();
        let gain = |run: &[u32]| self.gains_of(run[0]).iter().take(run.len()).sum::<u32>();
        occurrences.chunk_by(|a, b| a == b).map(gain).sum()
    }

    /// Each sentence's value alone, for each of its words.
    pub fn densities(&self, words: impl Fn(usize) -> usize) -> Vec<f64> {
        let values = self.concepts.iter().map(|concepts| self.value(concepts.iter().copied()));
        values.enumerate().map(|(at, value)| f64::from(value) / words(at).max(1) as f64).collect()
    }

    /// Fills the draft's room with the best set of its ranked sentences. Tells whether it is proven best.
    pub fn solve(&self, draft: &mut Draft, effort: Effort) -> Result<bool> {
        let (mut candidates, mut items) = (Vec::new(), Vec::new());
        let gainful = |&concept: &u32| self.gains_of(concept)[0] > 0;
        let is_open = |&&at: &&usize| !draft.holds(at) && self.concepts[at].iter().any(gainful);
        for &sentence in draft.ranking.iter().filter(is_open) {
            let passage = draft.passage(sentence)?.filter(|passage| passage.cost <= draft.room);
            let Some(passage) = passage else { continue };
            let mut concepts: Vec<u32> =
                passage.sentences().flat_map(|at| self.concepts[at].iter().copied()).collect();
            concepts.retain(gainful);
            concepts.sort_unstable();
            let distinct = distinct(concepts.clone());
            let gists = passage.sentences().filter_map(|at| draft.gist(at)).collect();
            items.push(Item { cost: passage.cost, concepts: distinct, ..Item::default() });
            candidates.push(Candidate { sentence, concepts, gists });
        }
        let weights: Vec<_> = self.gains.iter().step_by(self.repeats).map(|&w| w as f32).collect();
        let clash = |a: usize, b: usize| candidates[a].clashes(&candidates[b], draft);
        let (items, weights, room) = (&items[..], &weights[..], draft.room);
        let greedy = solve::Problem { items, weights, repeats: 0.0, room, clash }
            .search(tuning::SEARCH_ROUNDS);
        let search = Search { program: self, draft, candidates: &candidates, items, greedy };
        let (chosen, proven) = search.run(draft.room, effort);
        for candidate in chosen {
            draft.offer(candidates[candidate].sentence)?;
        }
        Ok(proven)
    }
}

/// The search for something better than the greedy choice.
struct Search<'a> {
    program: &'a Program,
    draft: &'a Draft<'a, 'a>,
    /// The densest first.
    candidates: &'a [Candidate],
    items: &'a [Item],
    greedy: Vec<usize>,
}

impl Search<'_> {
    fn value(&self, chosen: &[usize]) -> u32 {
        self.program.value(chosen.iter().flat_map(|&at| &self.candidates[at].concepts).copied())
    }

    fn run(&self, room: usize, effort: Effort) -> (Vec<usize>, bool) {
        if self.greedy.len() == self.candidates.len() {
            return (self.greedy.clone(), true);
        }
        let mut size = effort.sentences.min(self.candidates.len());
        while size > self.greedy.len() && effort.nodes > 0 {
            let others = (0..self.candidates.len()).filter(|at| !self.greedy.contains(at));
            let shortlist: Vec<_> = self.greedy.iter().copied().chain(others).take(size).collect();
            match self.branch_and_bound(&shortlist, room, effort.nodes) {
                Some((chosen, proven)) => return (chosen, proven && size == self.candidates.len()),
                None => size /= 2,
            }
        }
        (self.greedy.clone(), false)
    }

    /// Gives `None` if the program is too large, or the solver fails on it.
    fn branch_and_bound(
        &self,
        shortlist: &[usize],
        room: usize,
        nodes: u64,
    ) -> Option<(Vec<usize>, bool)> {
        let (alone, shared) = self.group_concepts(shortlist);
        let pairs = (0..shortlist.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let candidate = |place: usize| &self.candidates[shortlist[place]];
        let clashes = pairs.filter(|&(a, b)| candidate(a).clashes(candidate(b), self.draft));
        let clashes: Vec<_> = clashes.take(MOST_CONSTRAINTS).collect();
        if shared.len() + clashes.len() >= MOST_CONSTRAINTS {
            return None;
        }
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let s: Vec<_> = alone.iter().map(|&gain| problem.add_binary_var(gain.into())).collect();
        let lengths = shortlist.iter().zip(&s).map(|(&at, &s)| (s, self.items[at].cost as f64));
        problem.add_constraint(lengths, ComparisonOp::Le, room as f64);
        for (holders, gains) in shared {
            let mut row: Vec<_> =
                holders.iter().map(|&(j, times)| (s[j], -(times as f64))).collect();
            // Each cᵢ is whole wherever the sⱼ are, so it need not be declared so.
            for run in gains.chunk_by(|a, b| a == b).filter(|run| run[0] > 0) {
                row.push((problem.add_var(run[0].into(), (0.0, run.len() as f64)), 1.0));
            }
            problem.add_constraint(row, ComparisonOp::Le, 0.0);
        }
        for (a, b) in clashes {
            problem.add_constraint([(s[a], 1.0), (s[b], 1.0)], ComparisonOp::Le, 1.0);
        }
        let floor = f64::from(self.value(&self.greedy));
        let start = s.iter().enumerate().map(|(j, &s)| (s, f64::from(j < self.greedy.len())));
        let mut options = SolveOptions::default();
        options.warm_start = Some(start.collect());
        options.node_limit = Some(nodes);
        // Values are whole numbers, so a gap of less than 1 is a proof.
        let gap = 0.9 / floor.max(1.0);
        options.mip_gap = gap;
        let solution = problem.solve_with(options).ok()?.into_solution().ok()?;
        let proven = match solution.termination_reason() {
            TerminationReason::ProvenOptimal => true,
            TerminationReason::MipGap => gap * (solution.objective() + 1.0) < 1.0,
            _ => false,
        };
        let taken = shortlist.iter().zip(&s).filter(|(_, s)| solution.var_value(**s) > 0.5);
        let chosen: Vec<_> = taken.map(|(&at, _)| at).collect();
        let better = f64::from(self.value(&chosen)) > floor;
        Some((if better { chosen } else { self.greedy.clone() }, proven))
    }

    /// Shrinks the program. Gives, for each sentence, the gains that no other can take from it;
    /// and for each set of holders, the summed gains of the concepts that exactly they have.
    fn group_concepts(&self, shortlist: &[usize]) -> (Vec<u32>, BTreeMap<Holders, Vec<u32>>) {
        let mut holders = BTreeMap::<u32, Holders>::new();
        for (place, &at) in shortlist.iter().enumerate() {
            for run in self.candidates[at].concepts.chunk_by(|a, b| a == b) {
                let useful = self.program.gains_of(run[0]).iter().filter(|&&gain| gain > 0).count();
                holders.entry(run[0]).or_default().push((place, run.len().min(useful)));
            }
        }
        let (mut alone, mut shared) = (vec![0; shortlist.len()], BTreeMap::new());
        for (concept, holders) in holders {
            let gains = self.program.gains_of(concept);
            if let [(place, times)] = holders[..] {
                alone[place] += gains[..times].iter().sum::<u32>();
            } else {
                let sums = shared.entry(holders).or_insert_with(|| vec![0; gains.len()]);
                sums.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += gain);
            }
        }
        (alone, shared)
    }
}

/// The places in the shortlist of the sentences that have a concept, and how often each has it.
type Holders = Vec<(usize, usize)>;
