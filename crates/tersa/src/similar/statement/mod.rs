//! A sentence as the comparison reads it: words, phrases, clauses, and where it stands.

mod numbers;
mod set;
mod word;

pub(super) use set::Set;
pub(super) use word::Word;
pub(crate) use word::is_sign;

use std::ops::Deref;
use std::rc::Rc;

use super::setting::Setting;
use super::thesaurus::{Entry, GAP, Key, Traits, chain};
use crate::text::{Analysis, Language, is_unspaced};
use crate::{BlockKind, tuning};

/// The words that say how far a claim holds, so that leaving one out changes it.
pub(super) const QUALIFYING: Traits =
    Traits::WILL.union(Traits::MAY).union(Traits::MUST).union(Traits::LIMIT);

/// One or more words that the thesaurus has as one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Phrase {
    pub words: Set,
    pub meanings: Entry,
}

/// What a sentence asserts. It derefs to its wording.
pub(crate) struct Statement<'a> {
    pub(super) setting: Setting<'a>,
    pub(super) wording: Rc<Wording>,
}

/// What the words of a sentence assert, wherever it stands.
pub(crate) struct Wording {
    pub(super) words: Vec<Word>,
    /// The longest first. There are none, and the sets are empty, if the words are too many.
    pub(super) phrases: Vec<Phrase>,
    /// The words that assert something, other than negations.
    pub(super) content: Set,
    /// The first word of each clause but the first.
    openings: Set,
    /// The words that say who says it.
    pub(super) source: Set,
}

impl Deref for Statement<'_> {
    type Target = Wording;

    fn deref(&self) -> &Wording {
        &self.wording
    }
}

impl Statement<'_> {
    pub(super) fn is_prose(&self) -> bool {
        self.setting.corpus.sentences[self.setting.sentence].kind.is_prose()
    }

    /// Whether the two have the same words and signs. Only in code does the letter case count.
    pub(super) fn is_spelled_as(&self, other: &Self) -> bool {
        let is_code = self.setting.corpus.sentences[self.setting.sentence].kind == BlockKind::Code;
        let mut pairs = self.words.iter().zip(&other.words);
        self.words.len() == other.words.len()
            && pairs.all(|(ours, theirs)| {
                ours.spelling == theirs.spelling
                    && (!is_code
                        || (&ours.text, ours.gap.trim()) == (&theirs.text, theirs.gap.trim()))
            })
    }
}

impl Wording {
    pub(super) fn new(analysis: &Analysis, text: &str) -> Self {
        let language = analysis.language;
        let mut words = word::read(analysis, text);
        numbers::join(&mut words, language);
        let (phrases, [content, openings, source]) = (Vec::new(), [Set::default(); 3]);
        let mut wording = Self { words, phrases, content, openings, source };
        if wording.words.len() <= Set::ROOM {
            wording.find_names(language);
            wording.find_phrases(language);
            wording.find_bounds();
            wording.find_labels();
            let silent = Traits::EMPTY
                | Traits::ARTICLE
                | Traits::SAYS
                | Traits::NOT
                | Traits::PASSIVE
                | Traits::BY;
            wording.content = wording.all() - wording.with(silent)
                | wording.with(QUALIFYING | Traits::INFLECTED | Traits::NAME);
            wording.openings = wording.with(Traits::AFTER_BREAK | Traits::BUT);
            wording.source = wording.find_source();
        }
        wording
    }

    pub(super) fn all(&self) -> Set {
        Set::span(0..self.words.len())
    }

    /// The words that have any of these traits.
    pub(super) fn with(&self, traits: Traits) -> Set {
        (0..self.words.len()).filter(|&at| self.words[at].is(traits)).collect()
    }

    /// The words of the clause that a word is in.
    pub(super) fn clause(&self, at: usize) -> Set {
        let start = self.openings.before(at + 1).last().unwrap_or(0);
        Set::span(start..self.openings.after(at).first().unwrap_or(self.words.len()))
    }

    /// Whether a word comes before the first verb, and there is one. Only English has its verbs marked.
    pub(super) fn is_in_subject(&self, at: usize) -> bool {
        let verbs = self.with(Traits::PAST | Traits::VERB) - self.source;
        verbs.first().is_some_and(|verb| at < verb)
    }

    /// A capital makes a name, unless the language or a headline gives one to common words too. A
    /// name is only that: "May", "US" and "Plan A" hold no function words.
    fn find_names(&mut self, language: Language) {
        let capitals = self.all().filter(|at| self.words[at].is_capitalized());
        let is_headline = (self.with(Traits::EMPTY | Traits::ARTICLE) & capitals).after(0).len()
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

    /// Lists the phrases, and gives their traits to their words.
    fn find_phrases(&mut self, language: Language) {
        let gap = tuning::PHRASE_GAP[usize::from(language != Language::ENGLISH)];
        for (at, word) in self.words.iter().enumerate() {
            let phrase = Phrase { words: Set::of(at), meanings: word.meanings };
            self.phrases.extend(word.meanings.has_meanings().then_some(phrase));
            if word.is(Traits::GOES_ON) {
                Self::extend(&self.words, word.key, phrase.words, gap, &mut self.phrases);
            }
        }
        self.phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.words.len()));
        let mut taken = Set::default();
        for &Phrase { words, meanings } in self.phrases.iter().filter(|it| it.words.len() > 1) {
            let traits = meanings.traits - Traits::GOES_ON;
            // A character that is a function word by itself is none within a word.
            let is_word = words.iter().all(|at| self.words[at].text.starts_with(is_unspaced))
                && !words.iter().any(|at| self.words[at].is(Traits::NOT));
            if (taken & words).any() || traits.is_empty() && !is_word {
                continue;
            }
            taken |= words;
            // One word of a phrase stands for it, so that one negation or limit counts once.
            let is_function = |at: usize| self.words[at].is(Traits::EMPTY | Traits::ARTICLE);
            let head = (words - words.filter(is_function)).first().or(words.first());
            let has_head =
                traits.intersects(Traits::NOT) || traits.intersects(QUALIFYING) && !is_word;
            for at in words.iter() {
                let word = &mut self.words[at];
                if !word.is(Traits::NAME) {
                    let own = Traits::AFTER_BREAK
                        | Traits::NUMBER
                        | Traits::PREPOSITION
                        | Traits::ORDINAL
                        | Traits::PAST;
                    word.traits = word.traits & own
                        | if has_head && Some(at) != head { Traits::EMPTY } else { traits };
                }
            }
        }
        self.phrases.retain(|phrase| phrase.meanings.has_meanings());
    }

    /// Adds the phrases that start with the `taken` words, whose key is `key`.
    fn extend(words: &[Word], key: Key, taken: Set, gap: usize, phrases: &mut Vec<Phrase>) {
        let rest = (taken.last().unwrap_or(0) + 1..words.len())
            .filter(|&at| !words[at].is(Traits::ARTICLE));
        let mut rest = rest.take_while(|&at| !words[at].is(Traits::AFTER_BREAK));
        let (next, gapped) = (rest.next(), chain(key, GAP));
        let reach = if Entry::of(gapped).traits.is_empty() { 0 } else { gap };
        let later = rest.take(reach).chain(next.filter(|_| reach > 0)).map(|at| (gapped, at));
        for (key, at) in next.map(|at| (key, at)).into_iter().chain(later) {
            let key = chain(key, words[at].key);
            let phrase = Phrase { words: taken | Set::of(at), meanings: Entry::of(key) };
            if phrase.meanings.has_meanings()
                || !(phrase.meanings.traits - Traits::GOES_ON).is_empty()
            {
                phrases.push(phrase);
            }
            if phrase.meanings.traits.contains(Traits::GOES_ON) {
                Self::extend(words, key, phrase.words, gap, phrases);
            }
        }
    }

    /// Before a number, "over" says something and "some" does not.
    fn find_bounds(&mut self) {
        let amounts = self.with(Traits::NUMBER | Traits::UNIT);
        for at in self.with(Traits::BOUND).iter().filter(|at| amounts.has(at + 1)) {
            self.words[at].traits = self.words[at].traits & !Traits::LIMIT ^ Traits::EMPTY;
        }
    }

    /// Tells the numbers that name a time or a thing, as in "4 May" and "well BH-4", from amounts.
    fn find_labels(&mut self) {
        for at in (self.with(Traits::NUMBER) - self.with(Traits::TIME)).iter() {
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
            let is_year = word.text.len() == 4
                && (1800.0..2100.0).contains(&word.value)
                && !before.is(Traits::UNIT)
                && (!is_counted
                    || before.is(Traits::PREPOSITION | Traits::ARTICLE) && word.value != 2000.0);
            let is_clock =
                word.gap == ":" || after.gap == ":" || matches!(after.text.as_str(), "am" | "pm");
            let follows_noun = (before.traits - Traits::GOES_ON - Traits::AFTER_BREAK).is_empty()
                && at > 0
                && !before.text.starts_with(is_unspaced);
            let label = match () {
                () if is_year
                    || is_clock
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

    /// A short clause with a verb of saying that ends the sentence, or what comes before such a verb.
    fn find_source(&self) -> Set {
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
            Some(verb)
                if is_short(opening.before(verb))
                    && self.words.get(verb + 1).is_some_and(|it| !it.is(Traits::PREPOSITION)) =>
            {
                opening.before(verb + 1)
            }
            _ => Set::default(),
        }
    }
}
