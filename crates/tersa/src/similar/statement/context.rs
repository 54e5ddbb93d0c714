//! What a word is by where it stands: a name, a label, a bound, or a part of the attribution.

use super::{Set, Word, Wording};
use crate::similar::thesaurus::Traits;
use crate::text::{Language, is_unspaced};
use crate::tuning;

impl Wording {
    /// A capital makes a name, unless the language or a headline gives one to common words too. A
    /// name is only that: "May", "US" and "Plan A" hold no function words.
    pub(super) fn find_names(&mut self, language: Language) {
        let capitals = self.all().filter(|at| self.words[at].is_capitalized());
        let is_headline = (self.scan(Traits::EMPTY | Traits::ARTICLE) & capitals).after(0).len()
            > 2
            || capitals.len() > 5 && capitals.len() * 10 >= self.words.len() * 8;
        for at in capitals.iter().filter(|_| !is_headline && language.code() != "de") {
            let (word, next) = (&self.words[at], self.words.get(at + 1));
            let is_bound = at == 0 || word.gap.contains(['.', ':', '"', '“', '‘', '«', '(']);
            let is_common = !(word.traits
                & !Traits::GOES_ON
                & !Traits::VERB
                & !Traits::PAST
                & !Traits::AFTER_BREAK)
                .is_empty();
            let is_name = match () {
                () if word.is(Traits::NUMBER | Traits::UNIT) || word.text == "I" => false,
                () if !is_bound => true,
                () => {
                    !is_common
                        && (!word.meanings.has_meanings()
                            || next.is_some_and(|it| it.is_capitalized() && !it.is(Traits::TIME)))
                }
            };
            let word = &mut self.words[at];
            if is_name {
                let kept = Traits::TIME | Traits::DAY | Traits::WEEK | Traits::YEAR;
                word.traits &= kept | Traits::LABEL | Traits::AFTER_BREAK | Traits::GOES_ON;
                word.traits.set(Traits::NAME, !word.is(Traits::TIME));
            }
        }
        for word in
            self.words.iter_mut().filter(|word| word.is(Traits::MAY) && word.is(Traits::TIME))
        {
            word.traits -= Traits::TIME | Traits::YEAR;
        }
    }

    /// Before a number, "over" says something and "some" does not.
    pub(super) fn find_bounds(&mut self) {
        let amounts = self.scan(Traits::NUMBER | Traits::UNIT);
        for at in self.scan(Traits::BOUND).iter().filter(|at| amounts.has(at + 1)) {
            self.words[at].traits = self.words[at].traits & !Traits::LIMIT ^ Traits::EMPTY;
        }
    }

    /// Tells the numbers that name a time or a thing, as in "4 May" and "well BH-4", from amounts.
    pub(super) fn find_labels(&mut self) {
        for at in (self.scan(Traits::NUMBER) - self.scan(Traits::TIME)).iter() {
            let nothing = Word::default();
            let near = |at: usize| self.words.get(at).unwrap_or(&nothing);
            let (before, word, after) = (near(at.wrapping_sub(1)), near(at), near(at + 1));
            let is_month =
                |it: &Word| it.is(Traits::TIME) && it.is_capitalized() && !it.is(Traits::WEEK);
            let is_counted = !after.text.is_empty()
                && !after.is(Traits::AFTER_BREAK
                    | Traits::EMPTY
                    | Traits::ARTICLE
                    | Traits::PAST
                    | Traits::BUT);
            let may_be_year =
                |it: &Word| it.text.len() == 4 && (1800.0..2100.0).contains(&it.value);
            let is_year = may_be_year(word)
                && !before.is(Traits::UNIT)
                && (!is_counted
                    || before.is(Traits::PREPOSITION | Traits::ARTICLE) && word.value != 2000.0);
            let is_clock =
                word.gap == ":" || after.gap == ":" || matches!(after.text.as_str(), "am" | "pm");
            // Where months have no capitals, "7 juillet 2005" is known by its year.
            let is_day = word.value <= 31.0
                && !after.is(Traits::EMPTY | Traits::PREPOSITION | Traits::NUMBER | Traits::UNIT)
                && may_be_year(near(at + 2));
            let follows_noun = (before.traits - Traits::GOES_ON - Traits::AFTER_BREAK).is_empty()
                && at > 0
                && !before.text.starts_with(is_unspaced);
            let label = match () {
                () if is_year
                    || is_clock
                    || is_day
                    || is_month(after)
                    || is_month(before) && !word.is(Traits::AFTER_BREAK) =>
                {
                    Traits::TIME
                }
                () if before.is(Traits::LABEL) && !word.is(Traits::AFTER_BREAK) => Traits::NAME,
                () if word.is(Traits::ORDINAL) && after.is(Traits::TIME) => Traits::TIME,
                () if word.is(Traits::AFTER_BREAK)
                    || after.is(Traits::UNIT)
                    || word.value.fract() > 0.0 =>
                {
                    Traits::empty()
                }
                () if word.is(Traits::ORDINAL)
                    || before.is(Traits::NAME) && !after.is(Traits::TIME)
                    || before.text == "#"
                    || follows_noun && !is_counted =>
                {
                    Traits::NAME
                }
                () => Traits::empty(),
            };
            self.words[at].traits |= label;
        }
    }

    /// "Norwell said that sales fell" has a source, and "Norwell reported a loss" has none.
    fn reports_a_clause(&self, verb: usize) -> bool {
        let auxiliaries = self.with(Traits::VERB) & self.with(Traits::EMPTY);
        let verbs =
            self.with(Traits::PAST | Traits::WILL | Traits::MAY | Traits::MUST) | auxiliaries;
        let opens_one = |it: &Word| {
            it.is(Traits::AFTER_BREAK) || matches!(it.text.as_str(), "that" | "que" | "che" | "dat")
        };
        self.words.get(verb + 1).is_some_and(|next| {
            opens_one(next)
                || !next.is(Traits::PREPOSITION)
                    && (verbs & self.clause(verb)).after(verb + 1).any()
        })
    }

    /// A short clause with a verb of saying that ends the sentence, or what comes before such a verb.
    pub(super) fn find_source(&self) -> Set {
        let (says, last) = (self.with(Traits::SAYS), self.words.len().saturating_sub(1));
        let (opening, closing) = (self.clause(0), self.clause(last));
        let is_short = |words: Set| (words & self.content).len() <= tuning::LONGEST_SOURCE;
        let ends_in_verb = self.words.last().is_some_and(|it| it.is(Traits::PAST))
            && (closing & self.with(Traits::BUT | Traits::NOT)).len() == 0
            && !self.words[last.saturating_sub(1)].is(Traits::EMPTY);
        let follows_comma =
            closing.first().is_some_and(|at| at > 0 && !self.words[at].is(Traits::BUT));
        match (says & opening).last() {
            _ if follows_comma && is_short(closing) && ((says & closing).any() || ends_in_verb) => {
                closing
            }
            Some(_) if says.has(0) && opening != closing && is_short(opening) => opening,
            Some(verb) if is_short(opening.before(verb)) && self.reports_a_clause(verb) => {
                opening.before(verb + 1)
            }
            _ => Set::default(),
        }
    }
}
