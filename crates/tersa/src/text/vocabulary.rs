//! Words to terms: each spelling is folded, stemmed and classed once.

use std::borrow::Cow;

use snowball_stemmers_rs::Stemmer;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use super::lexicon::{self, Class, Entry};
use super::word_map::WordMap;
use super::words::words;
use super::{Language, porter2};

/// A stem's number. Terms count from 0, so they index arrays.
pub(crate) type Term = u32;

/// Longer words are not language, and stemming them would only cost time.
const LONGEST_STEMMED: usize = 64;

/// One occurrence of a word.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Token {
    pub term: Term,
    /// The term that stands for this word and its synonyms: "twelve" and "12" share one.
    pub sense: Term,
    pub class: Class,
}

impl Token {
    /// Whether the token is in any of the classes.
    #[inline]
    pub fn is(self, class: Class) -> bool {
        self.class.intersects(class)
    }

    /// Whether the token is not a stop word.
    #[inline]
    pub fn is_content(self) -> bool {
        !self.is(Class::STOP)
    }

    /// Whether it could be an order, if it opened a sentence.
    pub fn is_bare_verb(self) -> bool {
        self.is(Class::VERB) && !self.is(Class::PAST | Class::PLURAL | Class::AUXILIARY)
    }
}

/// The tokens that carry facts.
pub(crate) fn informative(tokens: &[Token]) -> impl Iterator<Item = Token> + '_ {
    tokens.iter().copied().filter(|token| !token.is(Class::STOP | Class::PADDING))
}

/// The values in ascending order, each once.
pub(crate) fn distinct<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.dedup();
    values
}

/// The terms of one job.
pub(crate) struct Vocabulary<'a> {
    language: Language,
    stemmer: Option<Stemmer>,
    spellings: WordMap<&'a str, Token>,
    terms: WordMap<Box<str>, Term>,
    /// The text of every term, one after the other, and where each starts or ends.
    stems: String,
    bounds: Vec<usize>,
    /// Room to put a word in lower case.
    folded: String,
}

impl<'a> Vocabulary<'a> {
    /// An empty vocabulary with room for the words of `bytes` bytes of text.
    pub fn new(language: Language, bytes: usize) -> Self {
        // New words come often at first, and then ever more seldom.
        let expected = (bytes / 5).min(bytes / 14 + 200).min(1 << 13);
        let mut bounds = Vec::with_capacity(expected + 1);
        bounds.push(0);
        Self {
            language,
            stemmer: language.stemmer(),
            spellings: WordMap::with_capacity(expected),
            terms: WordMap::with_capacity(expected),
            stems: String::with_capacity(expected * 6),
            bounds,
            folded: String::new(),
        }
    }

    /// The number of terms.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The text of a term.
    pub fn stem(&self, term: Term) -> &str {
        &self.stems[self.bounds[term as usize]..self.bounds[term as usize + 1]]
    }

    /// The token of a word, if the text has it in exactly that spelling.
    #[inline]
    pub fn spelled(&self, word: &str) -> Option<Token> {
        self.spellings.get(word).copied()
    }

    /// The term with this stem, if the text has it.
    pub fn term(&self, stem: &str) -> Option<Term> {
        self.terms.get(stem).copied()
    }

    /// The tokens of a text made from the job's own words, which editing may have capitalized.
    pub fn tokens_of(&self, text: &str) -> Vec<Token> {
        let token = |word: &str| self.spelled(word).or_else(|| self.spelled(&word.to_lowercase()));
        words(text).filter_map(|word| token(&text[word])).collect()
    }

    pub fn tokenize(&mut self, text: &'a str) -> Vec<Token> {
        words(text).map(|word| self.token(&text[word])).collect()
    }

    #[inline]
    pub fn token(&mut self, word: &'a str) -> Token {
        self.spelled(word).unwrap_or_else(|| self.learn(word))
    }

    /// The tokens of a text that is not a part of the documents, such as a speaker's name.
    pub fn tokenize_label(&mut self, text: &str) -> Vec<Token> {
        words(text).map(|word| self.analyse(&text[word])).collect()
    }

    #[inline(never)]
    fn learn(&mut self, word: &'a str) -> Token {
        let token = self.analyse(word);
        *self.spellings.entry(word, || token)
    }

    #[inline]
    fn analyse(&mut self, word: &str) -> Token {
        let mut room = std::mem::take(&mut self.folded);
        let folded = if is_folded(word) { word } else { fold_into(word, &mut room) };
        let Entry { mut class, synonym, value } = self.entry(folded);
        // These two are names far more often than shouted function words.
        let is_acronym = matches!(word, "US" | "WHO");
        if is_acronym {
            class = Class::empty();
        }
        class.set(Class::CAPITAL, word.starts_with(char::is_uppercase));
        let term = if is_acronym {
            self.intern(word)
        } else if word.starts_with(char::is_numeric) {
            class = Class::NUMBER;
            if word.contains(',') {
                self.intern(&folded.replace(',', ""))
            } else {
                self.intern(folded)
            }
        } else if class.contains(Class::STOP) {
            self.intern(folded)
        } else {
            self.intern_stem(folded)
        };
        let sense = match (synonym, value) {
            (Some(synonym), _) => self.intern_stem(synonym),
            (_, Some(value)) => self.intern(&value.to_string()),
            _ => term,
        };
        self.folded = room;
        Token { term, sense, class }
    }

    fn entry(&self, folded: &str) -> Entry {
        let mut entry = Entry::default();
        if self.language == Language::ENGLISH {
            entry = lexicon::english(folded);
        }
        entry.class.set(Class::STOP, self.language.is_stop_word(folded));
        entry
    }

    fn intern_stem(&mut self, word: &str) -> Term {
        let mut room = [0; 16];
        self.intern(&self.stemmed(word, &mut room))
    }

    /// The stem of a folded word.
    #[inline]
    pub fn stemmed<'w>(&self, word: &'w str, room: &'w mut [u8; 16]) -> Cow<'w, str> {
        if self.language == Language::ENGLISH
            && let Some(stem) = porter2::stem(word, room)
        {
            return stem.into();
        }
        let stemmer = self.stemmer.as_ref().filter(|_| word.len() <= LONGEST_STEMMED);
        stemmer.map_or(word.into(), |stemmer| stemmer.stem(word))
    }

    fn intern(&mut self, stem: &str) -> Term {
        *self.terms.entry(stem, || {
            self.stems.push_str(stem);
            self.bounds.push(self.stems.len());
            (self.bounds.len() - 2) as Term
        })
    }
}

/// A word in lower case, with composed accents and a plain apostrophe.
pub(crate) fn fold(word: &str) -> Cow<'_, str> {
    if is_folded(word) {
        return word.into();
    }
    let mut folded = String::new();
    fold_into(word, &mut folded);
    folded.into()
}

#[inline]
fn is_folded(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase())
}

fn fold_into<'a>(word: &str, room: &'a mut String) -> &'a str {
    room.clear();
    if word.is_ascii() {
        room.push_str(word);
    } else {
        room.extend(
            word.chars().filter(|&c| c != '\u{ad}').map(|c| if c == '’' { '\'' } else { c }),
        );
    }
    if room.is_ascii() {
        room.make_ascii_lowercase();
    } else if is_nfkc_quick(room.chars()) == IsNormalized::Yes {
        *room = room.to_lowercase();
    } else {
        *room = room.nfkc().collect::<String>().to_lowercase();
    }
    room
}
