//! What a query asks: its words and pairs of words, and the sort of answer that it wants.

use std::ops::Range;

use crate::text::{Analysis, Class, Language, Token, is_listed, is_unspaced, words};

/// A set of a question's words, or of its pairs, by their places.
pub(super) type Places = u64;

pub(super) fn places(mut set: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}

const INTERROGATIVES: &str =
    "what what's which who who's whom whose when when's where where's why how";

/// The stems of words that say which side of a subject is asked about, and could go with any.
pub(in crate::assess) const FACETS: &str = "caus reason effect impact result outcom risk benefit cost treat treatment cure \
    symptom problem condit diseas syndrom type kind way method use work best latest recent new current \
    main import common good possibl recommend help get make stop improv lead link need sever safe histori";

/// What sort of thing is wanted. Only an English question says.
#[derive(Clone, Copy, Default)]
pub(super) struct Wanted {
    pub person: bool,
    pub time: bool,
    pub place: bool,
    pub amount: bool,
    /// It asks why, or in what way.
    pub account: bool,
    pub yes_or_no: bool,
    /// Its first word alone says that one fact is wanted.
    pub is_pointed: bool,
}

pub(super) struct Question<'a> {
    pub tokens: &'a [Token],
    /// Each once, those that name the subject first.
    pub words: Vec<Token>,
    pub subject: Places,
    /// The words that follow each other, by their places.
    pub pairs: Vec<[u8; 2]>,
    /// The words of a script without spaces, each of which is a single letter.
    pub letters: Places,
    pub wanted: Wanted,
    /// It is no title or list of key words.
    pub asks: bool,
}

impl<'a> Question<'a> {
    pub fn new(analysis: &'a Analysis, part: Range<usize>) -> Self {
        let (tokens, stem) =
            (&analysis.query[part], |it: &Token| analysis.vocabulary.stem(it.term));
        let names_subject = |it: &&Token| !it.is(Class::STOP | Class::REQUEST);
        let mut words = Vec::<Token>::new();
        for token in tokens.iter().filter(names_subject).chain(tokens) {
            if words.len() < Places::BITS as usize && words.iter().all(|it| it.term != token.term) {
                words.push(*token);
            }
        }
        let place = |token: &Token| words.iter().position(|it| it.term == token.term);
        let mut pairs = Vec::new();
        for pair in tokens.windows(2).filter_map(|it| Some([place(&it[0])?, place(&it[1])?])) {
            let pair = pair.map(|place| place as u8);
            if pairs.len() < Places::BITS as usize && !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        let set = |has: &dyn Fn(&Token) -> bool| {
            words.iter().zip(0..).fold(0, |set, (it, place)| set | Places::from(has(it)) << place)
        };
        let is_english = analysis.language == Language::ENGLISH;
        let stems = Vec::from_iter(tokens.iter().filter(|_| is_english).map(stem));
        let wanted = Wanted::of(&stems, tokens);
        let text = analysis.input.query.unwrap_or_default();
        Self {
            tokens,
            subject: set(&|it| names_subject(&it)),
            letters: set(&|it| stem(it).starts_with(is_unspaced)),
            asks: text.contains(['?', '？', '؟', '¿'])
                || analysis.language.code() == "el" && text.trim_end().ends_with([';', '\u{37e}'])
                || wanted.yes_or_no
                || stems.iter().any(|it| is_listed(it, INTERROGATIVES)),
            words,
            pairs,
            wanted,
        }
    }
}

impl Wanted {
    fn of(stems: &[&str], tokens: &[Token]) -> Self {
        let Some(at) = stems.iter().position(|it| is_listed(it, INTERROGATIVES)) else {
            let yes_or_no = tokens.first().is_some_and(|it| it.is(Class::AUXILIARY));
            return Self { yes_or_no, ..Self::default() };
        };
        let word = stems[at].trim_end_matches("'s");
        let next =
            |count: usize, list| stems[at + 1..].iter().take(count).any(|it| is_listed(it, list));
        let names = |list| matches!(word, "what" | "which") && next(4, list);
        let is_measure =
            word == "how" && next(1, "mani much long old far big larg tall high often fast");
        Self {
            person: matches!(word, "who" | "whom" | "whose") || names("name"),
            time: word == "when" || names("year date day month centuri time"),
            place: word == "where" || names("countri citi state town place locat"),
            amount: is_measure
                || names("number percentag percent rate size age price ratio amount"),
            account: word == "why" || word == "how" && !is_measure,
            yes_or_no: false,
            is_pointed: is_measure
                || matches!(word, "who" | "whom" | "whose" | "when" | "where" | "why"),
        }
    }
}

/// The tokens of each question in a query that has a few, as "Who built it, and when?" has.
pub(super) fn parts(analysis: &Analysis) -> Vec<Range<usize>> {
    let (text, tokens) = (analysis.input.query.unwrap_or_default(), &analysis.query);
    let spans = Vec::from_iter(words(text));
    let is = |at: usize, list| is_listed(analysis.vocabulary.stem(tokens[at].term), list);
    let opens = |&at: &usize| {
        text[spans[at - 1].end..spans[at].start].contains(['?', '？', '؟'])
            || is(at - 1, "and") && is(at, INTERROGATIVES)
    };
    let starts = Vec::from_iter([0].into_iter().chain((1..tokens.len()).filter(opens)));
    let ends = starts[1..].iter().copied().chain([tokens.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}
