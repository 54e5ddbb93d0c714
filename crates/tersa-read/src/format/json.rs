//! JSON Lines and JSON: the records in it, however they are listed or wrapped.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};
use tersa::Document;

use super::records::{Found, List};
use super::sample::SAMPLE_ROWS;
use super::values::{Role, text_of};
use super::{Collector, Origin, Place, transcript};
use crate::Cause;

pub(super) fn read(text: &str, origin: Origin, out: &mut Collector) -> Result<(), Cause> {
    let lines = (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty());
    let opening: Vec<_> = lines.clone().take(2).map(|line| line.1).collect();
    let is_value = |line: &str| serde_json::from_str::<IgnoredAny>(line).is_ok();
    let is_lines = match opening[..] {
        // In JSON Lines the first line may be the broken one.
        [first, second] => is_value(first) || first.starts_with("{\"") && is_value(second),
        _ => false,
    };
    let is_printed = opening.first().is_some_and(|line| matches!(line.trim(), "{" | "["));
    let mut records = Records { out, items: 0 };
    if is_lines || matches!(origin.extension, "jsonl" | "ndjson") && !is_printed {
        let parse = |line| serde_json::from_str(line).map_err(|error| Cause::json("JSON", &error));
        if !transcript::read_json_lines(lines.clone().map(|line| line.1), records.out) {
            records.add_lines(lines.map(|(number, line)| (number, parse(line))));
        }
        return Ok(());
    }
    let mut values = Vec::new();
    for value in Deserializer::from_str(text).into_iter::<Value>() {
        match value {
            Ok(value) => values.push(value),
            Err(error) => {
                records.out.fail(Cause::json("JSON", &error), Place::Line(error.line()));
                break;
            }
        }
    }
    match <[Value; 1]>::try_from(values) {
        Ok([feed]) if feed["version"].as_str().is_some_and(|url| url.contains("jsonfeed.org")) => {
            return super::read_json_feed(&feed, origin.base, records.out);
        }
        Ok([whole]) => records.add_whole(whole),
        Err(values) => records.add_whole(Value::Array(values)),
    }
    Ok(())
}

struct Records<'a, 'b> {
    out: &'a mut Collector<'b>,
    /// How many items of lists there have been.
    items: usize,
}

impl Records<'_, '_> {
    fn add_whole(&mut self, whole: Value) {
        if !transcript::read_json(&whole, self.out) {
            self.add(&mut List::of([&whole], self.out.options), whole, Role::Whole, Place::Whole);
        }
    }

    fn add_lines(&mut self, mut lines: impl Iterator<Item = (usize, Result<Value, Cause>)>) {
        let opening: Vec<_> = lines.by_ref().take(SAMPLE_ROWS).collect();
        let values = opening.iter().filter_map(|line| line.1.as_ref().ok());
        let (mut list, mut has_tasks) = (List::of(values, self.out.options), false);
        for (number, value) in opening.into_iter().chain(lines) {
            let place = Place::Line(number);
            match value {
                Ok(task) if task["documents"].is_array() && task.get("text").is_none() => {
                    let cause = Cause::malformed("as a document", "it is a task for `tersa batch`");
                    if has_tasks {
                        self.out.fail_again()
                    } else {
                        self.out.fail(cause, place)
                    }
                    has_tasks = true;
                }
                Ok(value) => self.add(&mut list, value, Role::Item, place),
                Err(cause) => self.out.fail(cause, place),
            }
        }
    }

    fn add(&mut self, list: &mut List, value: Value, role: Role, place: Place) {
        let mut all = Vec::new();
        let is_itself = list.search(value, role, &mut all);
        for found in all {
            self.items += usize::from(!is_itself && !matches!(found, Found::Unread(_)));
            let place = if is_itself { place } else { Place::Item(self.items) };
            match found {
                Found::Record(mut values, columns, score) => {
                    let mut document =
                        columns.document(|at| text_of(values[at].take()), place, self.out);
                    document.score = score;
                    self.out.add(document, place);
                }
                Found::Other(value) => match Document::deserialize(value) {
                    Ok(document) => self.out.add(document, place),
                    Err(error) => self.out.fail(Cause::malformed("as a document", error), place),
                },
                Found::Textless(Some(cause)) => self.out.fail(cause, place),
                Found::Textless(None) => self.out.fail_again(),
                Found::Unread(name) => {
                    self.out.lose(format_args!("the text under \"{name:.40}\" as documents"))
                }
            }
        }
    }
}
