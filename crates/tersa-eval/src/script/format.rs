//! The formats of the script's summary files.

use std::fmt;
use std::str::FromStr;

use super::ConfigurationError;
use crate::rouge::is_space;

/// How a file marks its sentences. Lines that do not fit the format are passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A sentence on each line.
    Spl,
    /// The HTML of the Summary Evaluation Environment:
    /// `<a name="1">[1]</a> <a href="#1" id=1>The sentence.</a>`.
    See,
    /// `<S SNTNO="1">The sentence.</S>`.
    Isi,
}

impl Format {
    pub(super) fn sentences(self, file: &[u8]) -> Vec<&[u8]> {
        let sentence = match self {
            Self::Spl => spl_sentence,
            Self::See => see_sentence,
            Self::Isi => isi_sentence,
        };
        let lines = file.split_inclusive(|&byte| byte == b'\n');
        lines.filter_map(sentence).filter(|sentence| !sentence.is_empty()).collect()
    }
}

fn spl_sentence(line: &[u8]) -> Option<&[u8]> {
    Some(line.strip_suffix(b"\n").unwrap_or(line))
}

fn see_sentence(line: &[u8]) -> Option<&[u8]> {
    let rest = line.strip_prefix(b"<a ")?;
    let rest = after_number(rest, "size=\"", "\" ").unwrap_or(rest);
    let rest = after_number(rest, "name=\"", "\">")?;
    let rest = after_run(after_number(rest, "[", "]</a>")?, is_space)?;
    let rest = after_number(rest, "<a href=\"#", "\" ")?;
    after_number(rest, "id=", ">")?.split(|&byte| byte == b'<').next()
}

fn isi_sentence(line: &[u8]) -> Option<&[u8]> {
    let in_label = |byte: &u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b',');
    let rest = after_run(line.strip_prefix(b"<S SNTNO=\"")?, in_label)?.strip_prefix(b"\">")?;
    let (sentence, end) = rest.split_at(memchr::memchr(b'<', rest)?);
    end.starts_with(b"</S>").then_some(sentence)
}

/// What follows `before`, one or more digits, and `after`.
fn after_number<'a>(text: &'a [u8], before: &str, after: &str) -> Option<&'a [u8]> {
    after_run(text.strip_prefix(before.as_bytes())?, u8::is_ascii_digit)?
        .strip_prefix(after.as_bytes())
}

/// What follows one or more bytes of a class.
fn after_run(text: &[u8], class: impl Fn(&u8) -> bool) -> Option<&[u8]> {
    let length = text.iter().take_while(|byte| class(byte)).count();
    (length > 0).then(|| &text[length..])
}

impl FromStr for Format {
    type Err = ConfigurationError;

    fn from_str(name: &str) -> Result<Self, ConfigurationError> {
        match name.to_ascii_uppercase().as_str() {
            "SPL" => Ok(Self::Spl),
            "SEE" => Ok(Self::See),
            "ISI" => Ok(Self::Isi),
            "SIMPLE" => Err(ConfigurationError::BasicElements),
            _ => Err(ConfigurationError::UnknownFormat(name.to_owned())),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Spl => "SPL",
            Self::See => "SEE",
            Self::Isi => "ISI",
        })
    }
}
