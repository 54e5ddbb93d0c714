//! Which language a text is in, and that language's stemmer and stop words.

use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use snowball_stemmers_rs::Stemmer;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::languages::LANGUAGES;
use super::word_map::WordMap;
use super::words::words;
use crate::{Error, tuning};

/// Function words that give a language away. They settle English, where the trigram detector is
/// slow and unsure of short texts, and the stemmer's languages that the detector lacks.
const TELLTALES: [(&str, &[&str]); 4] = [
    ("en", &["the", "and", "that", "with", "were", "have", "from", "this", "are", "it", "you"]),
    ("eu", &["eta", "dira", "dute", "zuen", "ziren", "baina", "ditu", "izan", "zuten"]),
    ("ga", &["agus", "bhí", "tá", "atá", "bhfuil", "raibh", "chun", "ag"]),
    ("st", &["hore", "empa", "tsa", "bakeng", "hobane", "haholo", "batho", "kapa"]),
];

/// For each of those words, the index of its language among them.
static TELLTALE_OF: LazyLock<WordMap<&str, usize>> = LazyLock::new(|| {
    let lists = TELLTALES.iter().enumerate();
    lists.flat_map(|(index, (_, words))| words.iter().map(move |&word| (word, index))).collect()
});

/// A language, parsed from its ISO 639 code or English name.
///
/// Any well-formed code is accepted. One that tersa has no stemmer for is analysed unstemmed.
///
/// ```
/// let language: tersa::Language = "pt-BR".parse()?;
/// assert_eq!(language.code(), "pt");
/// # Ok::<(), tersa::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(usize);

serde_as_text!(Language);

impl Language {
    /// English.
    pub const ENGLISH: Self = Self(0);
    pub(super) const GERMAN: Self = Self(5);
    pub(super) const RUSSIAN: Self = Self(27);
    const OTHER: Self = Self(LANGUAGES.len() - 1);

    /// The ISO 639-1 code, or `und` for a language that tersa has no resources for.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// The main language of `texts`, judged from the middle of the first few.
    pub fn detect<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let texts: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).take(8).collect();
        let share = tuning::DETECTION_BYTES / texts.len().max(1);
        let middles = texts.iter().map(|text| {
            let start = text.floor_char_boundary(text.len().saturating_sub(share) / 2);
            &text[start..text.floor_char_boundary(start + share)]
        });
        let sample = middles.collect::<Vec<_>>().join(" ").to_lowercase();
        let (mut hits, mut sampled) = ([0; TELLTALES.len()], 0);
        for word in words(&sample) {
            sampled += 1;
            if let Some(&language) = TELLTALE_OF.get(&sample[word]) {
                hits[language] += 1;
            }
        }
        if let Some(language) = hits.iter().position(|hits| hits * 20 > sampled) {
            return Self::named(TELLTALES[language].0).unwrap_or(Self::OTHER);
        }
        let accented = sample.chars().filter(|c| c.is_alphabetic() && !c.is_ascii()).count();
        let accented = if accented > 1 { accented } else { 0 };
        let named = |guess: whatlang::Info| Self::named(guess.lang().code()).unwrap_or(Self::OTHER);
        match whatlang::detect(&sample) {
            Some(guess) if guess.is_reliable() => named(guess),
            _ if is_german(&sample) => Self::GERMAN,
            // A short text that is nearly all ASCII is more likely English than what trigrams say.
            Some(guess) if accented * 30 > sample.len() => named(guess),
            _ => Self::ENGLISH,
        }
    }

    fn named(name: &str) -> Option<Self> {
        let name = if matches!(name, "nb" | "nn") { "no" } else { name };
        LANGUAGES
            .iter()
            .position(|&(two, three, full, _)| [two, three, full].contains(&name))
            .map(Self)
    }

    pub(crate) fn stemmer(self) -> Option<Stemmer> {
        LANGUAGES[self.0].3.map(Stemmer::create)
    }

    /// Whether a word in lower case is a function word.
    pub(crate) fn is_stop_word(self, word: &str) -> bool {
        let list = self.stop_words();
        // The Greek list has no accents and no final sigma.
        let bare = || {
            word.nfd().filter(|&c| !is_combining_mark(c)).map(|c| if c == 'ς' { 'σ' } else { c })
        };
        list.get(word).is_some()
            || !word.is_ascii()
                && self.code() == "el"
                && list.get(&bare().collect::<String>()).is_some()
    }

    /// NLTK's list where it has one, which is short and holds no content words.
    fn stop_words(self) -> &'static WordMap<&'static str, ()> {
        static SETS: [OnceLock<WordMap<&str, ()>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        let list = || {
            stop_words::lookup(self.code())
                .unwrap_or_default()
                .iter()
                .map(|&word| (word, ()))
                .collect()
        };
        SETS[self.0].get_or_init(list)
    }

    /// Whether "3." can mean "third".
    pub(crate) fn has_dotted_ordinals(self) -> bool {
        "cs da de et eu fi hr hu lv no pl sk sl sr tr".split(' ').any(|code| code == self.code())
    }
}

/// Whether a text in lower case that is too short for trigrams has German's words and letters.
fn is_german(sample: &str) -> bool {
    const WORDS: &str = "der das dem und ist sind wird wurde wurden nicht für über im zum zur beim vom \
        ein eine einen einem einer sie wir ich sich auf aus nach bei zu bis auch ihr ihre ihren sein \
        seine seinen gibt kam uhr januar februar märz mai juni juli oktober dezember";
    const SHARED: &str = "die den am er es mit von hat war des";
    let count = |is_counted: &dyn Fn(&str) -> bool| {
        words(sample).filter(|word| is_counted(&sample[word.clone()])).count()
    };
    let listed = |list: &str| count(&|word| list.split(' ').any(|entry| entry == word));
    let english = count(&|word| {
        word.len() > 1
            && Language::ENGLISH.is_stop_word(word)
            && !Language::GERMAN.is_stop_word(word)
    });
    let (own, shared) = (listed(WORDS), listed(SHARED));
    let is_foreign = |c: char| c.is_alphabetic() && !c.is_ascii() && !"äöüß".contains(c);
    let weight = 2 * own + shared;
    weight > 1 + 2 * english && weight * 6 >= count(&|_| true) && !sample.contains(is_foreign)
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.trim().to_lowercase();
        let name = lower.split(['-', '_']).next().unwrap_or_default();
        let is_code = (2..=3).contains(&name.len()) && name.bytes().all(|b| b.is_ascii_lowercase());
        Self::named(name).or(is_code.then_some(Self::OTHER)).ok_or_else(|| {
            Error::Setting(format!("{text:?} is not a language code such as en or fr"))
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn languages_are_told_apart() {
        for (code, text) in [
            ("en", "Rain fell."),
            (
                "fr",
                "Le fleuve a débordé pendant la nuit et les habitants ont quitté leurs maisons.",
            ),
            (
                "de",
                "Der Fluss ist in der Nacht über die Ufer getreten und die Bewohner mussten gehen.",
            ),
            ("de", "Am 3. Mai kam er."),
            ("en", "Dozens die in floods."),
            ("eu", "Ibaiak gainezka egin zuen gauean eta herritarrak etxetik atera ziren."),
            ("ga", "Bhí an abhainn ard aréir agus tá na daoine ag fágáil an bhaile."),
            ("zh", "河水昨夜上涨。政府已疏散村民。"),
        ] {
            assert_eq!(Language::detect([text]).code(), code);
        }
    }

    #[test]
    fn stop_lists_hold_no_english_content_words() {
        assert!(
            Language::ENGLISH.is_stop_word("the")
                && "el".parse::<Language>().unwrap().is_stop_word("από")
        );
        assert!(
            ["fire", "bill", "million"].iter().all(|word| !Language::ENGLISH.is_stop_word(word))
        );
    }

    #[test]
    fn unknown_codes_work_and_nonsense_does_not() {
        assert_eq!("SW".parse::<Language>().unwrap().code(), "und");
        assert_eq!("French".parse::<Language>().unwrap().code(), "fr");
        assert_eq!([Language::GERMAN.code(), Language::RUSSIAN.code()], ["de", "ru"]);
        assert!("klingonese".parse::<Language>().is_err());
    }
}
