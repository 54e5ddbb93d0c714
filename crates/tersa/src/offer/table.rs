//! Makes passages of the sentences that may stand in a summary.

use std::cmp::Reverse;
use std::ops::Range;

use super::frame::framed;
use super::lists::{Lists, Offered};
use super::{Passage, answers};
use crate::assess::{Assessments, Change, Fault, Novelty, Salience};
use crate::text::Extract;
use crate::{BlockKind, Budget, Notice, Result, tuning};

/// The gravest fault that each attempt lets through. Each is tried if the one before finds nothing.
const TOLERANCES: [Option<Fault>; 5] = [
    None,
    Some(Fault::Question),
    Some(Fault::Quotation),
    Some(Fault::Heading),
    Some(Fault::Boilerplate),
];

/// The passages that may be chosen. Only an update, or a query that matches nothing, has none.
#[derive(Default)]
pub(crate) struct Offers {
    /// In text order.
    pub passages: Vec<Passage>,
    /// With editing, the sentences that lean on one that cannot come with them.
    pub stranded: Vec<usize>,
    /// A general summary has room for the whole text, so nothing that it leans on is missing.
    pub all_fits: bool,
    /// For each sentence, what keeps it out. Only those that were considered can prove no news.
    pub faults: Vec<Option<Fault>>,
    /// For each sentence that was considered, what it changes.
    changes: Vec<Option<Change>>,
}

/// How many passages are made: `base`, and two more for each word of the budget.
fn limit(budget: &Budget, base: usize) -> usize {
    budget.approximate_words().saturating_mul(2).saturating_add(base)
}

impl Offers {
    /// The most promising passages, as many as the budget calls for.
    pub fn promising(
        assessed: &Assessments,
        salience: &Salience,
        budget: &Budget,
        edits: bool,
    ) -> Result<Self> {
        let mut order: Vec<usize> = (0..assessed.corpus.len()).collect();

        if assessed.notice == Some(Notice::QueryUnmatched) {
            order.clear();
        } else if order.len() > limit(budget, tuning::SHORTLIST) {
            let is_likely = |at| assessed.likelihood(at) >= tuning::POSSIBLE_ANSWER;
            let promise = |at| {
                salience.promise(at)
                    + tuning::PROMISE_OF_ANSWER
                        * assessed.estimate().map_or(0.0, |it| it.of(at).chance)
            };
            order.sort_by_cached_key(|&at| Reverse((is_likely(at), promise(at).to_bits())));
        }
        Self::new(assessed, &order, tuning::SHORTLIST, budget, edits)
    }

    /// Makes passages of the sentences in `order` up to the [`limit`], relaxing the rules if they
    /// would leave nothing.
    pub fn new(
        assessed: &Assessments,
        order: &[usize],
        base: usize,
        budget: &Budget,
        edits: bool,
    ) -> Result<Self> {
        let (corpus, novelty) = (assessed.corpus, Novelty::new(assessed));
        let faults = (0..corpus.len()).map(|sentence| assessed.fault(sentence)).collect();
        let mut offers = Self { faults, changes: vec![None; corpus.len()], ..Self::default() };
        let has_prose = order.iter().any(|&at| offers.faults[at] <= Some(Fault::Quotation));
        let room = budget.room().saturating_mul(if edits { tuning::EDITED_STRETCH } else { 1 });
        let (limit, mut cheapest, mut lists) = (limit(budget, base), None, Lists::new(corpus));
        let mut answer_cost = None;
        for tolerance in TOLERANCES.into_iter().skip(offers.holds_all(assessed, budget).into()) {
            // A new headline is not news, and a budget that is too small is no reason to print one.
            if tolerance > Some(Fault::Quotation) && has_prose
                || tolerance > Some(Fault::Heading) && assessed.analysis.is_update()
            {
                break;
            }
            // A heading is a sentence of a summary only if nothing else can be.
            let is_heading = |at: usize| {
                matches!(corpus.sentences[at].kind, BlockKind::Heading | BlockKind::Header)
            };
            for &at in
                order.iter().filter(|&&at| !is_heading(at) || tolerance > Some(Fault::Heading))
            {
                let Some(extracts) = offers.extracts(&novelty, at, tolerance) else { continue };
                if let Some(list) = lists.of(at).filter(|_| assessed.needs_lead(at)) {
                    if list.offered.is_none() {
                        list.offered =
                            Some(offers.add_list(&novelty, list.sentences.clone(), budget)?);
                    }
                    let is_asked =
                        assessed.relevance.as_ref().is_some_and(|it| it.context.is_asked(at));
                    // One bare item out of many says nothing, unless it is asked for or is what is new.
                    if list.offered == Some(Offered::OnlyWhole)
                        || list.offered == Some(Offered::FromItsStart) && !is_asked
                        || assessed.stands_back(at) && !assessed.analysis.is_update()
                    {
                        continue;
                    }
                }
                let mut passage = framed(assessed, extracts, false, budget)?;
                if passage.cost > room && answers::stands_alone(assessed, at) {
                    let alone = vec![assessed.extract(at)];
                    passage = framed(assessed, alone, false, budget)?;
                }
                if passage.cost > room {
                    let is_answer = answers::is_best(assessed, at)
                        && corpus.sentences[at].words <= tuning::LONGEST_ANSWER;
                    answer_cost = answer_cost.or(is_answer.then_some(passage.cost));
                    cheapest = Some(passage.cost.min(cheapest.unwrap_or(usize::MAX)));
                } else if offers.passages.len() < limit {
                    offers.passages.push(passage);
                } else {
                    break;
                }
            }
            if !offers.passages.is_empty() || cheapest.is_some() && tolerance.is_some() {
                break;
            }
        }
        let answer_cost = answer_cost
            .filter(|_| !offers.sentences().any(|at| answers::may_stand_in(assessed, at)));
        if let Some(cost) = answer_cost.or(cheapest.filter(|_| offers.passages.is_empty())) {
            return Err(budget.too_small(cost));
        }
        offers.passages.sort_by_key(Passage::sentence);
        offers.all_fits = offers.holds_all(assessed, budget);
        let is_stranded = |&at: &usize| {
            let only_leans = edits && offers.changes[at].is_some() && offers.leans(at);
            only_leans && !assessed.echoes(at) && offers.of(at).is_none()
        };
        let mut stranded: Vec<_> = order.iter().copied().filter(is_stranded).take(limit).collect();
        stranded.sort_unstable();
        Ok(Self { stranded, ..offers })
    }

    /// The passage that ends in this sentence.
    pub fn of(&self, sentence: usize) -> Option<&Passage> {
        self.place_of(sentence).map(|place| &self.passages[place])
    }

    /// Its place among the passages.
    pub fn place_of(&self, sentence: usize) -> Option<usize> {
        self.passages.binary_search_by_key(&sentence, Passage::sentence).ok()
    }

    /// The sentences of all passages.
    pub fn sentences(&self) -> impl Iterator<Item = usize> + Clone {
        self.passages.iter().flat_map(Passage::sentences)
    }

    pub fn leans(&self, sentence: usize) -> bool {
        self.faults[sentence] == Some(Fault::Leans)
    }

    pub fn change(&self, sentence: usize) -> Change {
        self.changes[sentence].unwrap_or_default()
    }

    /// Why a sentence is in no passage. It reads on from "This sentence…".
    pub fn refusal(&self, sentence: usize) -> &'static str {
        let otherwise = "repeats another, is over the budget, or missed the shortlist";
        self.faults[sentence].map_or(otherwise, Fault::reason)
    }

    fn holds_all(&self, assessed: &Assessments, budget: &Budget) -> bool {
        let (analysis, corpus) = (assessed.analysis, assessed.corpus);
        let mut usable = (0..corpus.len()).filter(|&at| self.faults[at] <= Some(Fault::Quotation));
        let pay = |room: usize, at| {
            room.checked_sub(budget.cost(&Extract::whole(corpus, at), corpus).ok()?)
        };
        let is_general = analysis.query.is_empty() && !analysis.is_update();
        is_general && usable.try_fold(budget.room(), pay).is_some()
    }

    /// The sentence after those that it leans on, if all of them may appear.
    fn extracts(
        &mut self,
        novelty: &Novelty,
        last: usize,
        tolerance: Option<Fault>,
    ) -> Option<Vec<Extract>> {
        let assessed = novelty.assessments;
        let forgiven = answers::forgiven(assessed, last);
        if assessed.echoes(last)
            || !self.admits(last, tolerance.max(Some(Fault::Short)).max(forgiven), novelty)
        {
            return None;
        }
        // A change needs no more than the sentence that it changes did.
        let (is_update, is_edit) =
            (assessed.analysis.is_update(), !self.change(last).respects.is_empty());
        if self.faults[last] > tolerance.max(Some(Fault::Leans)).max(forgiven)
            && !self.change(last).is_some()
        {
            return None;
        }
        if self.leans(last)
            && (is_update || self.change(last).is_some())
            && let Some(detached) = assessed.detached(last)
        {
            return Some(vec![detached]);
        }
        if self.change(last).point.is_some() {
            return Some(vec![assessed.extract(last)]);
        }
        let mut first = last;
        while tolerance.is_none() && self.leans(first) && !assessed.leans_on_heading(first) {
            let has_antecedent = first > assessed.corpus.part(first).sentences.start
                && last - first + 1 < tuning::LONGEST_PASSAGE
                && assessed.follows_its_antecedent(first)
                && self.admits(first - 1, Some(Fault::Leans), novelty);
            if !has_antecedent && is_edit {
                return Some(vec![assessed.extract(last)]);
            } else if !has_antecedent && answers::stands_alone(assessed, last) {
                first = first.max(last - usize::from(last > 0));
                break;
            }
            first = has_antecedent.then(|| first - 1)?;
        }
        Some((first..=last).map(|sentence| assessed.extract(sentence)).collect())
    }

    /// Offers a list whole if it fits and is all news, or else the first of the steps that are asked for.
    fn add_list(
        &mut self,
        novelty: &Novelty,
        list: Range<usize>,
        budget: &Budget,
    ) -> Result<Offered> {
        let (assessed, corpus) = (novelty.assessments, novelty.assessments.corpus);
        let is_numbered = corpus.block(list.start).number.is_some();
        let is_asked = assessed
            .relevance
            .as_ref()
            .is_some_and(|it| it.context.inherited(list.start).next().is_some());
        let mut room = budget.approximate_words().saturating_mul(2);
        let mut end = list.start;
        while end < list.end && corpus.sentences[end].words <= room {
            if !self.admits(end, Some(Fault::OffSubject), novelty) {
                return Ok(Offered::ByItem);
            }
            (room, end) = (room - corpus.sentences[end].words, end + 1);
        }
        let is_cut = |&end: &usize| {
            end == list.end || is_numbered && is_asked && corpus.sentences[end].opens_item
        };
        let ends: Vec<_> = (list.start + 1..=end).filter(is_cut).collect();
        let passage = |end: usize| {
            let sentences = (list.start..end).filter(|&at| !assessed.tokens(at).is_empty());
            let extracts: Vec<_> = sentences.map(|at| assessed.extract(at)).collect();
            (!extracts.is_empty()).then(|| framed(assessed, extracts, true, budget)).transpose()
        };
        let fits = |&end: &usize| {
            passage(end).is_ok_and(|it| it.is_none_or(|it| it.cost <= budget.room()))
        };
        let longest = ends[..ends.partition_point(fits)].last().copied();
        let Some(passage) = longest.map(passage).transpose()?.flatten() else {
            return Ok(Offered::ByItem);
        };
        // Steps stay together, and so does a list that leaves half of the budget.
        let is_unbroken = is_numbered || passage.cost <= budget.room() / 2;
        self.passages.push(passage);
        Ok(match longest == Some(list.end) {
            true if is_unbroken => Offered::OnlyWhole,
            true => Offered::ByItem,
            false => Offered::FromItsStart,
        })
    }

    fn admits(&mut self, sentence: usize, tolerance: Option<Fault>, novelty: &Novelty) -> bool {
        if self.faults[sentence] <= tolerance && self.changes[sentence].is_none() {
            let judgement = novelty.judge(sentence);
            self.changes[sentence] = Some(judgement.unwrap_or_default());
            self.faults[sentence] = self.faults[sentence].max(judgement.err());
        }
        self.faults[sentence] <= tolerance
    }
}
