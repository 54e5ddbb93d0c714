//! Newswire's loose SGML, in which `&` and `<` may stand for themselves.

use crate::markup::{self, Dialect, Token, starts_entity};

/// No tag or entity of these corpora is longer.
const LONGEST_TAG: usize = 400;

/// The typesetting codes of the New York Times wire, and the text that each stands for.
const WIRE_CODES: [(&str, &str); 8] = [
    ("&MD;", "--"),
    ("&UR;", ""),
    ("&LR;", ""),
    ("&QL;", ""),
    ("&QR;", ""),
    ("&QC;", ""),
    ("&HT;", " "),
    ("&TL;", " "),
];

pub(super) fn scan(sgml: &str, visit: impl FnMut(Token)) {
    let mut strict = String::with_capacity(sgml.len());
    let mut copied = 0;
    for at in memchr::memchr2_iter(b'<', b'&', sgml.as_bytes()) {
        let rest = &sgml[at..sgml.floor_char_boundary(at + LONGEST_TAG)];
        let (bare, escaped) = match rest.as_bytes()[0] {
            b'<' if !starts_tag(rest) => ("<", "&lt;"),
            b'&' if !starts_entity(rest) => ("&", "&amp;"),
            _ => match WIRE_CODES.iter().find(|code| rest.starts_with(code.0)) {
                Some(code) => *code,
                None => continue,
            },
        };
        strict.push_str(&sgml[copied..at]);
        strict.push_str(escaped);
        copied = at + bare.len();
    }
    strict.push_str(&sgml[copied..]);
    markup::scan(&strict, Dialect::Xml, visit);
}

/// A tag is a name, then nothing or attributes with values and balanced quotes.
fn starts_tag(text: &str) -> bool {
    if ["<!--", "<!DOCTYPE", "<?xml"].iter().any(|opening| text.starts_with(opening)) {
        return true;
    }
    let Some((inside, _)) = text[1..].split_once('>') else { return false };
    let inside = inside.trim_matches('/');
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let attributes = inside.trim_start_matches(is_name);
    let after_first = attributes.trim_start().trim_start_matches(is_name).trim_start();
    let has_values = attributes.starts_with(char::is_whitespace) && after_first.starts_with('=');
    inside.starts_with(|c: char| c.is_ascii_alphabetic())
        && !inside.contains('<')
        && inside.matches('"').count() % 2 == 0
        && (attributes.trim().is_empty() || has_values)
}
