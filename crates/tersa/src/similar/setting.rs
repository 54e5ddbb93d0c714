//! Where a sentence stands: under which title and headings, in whose mouth, on which day.

use super::compare::Respects;
use super::statement::{Statement, Word};
use super::thesaurus::Traits;
use crate::text::{Analysis, Class, Corpus, Language, Part, Term, Token, informative};
use crate::{Date, tuning};

/// A sentence of the new or of the known documents.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub analysis: &'a Analysis<'a>,
    pub corpus: &'a Corpus<'a>,
    pub sentence: usize,
    /// Its text and its tokens, without any dateline.
    pub text: &'a str,
    pub tokens: &'a [Token],
}

impl<'a> Setting<'a> {
    pub fn is_english(&self) -> bool {
        self.analysis.language == Language::ENGLISH
    }

    pub fn part(&self) -> &'a Part<'a> {
        self.corpus.part(self.sentence)
    }

    pub fn date(&self) -> Option<Date> {
        self.part().document.date
    }

    /// Whether the title, a heading or the speaker gives a word, or the sentences just before do if it
    /// is a name or says who speaks.
    pub fn names(&self, word: &Word, is_source: bool) -> bool {
        let Some(token) = self.analysis.vocabulary.spelled(&word.text) else { return false };
        let is_it = |other: &Token| other.term == token.term;
        let first =
            self.sentence.saturating_sub(tuning::NAMED_WITHIN).max(self.part().sentences.start);
        let mut said_before =
            self.corpus.tokens_of(first..self.sentence).iter().chain(&self.part().title);
        (is_source || word.is(Traits::NAME) && !word.is(Traits::NUMBER)) && said_before.any(is_it)
            || self.labels().chain(self.corpus.speaker(self.sentence)).any(is_it)
    }

    /// Whether the sentence or the opening of its document has a word.
    pub fn has(&self, word: &Word) -> bool {
        self.analysis.vocabulary.spelled(&word.text).is_some_and(|it| self.mentions(it.sense))
    }

    /// The respects in which two sentences of one shape differ by where they stand.
    pub fn differs(&self, new: &Statement, old: &Statement, changed: Respects) -> Respects {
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

    /// The words of what it stands under, and of a title that is short enough to name a subject.
    fn labels(&self) -> impl Iterator<Item = &'a Token> + Clone {
        let (corpus, title) = (self.corpus, &self.part().title);
        let above = std::iter::successors(corpus.under(self.sentence), |&at| corpus.under(at));
        let headings = above.filter(|&at| !corpus.is_headline(at)).flat_map(|at| corpus.tokens(at));
        headings.chain(title.iter().filter(|_| title.len() <= tuning::LONGEST_SUBJECT))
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
            changed.contains(Respects::FIGURE) && super::counts::is_running(self, &old.setting);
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

    /// Whether two documents tell of different events, by their titles and openings.
    pub fn is_other_event(&self, other: &Self) -> bool {
        if std::ptr::eq(self.part(), other.part()) {
            return false;
        }
        let are_apart = |test: fn(&Self, &Self) -> bool| test(self, other) && test(other, self);
        are_apart(Self::names_others)
            || are_apart(Self::is_about_else)
            || self.has_other_kind(other)
    }

    fn lead(&self) -> &'a [Token] {
        let mut sentences = self.part().sentences.clone().take(tuning::LEAD_WITHIN);
        let lead = sentences.find(|&at| self.corpus.tokens(at).len() >= tuning::FEWEST_TOKENS);
        lead.map_or(self.tokens, |at| self.corpus.tokens(at))
    }

    /// Whether the sentence, the title or the opening of the document has a word of this sense.
    fn mentions(&self, sense: Term) -> bool {
        self.tokens
            .iter()
            .chain(&self.part().title)
            .chain(self.opening())
            .any(|it| it.sense == sense)
    }

    fn opening(&self) -> impl Iterator<Item = &'a Token> {
        self.corpus.tokens_of(self.part().sentences.clone()).iter().take(tuning::OPENING_TOKENS)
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
    fn tells_kind(&self, word: Token) -> bool {
        let others = Class::NUMBER | Class::TIME | Class::PERSON | Class::STOP | Class::PADDING;
        !word.is(others)
            && !super::counts::is_of_any_event(self.analysis.vocabulary.stem(word.sense))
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
