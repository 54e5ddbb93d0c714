//! What the networks are told about a word: its normal form, first letter, ending and shape.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::model::packed::{Malformed, Packed};
use crate::network::FEATURES;

/// spaCy's names for relations, which it numbers from 398.
const RELATIONS: &str = "\
    acomp advcl advmod agent amod appos attr aux auxpass cc ccomp complm conj cop csubj \
    csubjpass dep det dobj expl hmod hyph infmod intj iobj mark meta neg nmod nn npadvmod nsubj \
    nsubjpass num number oprd obj obl parataxis partmod pcomp pobj poss possessive preconj prep \
    prt punct quantmod relcl rcmod root xcomp acl";

/// spaCy's other symbols that a feature can spell, as the shape of *I* is *X*.
#[rustfmt::skip]
const SHORT_SYMBOLS: [(&str, u64); 19] = [
    ("ID", 64), ("POS", 74), ("TAG", 75), ("DEP", 76), ("ADJ", 84), ("ADP", 85), ("ADV", 86),
    ("AUX", 87), ("DET", 90), ("NUM", 93), ("SYM", 99), ("X", 101), ("EOL", 102), ("ORG", 383),
    ("GPE", 384), ("LOC", 385), ("LAW", 390), ("IDX", 455), ("_", 456),
];

/// The number by which the model knows a string: its hash, unless it is one of spaCy's symbols.
pub(super) fn string_id(text: &str) -> u64 {
    static SYMBOLS: LazyLock<FxHashMap<&str, u64>> =
        LazyLock::new(|| RELATIONS.split(' ').zip(398..).chain(SHORT_SYMBOLS).collect());
    SYMBOLS.get(text).copied().unwrap_or_else(|| murmur2::murmur64a(text.as_bytes(), 1))
}

/// The model's table of normal forms, such as American spellings for British ones.
pub(super) struct Lexicon(FxHashMap<u64, u64>);

impl Lexicon {
    pub fn load(lookups: Packed) -> Result<Self, Malformed> {
        let entries = lookups.get("lexeme_norm")?.entries()?;
        let norms = entries.map(|(word, norm)| Ok((word.number()?, string_id(norm.text()?))));
        norms.collect::<Result<_, _>>().map(Self)
    }

    /// The features of a word. The last says that it is not whitespace.
    pub fn features(&self, word: &str, norm: Option<u64>, space_after: bool) -> [u64; FEATURES] {
        let norm = norm.or_else(|| self.0.get(&string_id(word)).copied()).unwrap_or_else(|| {
            plain_punctuation(word).map_or_else(|| string_id(&word.to_lowercase()), string_id)
        });
        let prefix = &word[..word.ceil_char_boundary(1)];
        let suffix = &word[word.char_indices().nth_back(2).map_or(0, |(at, _)| at)..];
        [norm, string_id(prefix), string_id(suffix), string_id(&shape(word)), space_after.into(), 0]
    }
}

/// The marks that the model was trained to see as one, which its files do not list.
fn plain_punctuation(word: &str) -> Option<&'static str> {
    Some(match word {
        "’s" | "’S" => "'s",
        "‘" | "’" | "`" | "´" => "'",
        "“" | "”" | "„" | "«" | "»" | "''" | "``" | "´´" | "‘‘" | "’’" => "\"",
        "–" | "—" | "——" | "--" | "---" => "-",
        "…" => "...",
        "。" | "।" => ".",
        "，" => ",",
        "：" => ":",
        "；" => ";",
        "！" => "!",
        "？" => "?",
        "£" | "¥" | "€" | "฿" | "৳" | "₣" | "₩" | "₹" | "₺" => "$",
        "A$" | "C$" | "E£" | "Mex$" | "US$" => "$",
        _ => return None,
    })
}

/// Whether a character is a letter. Unicode's alphabetic class also has numerals and marks.
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || !c.is_ascii() && c.general_category_group() == GeneralCategoryGroup::Letter
}

/// The word with `X` for capitals, `x` for other letters and `d` for digits, and no run over four.
fn shape(word: &str) -> String {
    if word.chars().nth(99).is_some() {
        return "LONG".into();
    }
    let (mut shape, mut run) = (String::new(), 0);
    for c in word.chars() {
        let class = match c {
            _ if is_letter(c) && c.is_uppercase() => 'X',
            _ if is_letter(c) => 'x',
            '¼'..='¾' | '⅐'..='↉' => c,
            _ if c.is_numeric() => 'd',
            _ => c,
        };
        run = if shape.ends_with(class) { run + 1 } else { 1 };
        if run <= 4 {
            shape.push(class);
        }
    }
    shape
}
