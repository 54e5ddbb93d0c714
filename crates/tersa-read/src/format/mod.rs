//! From the bytes of one input to its documents, a file to each format.

mod json;
mod plain;

use tersa::{Date, Document};

use crate::decode::{decode, to_utf8};
use crate::options::parse_date;
use crate::{Cause, ReadOptions, Reading};

/// Gathers what one input yields.
pub(crate) struct Collector<'a> {
    name: &'a str,
    options: &'a ReadOptions,
    reading: Reading,
}

impl Collector<'_> {
    /// Adds the document that is the whole input, or the one that starts at `line`.
    fn add(&mut self, mut document: Document, line: Option<usize>) {
        if document.text.trim().is_empty() {
            return self.fail(Cause::NoText, line);
        }
        if document.id.is_empty() {
            document.id = match line {
                None => self.name.to_owned(),
                Some(line) => document.url.clone().unwrap_or(format!("{}:{line}", self.name)),
            };
        }
        self.reading.documents.push(document);
    }

    fn fail(&mut self, cause: Cause, line: Option<usize>) {
        self.reading.errors.push(cause.at(self.name, line));
    }

    /// Reads a date that the input declares, and reports it if that cannot be done.
    fn date(&mut self, text: &str, line: Option<usize>) -> Option<Date> {
        let date = parse_date(text, self.options.date_order);
        date.map_err(|error| self.fail(Cause::Date(error), line)).ok()
    }
}

/// The extension in lower case, looking through `.gz`.
pub(crate) fn extension_of(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name).to_ascii_lowercase();
    name.trim_end_matches(".gz").rsplit_once('.').map_or("", |parts| parts.1).to_owned()
}

pub(crate) fn parse(name: &str, bytes: Vec<u8>, options: &ReadOptions) -> Reading {
    let mut out = Collector { name, options, reading: Reading::default() };
    let is_json = bytes.trim_ascii_start().starts_with(b"{\"");
    let result = if is_json || matches!(extension_of(name).as_str(), "jsonl" | "ndjson") {
        to_utf8(bytes).map(|text| json::read(&text, &mut out))
    } else {
        decode(bytes).map(|text| plain::read(text, &mut out))
    };
    if let Err(cause) = result {
        out.fail(cause, None);
    }
    out.reading
}
