//! JSON Lines, a JSON array, and the object in which an API wraps one.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Map, Value};
use tersa::Document;

use super::columns::Columns;
use super::{Collector, Origin, Place};
use crate::Cause;

/// How many objects below the top a list of records is looked for.
const WRAPPER_DEPTH: usize = 3;

/// A wrapper may have a message or a description. With a longer text it is a record itself.
const LONGEST_REMARK: usize = 300;

pub(super) fn read(text: &str, origin: Origin, out: &mut Collector) -> Result<(), Cause> {
    let mut lines = (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty());
    let opening: Vec<_> = lines.clone().take(2).map(|line| line.1).collect();
    let is_value = |line: &str| serde_json::from_str::<IgnoredAny>(line).is_ok();
    let is_lines = match opening[..] {
        // In JSON Lines the first line may be the broken one.
        [first, second] => is_value(first) || first.starts_with("{\"") && is_value(second),
        _ => false,
    };
    let is_printed = opening.first().is_some_and(|line| matches!(line.trim(), "{" | "["));
    let mut records = Records { out, shape: None };
    if is_lines || matches!(origin.extension, "jsonl" | "ndjson") && !is_printed {
        for (number, line) in &mut lines {
            match serde_json::from_str(line) {
                Ok(Value::Array(items)) => records.add_all(items),
                Ok(record) => records.add(record, Place::Line(number)),
                Err(error) => records.out.fail(Cause::json("JSON", &error), Place::Line(number)),
            }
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
            return super::read_feed(text, origin.base, records.out);
        }
        Ok([Value::Array(items)]) | Err(items) => records.add_all(items),
        Ok([mut object]) => match records.list_in(&mut object, WRAPPER_DEPTH) {
            Some(items) => records.add_all(items),
            None => records.add(object, Place::Whole),
        },
    }
    Ok(())
}

struct Records<'a, 'b> {
    out: &'a mut Collector<'b>,
    /// The fields of the last record, and their columns unless that has been reported to fail.
    shape: Option<(Vec<String>, Option<Columns>)>,
}

impl Records<'_, '_> {
    /// The longest list of objects in a wrapper such as `{"status": "ok", "articles": [...]}`.
    fn list_in(&self, wrapper: &mut Value, depth: usize) -> Option<Vec<Value>> {
        let fields = wrapper.as_object_mut()?;
        let own = self.columns_of(fields).ok();
        let own_size =
            own.and_then(|own| Some(text_of(fields.values().nth(own.text[0])?.clone()).len()));
        let own_size = own_size.filter(|size| *size > 0);
        let size = |value: &Value| match value {
            Value::Array(items) if items.first().is_some_and(Value::is_object) => {
                value.to_string().len()
            }
            Value::Object(_) if own_size.is_none() => value.to_string().len(),
            _ => 0,
        };
        let (size, largest) =
            fields.values_mut().map(|value| (size(value), value)).max_by_key(|v| v.0)?;
        match largest {
            _ if size == 0 || own_size.is_some_and(|own| own > size || own > LONGEST_REMARK) => {
                None
            }
            Value::Array(items) => Some(std::mem::take(items)),
            inner => self.list_in(inner, depth.checked_sub(1)?),
        }
    }

    fn columns_of(&self, fields: &Map<String, Value>) -> Result<Columns, Cause> {
        Columns::find(&fields.keys().map(String::as_str).collect::<Vec<_>>(), self.out.options)
    }

    fn add_all(&mut self, items: Vec<Value>) {
        (1..).zip(items).for_each(|(place, item)| self.add(item, Place::Item(place)));
    }

    fn add(&mut self, record: Value, place: Place) {
        let fields = match record {
            Value::Object(fields) if !is_split(&fields) => fields,
            own_form => {
                return match Document::deserialize(own_form) {
                    Ok(document) => self.out.add(document, place),
                    Err(error) => self.out.fail(Cause::malformed("as a document", error), place),
                };
            }
        };
        if !self.shape.as_ref().is_some_and(|shape| shape.0.iter().eq(fields.keys())) {
            let columns = self.columns_of(&fields);
            let names = fields.keys().cloned().collect();
            match columns {
                Ok(columns) => self.shape = Some((names, Some(columns))),
                Err(cause) => {
                    self.shape = Some((names, None));
                    let is_task = fields.get("documents").is_some_and(Value::is_array);
                    let task =
                        || Cause::malformed("as a document", "it is a task for `tersa batch`");
                    return self.out.fail(if is_task { task() } else { cause }, place);
                }
            }
        }
        let Some((_, Some(columns))) = &self.shape else { return self.out.fail_again() };
        let mut values: Vec<_> = fields.into_iter().map(|field| field.1).collect();
        let document = columns.document(|column| text_of(values[column].take()), place, self.out);
        self.out.add(document, place);
    }
}

/// Whether a record is in tersa's own form for a text whose sentences are already split.
fn is_split(fields: &Map<String, Value>) -> bool {
    let has_offsets = fields.get("spans").is_some_and(|spans| {
        spans[0].as_object().is_some_and(|span| span.len() == 2) || spans[0][1].is_u64()
    });
    has_offsets || fields.contains_key("sentences") && !fields.contains_key("text")
}

fn text_of(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Number(number) => number.to_string(),
        Value::Array(parts) => parts.into_iter().map(text_of).collect::<Vec<_>>().join("\n\n"),
        // WordPress, MongoDB and others put the value one level down.
        Value::Object(mut inner) => ["rendered", "text", "value", "content", "$date", "$oid"]
            .iter()
            .find_map(|key| inner.remove(*key))
            .map_or_else(String::new, text_of),
        Value::Null | Value::Bool(_) => String::new(),
    }
}
