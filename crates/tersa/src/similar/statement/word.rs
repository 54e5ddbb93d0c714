//! The words and signs of a sentence, with what the thesaurus knows of each.

use smol_str::SmolStr;

use crate::similar::thesaurus::{Entry, Key, Sort, Traits};
use crate::text::{Analysis, Class, Language, english_class, fold, words};

/// A word, a number or a sign such as % or $.
#[derive(Clone, Debug, Default)]
pub(in crate::similar) struct Word {
    pub text: SmolStr,
    /// The same for all its forms, and for all spellings of a number.
    pub key: Key,
    /// The same whatever its letter case.
    pub spelling: Key,
    pub traits: Traits,
    pub meanings: Entry,
    /// What stands between it and the word before.
    pub gap: SmolStr,
    pub value: f64,
}

impl Word {
    #[inline]
    pub fn is(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    pub fn is_capitalized(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }
}

/// Whether a character between words says something, unlike a comma or a quotation mark.
pub(crate) fn is_sign(c: char) -> bool {
    matches!(
        c,
        '$' | '%' | '+' | '<' | '>' | '=' | '?' | '#' | '&' | '¢'..='¥' | '°' | '±' | '×' | '‰'
    ) || matches!(c, '₠'..='⃀' | '℃' | '℉' | '←'..='⋿' | '☐'..='☒' | '✅'..='❌' | '％' | '？' | '؟')
}

/// The words of a text. A negation that is written into a verb, and a unit that is written on to a
/// number, are words of their own.
pub(super) fn read(analysis: &Analysis, text: &str) -> Vec<Word> {
    let (mut found, mut end) = (Vec::with_capacity(text.len() / 5 + 2), 0);
    for span in words(text).chain(std::iter::once(text.len()..text.len())) {
        let (mut gap, mut rest) = (&text[end..span.start], &text[span.clone()]);
        while gap != " "
            && let Some((at, sign)) = gap.char_indices().find(|&(_, c)| is_sign(c))
        {
            let after = at + sign.len_utf8();
            found.push(look_up(analysis, &gap[at..after], &gap[..at]));
            gap = &gap[after..];
        }
        let is_minus = gap.strip_suffix(['-', '–']).is_some_and(|before| {
            (before.ends_with([' ', '(']) || found.is_empty()) && rest.starts_with(char::is_numeric)
        });
        if is_minus {
            found.push(look_up(analysis, "−", std::mem::take(&mut gap)));
        }
        while !rest.is_empty() {
            let (head, tail) = parted(rest, analysis.language);
            found.push(look_up(analysis, head, std::mem::take(&mut gap)));
            rest = tail;
        }
        end = span.end;
    }
    found
}

fn parted(word: &str, language: Language) -> (&str, &str) {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
    }
    let Some((head, tail)) = word.split_once(['\'', '’']).filter(|it| !it.0.is_empty()) else {
        return (word, "");
    };
    match (language.code(), tail) {
        ("en", "t" | "T") if head.eq_ignore_ascii_case("won") => ("will", "not"),
        ("en", "t" | "T") if head.eq_ignore_ascii_case("can") => ("can", "not"),
        ("en", "t" | "T") => (head.strip_suffix(['n', 'N']).unwrap_or(head), "not"),
        ("en", "ll") => (head, "will"),
        ("en", "s" | "S" | "re" | "ve" | "m" | "d") => word.split_at(head.len()),
        // An article or a preposition has lost its vowel.
        ("fr" | "it" | "ca", _) => (head, tail),
        _ => (word, ""),
    }
}

fn look_up(analysis: &Analysis, text: &str, gap: &str) -> Word {
    let (code, is_english) = (analysis.language.code(), analysis.language == Language::ENGLISH);
    // Folding would make 10⁶ into 106.
    let folded =
        if text.contains(char::is_numeric) { text.to_lowercase().into() } else { fold(text) };
    let spelling = Sort::Spelling.key(code, &folded);
    let spelled = Entry::of(spelling);
    let stem = || Sort::Stem.key(code, &analysis.vocabulary.stemmed(&folded, &mut [0; 16]));
    let key = spelled.base().unwrap_or_else(stem);
    let meanings = Entry::of(key);
    let mut traits = spelled.traits | meanings.traits;
    if is_english {
        let class = english_class(&folded);
        traits.set(
            Traits::PAST,
            class.contains(Class::PAST) || spelled.base().is_some() && folded.ends_with('n'),
        );
        traits.set(Traits::VERB, class.contains(Class::VERB));
    } else if spelled.traits.is_empty() {
        let endings =
            folded.char_indices().skip(2).map(|(at, _)| &folded[at..]).filter(|it| it.len() < 24);
        for ending in endings.map(|it| Entry::of(Sort::Ending.key(code, it)).traits) {
            traits |= if ending.is_empty() { ending } else { ending | Traits::INFLECTED };
        }
    }
    traits.set(Traits::AFTER_BREAK, gap != " " && gap.contains(is_break));
    Word {
        text: text.into(),
        key,
        spelling,
        traits,
        meanings,
        gap: gap.into(),
        value: spelled.value(),
    }
}

fn is_break(c: char) -> bool {
    matches!(
        c,
        '!' | '！'
            | ','
            | ';'
            | ':'
            | '('
            | ')'
            | '—'
            | '–'
            | '|'
            | '，'
            | '、'
            | '；'
            | '：'
            | '،'
    )
}
