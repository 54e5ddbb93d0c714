//! How two sentences of one shape differ by where they stand: their subject, speaker and period.

use super::Respects;
use crate::similar::counts;
use crate::similar::statement::{Setting, Statement, Word};
use crate::similar::thesaurus::Traits;
use crate::text::{Class, Token};
use crate::tuning;

impl Setting<'_> {
    /// The respects in which two sentences of one shape differ by where they stand.
    pub(super) fn differs(&self, new: &Statement, old: &Statement, changed: Respects) -> Respects {
        let other = &old.setting;
        let [ours, theirs] = [self, other].map(|it| &it.corpus.block(it.sentence).speaker);
        let is_voiced = ours.is_some() && theirs.is_some() && ours != theirs;
        let is_copy = !std::ptr::eq(self.part(), other.part())
            && self.part().document.text == other.part().document.text;
        let mut respects = Respects::empty();
        respects
            .set(Respects::NAME, is_voiced && self.tokens.iter().any(|it| it.is(Class::I_OR_WE)));
        respects.set(
            Respects::SUBJECT,
            is_voiced && changed.is_empty() || self.has_other_subject(new, other, changed),
        );
        respects.set(Respects::TIME, !is_copy && self.has_other_period(new, old, changed));
        respects
    }

    fn has_other_subject(&self, new: &Statement, other: &Self, changed: Respects) -> bool {
        let names = new
            .words
            .iter()
            .filter(|it| it.is(Traits::NAME) && it.text.contains(char::is_lowercase));
        let is_bare = names.count() == 0;
        let has_own_label = |ours: &Self, theirs: &Self| {
            // A title's number or day tells which edition it is, and not what it is about.
            let is_edition = |it: &Token| {
                it.is(Class::NUMBER | Class::TIME)
                    && ours.part().title.iter().any(|word| word.term == it.term)
                    && changed.is_empty()
            };
            let their_words = || theirs.labels().chain(&theirs.part().title).chain(theirs.tokens);
            let mut own = ours.labels().filter(|it| it.is_content() && !is_edition(it));
            own.any(|word| !their_words().any(|it| it.sense == word.sense))
        };
        let is_labelled = has_own_label(self, other) && has_own_label(other, self)
            || self.has_own_title(other) && other.has_own_title(self);
        // "Nobody was hurt" is about whatever its document is about.
        let leans =
            |it: &Self| !it.part().title.is_empty() || it.sentence > it.part().sentences.start;
        let is_slight =
            is_bare && new.content.len() <= tuning::SLIGHT_SENTENCE && leans(self) && leans(other);
        is_labelled && (is_bare || !changed.is_empty())
            || (is_slight || changed.contains(Respects::FIGURE)) && self.is_other_event(other)
    }

    /// Whether the title names what neither document's text does, as that of a form letter might.
    fn has_own_title(&self, other: &Self) -> bool {
        let words = || self.part().title.iter().filter(|&&it| self.tells_kind(it));
        let is_own = |word: &&Token| {
            !other.mentions(word.sense) && !self.opening().any(|it| it.sense == word.sense)
        };
        let shares_a_word =
            words().any(|word| other.part().title.iter().any(|it| it.sense == word.sense));
        let own = if shares_a_word { words().filter(is_own).count() } else { 0 };
        own > 0 && 2 * own >= words().count()
    }

    /// "Today" and "this quarter" are other times in a document of another day or quarter.
    fn has_other_period(&self, new: &Statement, old: &Statement, changed: Respects) -> bool {
        let Some((ours, theirs)) = self.date().zip(old.setting.date()) else { return false };
        let days = (ours.day().unix_seconds() - theirs.day().unix_seconds()).abs() / 86_400;
        let is_running =
            changed.contains(Respects::FIGURE) && counts::is_running(self, &old.setting);
        let has_year = new
            .words
            .iter()
            .any(|it| it.is(Traits::TIME) && it.is(Traits::NUMBER) && it.value > 1000.0);
        let has_passed = |(at, word): (usize, &Word)| {
            let before = &new.words[at.saturating_sub(1)];
            // "Three days" and "each month" are lengths of time.
            let is_length = before.is(Traits::NUMBER) && !before.is(Traits::TIME)
                || matches!(before.text.as_str(), "a" | "per" | "each" | "every");
            let length = [(Traits::DAY, 1), (Traits::WEEK, 7), (Traits::YEAR, 300)]
                .into_iter()
                .find(|it| word.is(it.0))
                .map_or(28, |it| it.1);
            word.is(Traits::TIME)
                && !word.is(Traits::NUMBER)
                && !is_length
                && days >= length
                && old.words.iter().any(|it| it.key == word.key)
        };
        let is_past = changed.contains(Respects::FIGURE)
            && (new.with(Traits::PAST) & (new.content - new.source)).any();
        !has_year
            && !is_running
            && (new.words.iter().enumerate().any(has_passed)
                || is_past && days > tuning::CORRECTED_WITHIN)
    }
}
