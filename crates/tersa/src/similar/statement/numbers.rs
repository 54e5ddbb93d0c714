//! Numbers, so that all spellings of one are one word: 2,500,000, 2.5m and two and a half million.

use super::word::Word;
use crate::Language;
use crate::similar::thesaurus::{Entry, Sort, Traits};

/// The languages that write 1.5 and not 1,5.
const DECIMAL_POINT: [&str; 12] =
    ["en", "zh", "ja", "ko", "th", "hi", "he", "ar", "bn", "ta", "ur", "ga"];

/// Makes one word of each number.
pub(super) fn join(words: &mut Vec<Word>, language: Language) {
    let (mut kept, mut at) = (0, 0);
    while at < words.len() {
        let (word, mut length) = (&words[at], 1);
        let is_digits = word.text.starts_with(char::is_numeric) && !word.is(Traits::NUMBER);
        if is_digits || word.is(Traits::NUMBER) {
            let is_money = kept > 0 && words[kept - 1].is(Traits::UNIT) && word.gap.is_empty();
            let mut number = Number::read(&words[at..], is_money, language);
            if let Some(number) = &mut number
                && kept > 0
                && matches!(words[kept - 1].text.as_str(), "−" | "minus")
            {
                (number.value, kept) = (-number.value, kept - 1);
            }
            let word = &mut words[at];
            let spelling = number.map_or(word.text.to_string(), |it| it.spelling(&word.text));
            word.key = Sort::Stem.key(language.code(), &spelling);
            (word.spelling, word.meanings) = (word.key, Entry::of(word.key));
            word.traits &= Traits::AFTER_BREAK;
            word.traits |= Traits::NUMBER | word.meanings.traits & Traits::GOES_ON;
            word.traits.set(Traits::ORDINAL, number.is_some_and(|it| it.is_ordinal));
            (word.value, length) = number.map_or((f64::NAN, 1), |it| (it.value, it.length));
        }
        words.swap(kept, at);
        (kept, at) = (kept + 1, at + length);
    }
    words.truncate(kept);
}

#[derive(Clone, Copy)]
struct Number {
    value: f64,
    /// How many words it takes.
    length: usize,
    is_ordinal: bool,
}

impl Number {
    fn read(words: &[Word], is_money: bool, language: Language) -> Option<Self> {
        let has_point = DECIMAL_POINT.contains(&language.code());
        let is_spelled = words[0].is(Traits::NUMBER);
        let mut part = if is_spelled { words[0].value } else { digits(&words[0].text, has_point)? };
        let (mut total, mut length, mut is_ordinal) = (0.0, 1, words[0].is(Traits::ORDINAL));
        // What may still be added: after "twenty" less than ten, after "hundred" less than that.
        let room_after = |word: &Word| match word.value {
            scale if word.is(Traits::SCALE) => scale,
            tens if word.is(Traits::NUMBER) && tens >= 20.0 && tens % 10.0 == 0.0 => 10.0,
            _ => 0.0,
        };
        let mut room = room_after(&words[0]);
        while !is_ordinal && let [next, rest @ ..] = &words[length..] {
            let is_near = next.gap.chars().all(|c| c == '-' || c.is_whitespace());
            let letter_scale = match next.text.as_str() {
                _ if !next.gap.is_empty() => None,
                "m" | "M" if is_money => Some(1e6),
                "b" | "B" if is_money => Some(1e9),
                "k" | "K" if is_money => Some(1e3),
                _ => None,
            };
            let nothing = Word::default();
            let [second, third] = [0, 1].map(|at| rest.get(at).unwrap_or(&nothing));
            match letter_scale.or(next.is(Traits::SCALE).then_some(next.value)) {
                _ if !is_near => break,
                // A large scale takes all before it. In Chinese a thousand is a small one.
                Some(scale) if scale >= 1e4 || scale == 1e3 && next.text != "千" => {
                    (total, part) = if total < scale {
                        ((total + part) * scale, 0.0)
                    } else {
                        (total + part * scale, 0.0)
                    };
                    room = scale;
                }
                Some(scale) => {
                    let last = if part < 100.0
                        && !words[length - 1].is(Traits::SCALE)
                        && room <= 10.0
                        && scale > 10.0
                    {
                        part
                    } else {
                        part % 10.0
                    };
                    (part, room) = (part - last + last.max(1.0) * scale, scale);
                }
                None if next.gap.is_empty()
                    && matches!(next.text.as_str(), "st" | "nd" | "rd" | "th") =>
                {
                    is_ordinal = true
                }
                None if next.is(Traits::NUMBER)
                    && next.value < room
                    && (next.gap == "-" || !next.is(Traits::ORDINAL)) =>
                {
                    (part, is_ordinal) = (part + next.value, next.is(Traits::ORDINAL));
                    room = room_after(next);
                }
                None if next.text == "and"
                    && room >= 100.0
                    && second.is(Traits::NUMBER)
                    && second.value < 100.0
                    && !third.is(Traits::SCALE) => {}
                None if next.text == "and" && second.text == "a" && third.text == "half" => {
                    (part, length) = (part + 0.5, length + 2)
                }
                None if !is_spelled
                    && length == 1
                    && second.gap == "/"
                    && let Some(fraction) = fraction(next, second) =>
                {
                    (part, length) = (part + fraction, length + 1)
                }
                None if !is_spelled
                    && !has_point
                    && next.gap != "-"
                    && next.text.len() == 3
                    && let Ok(group) = next.text.parse::<f64>() =>
                {
                    part = part * 1000.0 + group
                }
                None => break,
            }
            length += 1;
        }
        Some(Self { value: total + part, length, is_ordinal })
    }

    fn spelling(self, first: &str) -> String {
        // Version 3.10 is not 3.1, and a long code has more digits than a float.
        let is_version = first.ends_with('0') && self.value.fract() != 0.0 && first.contains('.');
        if self.length == 1 && (is_version || self.value.abs() > 1e15) {
            format!("{}{first}", if self.value < 0.0 { "-" } else { "" })
        } else if self.length > 1 {
            ((self.value * 1e6).round() / 1e6).to_string()
        } else {
            self.value.to_string()
        }
    }
}

fn fraction(top: &Word, bottom: &Word) -> Option<f64> {
    let (top, bottom) = (top.text.parse::<u8>().ok()?, bottom.text.parse::<u8>().ok()?);
    (top < bottom).then(|| f64::from(top) / f64::from(bottom))
}

/// The value of digits with the separators of their language. A version or an address has none.
fn digits(text: &str, has_point: bool) -> Option<f64> {
    let (decimal, group) = if has_point { ('.', ',') } else { (',', '.') };
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, "0"));
    // India groups by two above the thousands.
    let is_grouped = whole.rsplit_once(group).is_none_or(|(_, last)| last.len() == 3);
    is_grouped.then(|| format!("{}.{fraction}", whole.replace(group, "")).parse().ok())?
}
