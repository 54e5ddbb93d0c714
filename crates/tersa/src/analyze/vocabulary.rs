//! Words to terms: each spelling is folded, stemmed and classed once.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use snowball_stemmers_rs::Stemmer;
use unicode_normalization::UnicodeNormalization;

use super::Language;
use super::lexicon::{self, Class, Entry};

/// A stem's number. Terms count from 0, so they index arrays.
pub(crate) type Term = u32;

/// Longer words are not language, and stemming them would only cost time.
const LONGEST_STEMMED: usize = 64;

/// One occurrence of a word.
#[derive(Clone, Copy, Debug)]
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
}

/// The terms of one job.
pub(crate) struct Vocabulary<'a> {
    language: Language,
    stemmer: Option<Stemmer>,
    spellings: FxHashMap<&'a str, Token>,
    terms: FxHashMap<Cow<'a, str>, Term>,
    stems: Vec<Cow<'a, str>>,
}

impl<'a> Vocabulary<'a> {
    /// An empty vocabulary with room for the words of `bytes` bytes of text.
    pub fn new(language: Language, bytes: usize) -> Self {
        let expected = (bytes / 12).min(1 << 13);
        Self {
            language,
            stemmer: language.stemmer(),
            spellings: FxHashMap::with_capacity_and_hasher(expected, Default::default()),
            terms: FxHashMap::with_capacity_and_hasher(expected, Default::default()),
            stems: Vec::with_capacity(expected),
        }
    }

    /// The number of terms.
    pub fn len(&self) -> usize {
        self.stems.len()
    }

    /// The text of a term.
    pub fn stem(&self, term: Term) -> &str {
        &self.stems[term as usize]
    }

    /// The token of a word, if the text has it in exactly that spelling.
    pub fn spelled(&self, word: &str) -> Option<Token> {
        self.spellings.get(word).copied()
    }

    /// The term with this stem, if the text has it.
    pub fn term(&self, stem: &str) -> Option<Term> {
        self.terms.get(stem).copied()
    }

    #[inline]
    pub fn token(&mut self, word: &'a str) -> Token {
        self.spelled(word).unwrap_or_else(|| self.learn(word))
    }

    fn learn(&mut self, word: &'a str) -> Token {
        let folded = fold(word);
        let Entry { mut class, synonym, value } = self.entry(&folded);
        // These two are names far more often than shouted function words.
        let is_acronym = matches!(word, "US" | "WHO");
        if is_acronym {
            class = Class::empty();
        }
        class.set(Class::CAPITAL, word.starts_with(char::is_uppercase));
        let stem = match folded {
            _ if is_acronym => word.into(),
            _ if word.starts_with(char::is_numeric) => {
                class = Class::NUMBER;
                if word.contains(',') { folded.replace(',', "").into() } else { folded }
            }
            _ if class.contains(Class::STOP) => folded,
            Cow::Borrowed(folded) => self.stemmed(folded),
            Cow::Owned(folded) => self.stemmed(&folded).into_owned().into(),
        };
        let term = self.intern(stem);
        let sense = match (synonym, value) {
            (Some(synonym), _) => self.intern(self.stemmed(synonym)),
            (_, Some(value)) => self.intern(value.to_string().into()),
            _ => term,
        };
        let token = Token { term, sense, class };
        self.spellings.insert(word, token);
        token
    }

    fn entry(&self, folded: &str) -> Entry {
        let mut entry = Entry::default();
        if self.language == Language::ENGLISH {
            entry = lexicon::english(folded);
        }
        entry.class.set(Class::STOP, self.language.is_stop_word(folded));
        entry
    }

    fn stemmed<'w>(&self, word: &'w str) -> Cow<'w, str> {
        match &self.stemmer {
            Some(stemmer) if word.len() <= LONGEST_STEMMED => stemmer.stem(word),
            _ => word.into(),
        }
    }

    fn intern(&mut self, stem: Cow<'a, str>) -> Term {
        *self.terms.entry(stem).or_insert_with_key(|stem| {
            self.stems.push(stem.clone());
            (self.stems.len() - 1) as Term
        })
    }
}

/// A word in lower case, with composed accents and a plain apostrophe.
pub(crate) fn fold(word: &str) -> Cow<'_, str> {
    if !word.is_ascii() {
        let plain =
            word.chars().filter(|&c| c != '\u{ad}').map(|c| if c == '’' { '\'' } else { c });
        plain.nfkc().collect::<String>().to_lowercase().into()
    } else if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_ascii_lowercase().into()
    } else {
        word.into()
    }
}
