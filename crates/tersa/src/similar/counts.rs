//! What a number counts, so that a toll is known again in other words: "killed 12", "rose to 31".

use std::cell::OnceCell;

use super::gist::Gist;
use super::statement::Setting;
use crate::text::{Class, Term, Token, Vocabulary, is_listed, words};
use crate::tuning;

const SIGNS: [char; 6] = ['$', '€', '£', '¥', '₹', '%'];
const HEDGES: &str = "at more than over about some up to";

/// A number, and what it counts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Figure {
    pub value: f64,
    pub unit: Term,
    /// It counts the dead, the injured or the missing, whichever way the sentence puts it.
    is_toll: bool,
    pub is_of_deaths: bool,
}

/// A figure where a sentence gives it.
#[derive(Clone, Copy)]
pub(crate) struct Count<'a> {
    pub figure: Figure,
    /// The senses of the content words on each side, which say what is told of the things counted.
    frame: [Option<Term>; 3],
    tokens: &'a [Token],
    is_running: bool,
}

/// The figures of a sentence, whose `text` ends with these tokens.
pub(crate) fn counts<'a>(
    vocabulary: &'a Vocabulary,
    tokens: &'a [Token],
    text: &'a str,
) -> impl Iterator<Item = Count<'a>> {
    let numbers = (0..tokens.len()).filter(|&at| tokens[at].is(Class::NUMBER));
    let tells =
        |token: &&Token| !token.is(Class::STOP | Class::PADDING | Class::NUMBER | Class::TIME);
    let has_sign = numbers.clone().next().is_some()
        && text.bytes().any(|byte| matches!(byte, b'$' | b'%' | 0x80..))
        && text.contains(SIGNS);
    let spans = Vec::from_iter(has_sign.then(|| words(text)).into_iter().flatten());
    let is_running = OnceCell::new();
    numbers.filter_map(move |at| {
        let sign = (at + spans.len())
            .checked_sub(tokens.len())
            .and_then(|it| spans.get(it))
            .and_then(|span| {
                let around = text[..span.start]
                    .chars()
                    .next_back()
                    .into_iter()
                    .chain(text[span.end..].chars().next());
                around.into_iter().find(|c| SIGNS.contains(c))
            });
        // A sign is no term, so it counts down from the last one.
        let figure = figure(vocabulary, tokens, at, sign.map(|it| Term::MAX - Term::from(it)))?;
        let mut clause =
            tokens[..at].iter().rev().take_while(|it| vocabulary.stem(it.term) != "and");
        let mut after = tokens[at..].iter().filter(tells).filter(|it| it.sense != figure.unit);
        let frame = [clause.find(tells), after.next(), after.next()].map(|it| Some(it?.sense));
        let is_running = *is_running.get_or_init(|| has_running_total(vocabulary, tokens));
        Some(Count { figure, frame, tokens, is_running })
    })
}

impl Count<'_> {
    /// Whether the two could be different values for the same thing, by their own words.
    pub fn rivals(&self, other: &Self) -> bool {
        if self.figure.unit != other.figure.unit || self.figure.value == other.figure.value {
            return false;
        }
        let gist = |count: &Self| {
            let words = count.tokens.iter().filter(|word| !word.is(Class::NUMBER | Class::TIME));
            Gist::of(&Vec::from_iter(words.copied()))
        };
        let overlaps = |overlap| gist(self).overlaps(&gist(other), overlap);
        let is_framed = self.frame.iter().any(|word| word.is_some() && other.frame.contains(word));
        match (self.figure.is_toll && other.figure.is_toll, self.is_running || other.is_running) {
            (true, true) => true,
            (true, false) => overlaps(tuning::FIGURES_LOOSELY_ALIKE),
            (false, true) => {
                overlaps(tuning::TOTALS_ALIKE) || is_framed && overlaps(tuning::FIGURES_ALIKE)
            }
            (false, false) => is_framed && overlaps(tuning::FIGURES_ALIKE),
        }
    }
}

/// Whether each sentence gives a value for one thing that the other does not give. Unless the
/// sentences `are_alike`, that can only be a toll.
pub(super) fn are_rivals(one: &Setting, other: &Setting, are_alike: bool) -> bool {
    let [ours, theirs] =
        [one, other].map(|it| Vec::from_iter(counts(&it.analysis.vocabulary, it.tokens, it.text)));
    let is_own =
        |count: &&Count, others: &[Count]| others.iter().all(|it| it.figure != count.figure);
    let mut own = ours.iter().filter(|it| (are_alike || it.figure.is_toll) && is_own(it, &theirs));
    own.any(|count| theirs.iter().filter(|it| is_own(it, &ours)).any(|it| count.rivals(it)))
}

pub(super) fn is_toll(sentence: &Setting) -> bool {
    counts(&sentence.analysis.vocabulary, sentence.tokens, sentence.text)
        .any(|it| it.figure.is_toll)
}

/// Whether either sentence gives a total so far.
pub(super) fn is_running(one: &Setting, other: &Setting) -> bool {
    [one, other].iter().any(|it| has_running_total(&it.analysis.vocabulary, it.tokens))
}

fn has_running_total(vocabulary: &Vocabulary, tokens: &[Token]) -> bool {
    let mut has_grown = false;
    tokens.windows(2).any(|pair| {
        let [word, next] = [pair[0].sense, pair[1].term].map(|it| vocabulary.stem(it));
        has_grown |= matches!(word, "rose" | "fell" | "widen" | "expand" | "revis");
        matches!((word, next), ("so", "far") | ("toll" | "now" | "remain" | "still", _))
            || pair[1].is(Class::NUMBER) && (word == "reach" || word == "to" && has_grown)
            || matches!((word, next), ("rose", "to" | "from"))
    })
}

pub(crate) fn is_month(token: &Token) -> bool {
    token.class.contains(Class::TIME | Class::CAPITAL) && !token.is(Class::RELATIVE_DAY)
}

pub(crate) fn is_year(digits: &str) -> bool {
    digits.len() == 4 && (digits.starts_with("19") || digits.starts_with("20") && digits != "2000")
}

/// The figure whose number is at `at`, unless that is a date, a time or a former value.
fn figure(
    vocabulary: &Vocabulary,
    tokens: &[Token],
    at: usize,
    sign: Option<Term>,
) -> Option<Figure> {
    let stem = |term| vocabulary.stem(term);
    let killed = vocabulary.term("kill").or(vocabulary.term("toll"));
    let (before, mut after) = (&tokens[..at], &tokens[at + 1..]);
    let previous = before.last();
    let digits = stem(tokens[at].sense);
    let is_former = previous.is_some_and(|word| stem(word.term) == "from");
    if is_year(digits)
        || is_former
        || digits == "1"
        || previous.is_some_and(|word| word.is(Class::NUMBER) || is_month(word))
    {
        return None;
    }
    let is_forecast =
        |word: &Token| matches!(stem(word.term), "could" | "may" | "might" | "if" | "fear");
    if before.iter().rev().take(8).any(is_forecast) {
        return None;
    }
    let number = |word: &Token| stem(word.sense).parse::<f64>().ok();
    let mut value = number(&tokens[at])?;
    // "thirty-one" and "2 million" go on in the next word.
    if let Some(next) = after.first().filter(|next| !next.is(Class::AFTER_BREAK)) {
        let scales = [("hundr", 1e2), ("thousand", 1e3), ("million", 1e6), ("billion", 1e9)];
        let scale = scales.iter().find(|(word, _)| *word == stem(next.term));
        let units = number(next)
            .filter(|&units| next.is(Class::NUMBER) && units < 10.0 && next.term != next.sense);
        value = scale.map_or(value + units.unwrap_or(0.0), |(_, scale)| value * scale);
        after = &after[usize::from(scale.is_some() || next.is(Class::NUMBER))..];
    }
    if let Some(unit) = sign {
        return Some(Figure { value, unit, is_toll: false, is_of_deaths: false });
    }
    let phrase =
        || after.iter().take(5).take_while(|word| !word.is(Class::AFTER_BREAK | Class::NUMBER));
    let noun = phrase().next().filter(|word| word.is_content());
    if noun.is_some_and(|noun| noun.is(Class::TIME)) {
        return None;
    }
    let is_toll = |word: &&Token| matches!(stem(word.sense), "kill" | "injur" | "miss");
    // "killed at least 12", then "12 people were killed", then "the toll rose to 12".
    let verb = before
        .iter()
        .rev()
        .find(|word| !word.is(Class::PADDING) && !is_listed(stem(word.term), HEDGES));
    let verb = verb.filter(is_toll).filter(|_| !tokens[at].is(Class::AFTER_BREAK));
    let toll = verb.or_else(|| phrase().find(is_toll)).map(|word| word.sense).or_else(|| {
        let mut clause = before.iter().rev().take(24);
        let is_count = |word: &Token| {
            word.is(Class::PLURAL)
                || before.iter().any(|other| matches!(stem(other.term), "count" | "number"))
        };
        let named = clause
            .any(|word| stem(word.term) == "toll" || Some(word.sense) == killed && is_count(word));
        let bare = noun.is_none_or(|noun| noun.is(Class::PADDING | Class::RELATIVE_DAY));
        killed.filter(|_| named && bare)
    });
    let unit = toll.or_else(|| {
        phrase().find(|word| word.is_content() && !word.is(Class::PADDING)).map(|word| word.sense)
    })?;
    Some(Figure {
        value,
        unit,
        is_toll: toll.is_some(),
        is_of_deaths: toll.is_some() && toll == killed,
    })
}
