//! A summary as it is put together, one sentence at a time, and why each is in or out.

use rustc_hash::FxHashMap;

use super::{Brief, Field, scaled};
use crate::assess::Fault;
use crate::objective::{Verdict, repetition_of};
use crate::offer::{Offers, Passage};
use crate::similar::{Cosine, Gist, Redundancy, Repeat, Vectors, fingerprint};
use crate::solve::{Choice, Selection};
use crate::{Result, tuning};

/// What became of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::method) enum Offer {
    Pending,
    Taken,
    /// It came along with the sentence after it.
    Needed,
    NoRoom,
    Repeats(usize),
    /// For a reason that reads on from "This sentence…".
    Refused(&'static str),
}

pub(in crate::method) struct Draft<'a, 'r> {
    pub field: Field<'a>,
    /// The sentences that pass the method's filter, the best first.
    pub ranking: Vec<usize>,
    /// Those that do not, which are tried only if the summary would be empty.
    reserve: Vec<usize>,
    scores: Vec<f64>,
    fates: Vec<Offer>,
    /// In a readable summary, the passages that the rules allow.
    allowed: Option<Offers>,
    redundancy: Option<Box<dyn Redundancy + 'r>>,
    choices: Vec<Choice>,
    /// The chosen sentences by their terms: a method that screens prints none twice.
    copies: FxHashMap<u64, usize>,
    gists: Vec<(usize, Gist)>,
    /// What is left of the budget.
    pub room: usize,
    /// The cost of the cheapest passage that did not fit.
    cheapest: Option<usize>,
}

impl<'a, 'r> Draft<'a, 'r> {
    /// `filter` says why the method leaves a sentence out. Equal scores keep the text's order.
    pub fn new(
        field: Field<'a>,
        scores: Vec<f64>,
        filter: impl Fn(&Field, usize) -> Option<&'static str>,
    ) -> Result<Self> {
        let (corpus, budget, scores) = (field.corpus, field.brief.budget, scaled(scores));
        let has_words = |&sentence: &usize| !corpus.tokens(sentence).is_empty();
        let fate = |sentence| {
            let reason = match () {
                () if !has_words(&sentence) => Some(Fault::Wordless.reason()),
                () if field.is_heading(sentence) => Some(Fault::Heading.reason()),
                () => filter(&field, sentence),
            };
            reason.map_or(Offer::Pending, Offer::Refused)
        };
        let fates: Vec<_> = field.sentences().map(fate).collect();
        let mut order: Vec<_> = field.sentences().filter(has_words).collect();
        // Compared in single precision, so that rounding does not decide between equals.
        order.sort_by(|&a, &b| (scores[b] as f32 + 0.0).total_cmp(&(scores[a] as f32 + 0.0)));
        let (ranking, reserve): (Vec<_>, Vec<_>) =
            order.into_iter().partition(|&sentence| fates[sentence] == Offer::Pending);
        let order = || [&ranking[..], &reserve].concat();
        let offers = |it| Offers::new(it, &order(), tuning::PUBLISHED_SHORTLIST, budget, false);
        let allowed =
            field.screen.as_ref().filter(|_| field.brief.readable).map(offers).transpose()?;
        Ok(Self {
            field,
            ranking,
            reserve,
            scores,
            fates,
            allowed,
            redundancy: None,
            choices: Vec::new(),
            copies: FxHashMap::default(),
            gists: Vec::new(),
            room: budget.room(),
            cheapest: None,
        })
    }

    /// The draft of a method that has no filter.
    pub fn unfiltered(field: Field<'a>, scores: Vec<f64>) -> Result<Self> {
        Self::new(field, scores, |_, _| None)
    }

    /// Refuses what `redundancy` objects to.
    pub fn checking(self, redundancy: impl Redundancy + 'r) -> Self {
        Self { redundancy: Some(Box::new(redundancy)), ..self }
    }

    /// Refuses a sentence whose cosine with a chosen one is above `limit`.
    pub fn without_repeats(self, vectors: &'r Vectors, limit: f64) -> Self {
        self.checking(Cosine::new(vectors, limit))
    }

    pub fn is_empty(&self) -> bool {
        self.choices.is_empty()
    }

    pub fn holds(&self, sentence: usize) -> bool {
        matches!(self.fates[sentence], Offer::Taken | Offer::Needed)
    }

    /// What choosing a sentence would add, unless the readability rules keep it out.
    pub fn passage(&self, sentence: usize) -> Result<Option<Passage>> {
        let extracts = match self.allowed.as_ref().map(|allowed| allowed.of(sentence)) {
            None => vec![self.field.extract(sentence)],
            Some(None) => return Ok(None),
            Some(Some(passage)) => {
                passage.extracts.iter().filter(|it| !self.holds(it.sentence)).cloned().collect()
            }
        };
        Passage::new(extracts, self.field.corpus, self.field.brief.budget).map(Some)
    }

    /// Takes the sentence if it may be taken.
    pub fn offer(&mut self, sentence: usize) -> Result<Offer> {
        if self.holds(sentence) {
            return Ok(Offer::Repeats(sentence));
        }
        let Some(passage) = self.passage(sentence)? else { return Ok(Offer::Pending) };
        let fits = passage.cost <= self.room;
        // A sentence that is not news is no reason to ask for a larger budget.
        let objection = if fits || self.is_empty() { self.objection(&passage) } else { None };
        self.fates[sentence] = objection.unwrap_or(if fits { Offer::Taken } else { Offer::NoRoom });
        match self.fates[sentence] {
            Offer::Taken => self.take(passage),
            Offer::NoRoom => {
                self.cheapest = Some(self.cheapest.unwrap_or(usize::MAX).min(passage.cost))
            }
            _ => {}
        }
        Ok(self.fates[sentence])
    }

    fn objection(&mut self, passage: &Passage) -> Option<Offer> {
        passage.sentences().find_map(|sentence| {
            let copy = self.copies.get(&fingerprint(self.field.corpus.tokens(sentence))).copied();
            let echo = || {
                let gist = self.gist(sentence)?;
                let same = self.gists.iter().find(|chosen| self.repeats(chosen, &gist));
                same.map(|&(rival, _)| rival)
            };
            let repeat = copy.or_else(echo).map(Repeat::Sentence);
            Some(match repeat.or_else(|| self.redundancy.as_mut()?.repeat(sentence))? {
                Repeat::Sentence(rival) => Offer::Repeats(rival),
                Repeat::Known => Offer::Refused(Fault::Known.reason()),
            })
        })
    }

    /// What a sentence says, if the summary is to be readable.
    pub fn gist(&self, sentence: usize) -> Option<(usize, Gist)> {
        let screen = self.field.screen.as_ref().filter(|_| self.allowed.is_some())?;
        Some((sentence, Gist::of(screen.tokens(sentence))))
    }

    /// Whether two such sentences would repeat each other.
    pub fn repeats(&self, one: &(usize, Gist), other: &(usize, Gist)) -> bool {
        one.1.overlaps_much(&other.1)
            && self.field.screen.as_ref().is_some_and(|it| it.are_one_fact(one.0, other.0))
    }

    fn take(&mut self, passage: Passage) {
        let last = passage.sentence();
        for sentence in passage.sentences() {
            self.fates[sentence] = if sentence == last { Offer::Taken } else { Offer::Needed };
            if self.field.is_screened {
                self.copies.insert(fingerprint(self.field.corpus.tokens(sentence)), sentence);
            }
            self.gists.extend(self.gist(sentence));
            self.redundancy.iter_mut().for_each(|redundancy| redundancy.add(sentence));
        }
        self.room -= passage.cost;
        self.choices.push(Choice { passage, score: self.scores[last] as f32 });
    }

    /// Goes down the ranking, passing over what does not fit, until at most `slack` is left.
    pub fn fill(mut self, slack: usize) -> Result<Self> {
        for place in 0..self.ranking.len() {
            if self.offer(self.ranking[place])? == Offer::Taken && self.room <= slack {
                break;
            }
        }
        Ok(self)
    }

    /// The summary. `merit` says why a chosen sentence is in it, and `otherwise` why one that was
    /// never offered is not.
    pub fn finish(mut self, mut merit: &str, otherwise: &str) -> Result<Selection> {
        let Brief { budget, explain, .. } = self.field.brief;
        // A method's filters give way before they leave the reader with nothing.
        for sentences in [std::mem::take(&mut self.ranking), std::mem::take(&mut self.reserve)] {
            if self.is_empty() {
                self.ranking = sentences;
                self = self.fill(0)?;
                merit = "is among the best that fit, the method having chosen none";
            }
        }
        if let Some(cost) = self.cheapest.filter(|_| self.is_empty()) {
            return Err(budget.too_small(cost));
        }
        let explained = self.field.sentences().filter(|_| explain);
        let verdicts = explained.map(|sentence| self.verdict(sentence, merit, otherwise)).collect();
        let place = self.field.corpus.reading_order(None);
        self.choices.sort_by_key(|choice| place(choice.passage.sentence()));
        Ok(Selection { choices: self.choices, verdicts, ..Selection::default() })
    }

    /// [`fill`](Self::fill) and [`finish`](Self::finish), for a method that only ranks.
    pub fn by_rank(self, merit: &str) -> Result<Selection> {
        self.fill(0)?.finish(merit, "ranks below those that fill the budget")
    }

    fn verdict(&self, sentence: usize, merit: &str, otherwise: &str) -> Verdict {
        let barred = self.allowed.as_ref().filter(|allowed| allowed.of(sentence).is_none());
        let reason = match (self.fates[sentence], barred) {
            (Offer::Taken, _) => merit,
            (Offer::Needed, _) => "is what the next sentence leans on",
            (fate, Some(allowed))
                if fate == Offer::Pending || allowed.faults[sentence].is_some() =>
            {
                allowed.refusal(sentence)
            }
            (Offer::Refused(reason), _) => reason,
            (Offer::NoRoom, _) => "does not fit in what was left of the budget",
            (Offer::Repeats(rival), _) => &repetition_of(self.field.corpus.text(rival)),
            (Offer::Pending, _) => otherwise,
        };
        Verdict { score: self.scores[sentence] as f32, reason: reason.into(), phrases: Vec::new() }
    }
}
