//! Whether two documents tell of one event.

use crate::similar::statement::Setting;
use crate::text::{Class, Term, Token, informative};
use crate::tuning;

impl Setting<'_> {
    /// Whether two documents tell of different events, by their titles and openings.
    pub(super) fn is_other_event(&self, other: &Self) -> bool {
        if std::ptr::eq(self.part(), other.part()) {
            return false;
        }
        let are_apart = |test: fn(&Self, &Self) -> bool| test(self, other) && test(other, self);
        are_apart(Self::names_others)
            || are_apart(Self::is_about_else)
            || self.has_other_kind(other)
    }

    /// Whether it names only places and people that the other's sentence, title and lead do not.
    fn names_others(&self, other: &Self) -> bool {
        let is_name = |word: &&Token| {
            word.is(Class::CAPITAL) && !word.is(Class::STOP | Class::TIME | Class::NUMBER)
        };
        let opens_with_name = self.tokens.get(1).is_some_and(|next| next.is(Class::AUXILIARY))
            && !self.tokens[0].is(Class::PLURAL);
        let mut names: Vec<_> =
            self.tokens.iter().skip(usize::from(!opens_with_name)).filter(is_name).collect();
        if names.is_empty() {
            names.extend(self.lead().iter().skip(1).filter(is_name));
        }
        let mut theirs = other.part().title.iter().chain(other.lead()).chain(other.tokens);
        !names.is_empty() && !theirs.any(|word| names.iter().any(|name| name.sense == word.sense))
    }

    /// Whether a word could say what kind of event this is.
    pub(super) fn tells_kind(&self, word: Token) -> bool {
        let others = Class::NUMBER | Class::TIME | Class::PERSON | Class::STOP | Class::PADDING;
        !word.is(others) && !is_of_any_event(self.analysis.vocabulary.stem(word.sense))
    }

    /// Whether the other document lacks most of what this one's title, or else its lead, says happened.
    fn is_about_else(&self, other: &Self) -> bool {
        let (title, lead) = (&self.part().title, self.lead());
        let is_name = |word: &Token| {
            lead.iter().skip(1).any(|it| it.term == word.term && it.is(Class::CAPITAL))
                && self.is_english()
        };
        let subject = if title.is_empty() { lead } else { title };
        let words: Vec<_> =
            informative(subject).filter(|&it| self.tells_kind(it) && !is_name(&it)).collect();
        let mentioned = words.iter().filter(|word| other.mentions(word.sense)).count();
        !words.is_empty() && mentioned * 100 < words.len() * tuning::SAME_EVENT_PERCENT
    }

    /// Whether each puts a word that the other lacks before the same one: a bus crash, a train crash.
    fn has_other_kind(&self, other: &Self) -> bool {
        let own = |ours: &Self, theirs: &Self| -> Vec<Term> {
            let pairs =
                [&ours.part().title[..], ours.lead()].into_iter().flat_map(|it| it.windows(2));
            let is_compound = |it: &&[Token]| {
                ours.tells_kind(it[0])
                    && ours.tells_kind(it[1])
                    && !it[1].is(Class::AFTER_BREAK)
                    && !it[0].is(Class::PAST)
            };
            pairs
                .filter(is_compound)
                .filter(|it| !theirs.mentions(it[0].sense))
                .map(|it| it[1].sense)
                .collect()
        };
        let theirs = own(other, self);
        own(self, other).iter().any(|head| theirs.contains(head))
    }
}

/// Whether the report of any event might have a word with this stem.
fn is_of_any_event(stem: &str) -> bool {
    matches!(stem, "kill" | "injur" | "miss" | "toll" | "rose" | "polic" | "near" | "number")
}
