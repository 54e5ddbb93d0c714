//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::Cause;

/// Decodes a text file, whatever its encoding. Lines end in `\n` and accents are composed.
///
/// ```
/// assert_eq!(tersa_read::decode(b"Un caf\xe9 cr\xe8me.\r\n".to_vec())?, "Un café crème.\n");
/// # Ok::<(), tersa_read::Cause>(())
/// ```
pub fn decode(bytes: Vec<u8>) -> Result<String, Cause> {
    to_utf8(bytes).map(unify_line_ends).map(compose)
}

/// Decodes and changes nothing else, for text that a caller's offsets will index.
pub(crate) fn to_utf8(bytes: Vec<u8>) -> Result<String, Cause> {
    let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(error.as_bytes(), true);
        detector.guess(None, Utf8Detection::Allow).decode(error.as_bytes()).0.into_owned()
    });
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if is_binary(&text) { Err(Cause::Binary) } else { Ok(text) }
}

/// Text may hold a stray control character, but not one in every twenty bytes.
fn is_binary(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(4096)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=6 | 14..=26 | 28..=31)).count();
    controls * 20 > start.len()
}

pub(crate) fn unify_line_ends(text: String) -> String {
    match memchr::memchr(b'\r', text.as_bytes()) {
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n"),
        None => text,
    }
}

/// Leaves out the codes that colour text saved from a terminal, such as `ESC [32m`.
pub(crate) fn without_colours(text: String) -> String {
    if memchr::memchr(0x1b, text.as_bytes()).is_none() {
        return text;
    }
    let mut pieces = text.split("\x1b[");
    let first = pieces.next();
    let rest = pieces.map(|piece| {
        let command = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        command.strip_prefix(['m', 'K']).unwrap_or(piece)
    });
    first.into_iter().chain(rest).collect()
}

/// Composes accents: Unicode's normal form C.
pub(crate) fn compose(text: String) -> String {
    // No character below U+0300 joins the one before it.
    let mut suspects = text.split(|c| c < '\u{300}').filter(|run| !run.is_empty());
    if text.is_ascii() || suspects.all(|run| is_nfc_quick(run.chars()) == IsNormalized::Yes) {
        text
    } else {
        text.nfc().collect()
    }
}
