//! The records in a JSON value, at whatever depth. A text that is not read as one is named.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::{Map, Value};
use tersa::Document;

use super::columns::{Columns, is_remark};
use super::frames::rows_of;
use super::sample::{SAMPLE_ROWS, Sample};
use super::values::{Role, first_text, is_nested};
use crate::wording::is_listed;
use crate::{Cause, ReadOptions};

type Fields = Map<String, Value>;

/// A wrapper may have a message or an introduction. With a longer text it is a record itself.
const LONGEST_REMARK: usize = 300;

/// The parts of an answer or of a task that hold texts, and no documents.
const ASIDES: &str = "error errors warnings user users author authors known references";

pub(super) enum Found {
    /// Its values, what each is, and its retriever's score.
    Record(Vec<Value>, Rc<Columns>, Option<f64>),
    /// A string, or a document in tersa's own form, or what is neither.
    Other(Value),
    /// An object with no text. Of a run with the same fields, only the first has the cause.
    Textless(Option<Cause>),
    /// The name of a field whose prose is not read.
    Unread(String),
}

/// The records of one list, which are read alike.
pub(super) struct List<'a> {
    options: &'a ReadOptions,
    samples: FxHashMap<String, Sample>,
    /// The fields of the last record, and their columns if they have any.
    shape: Option<(Vec<String>, Option<Rc<Columns>>)>,
    /// A table's `score` is a rating or a result far more often than a retriever's.
    is_table: bool,
}

impl<'a> List<'a> {
    pub fn of<'v>(records: impl IntoIterator<Item = &'v Value>, options: &'a ReadOptions) -> Self {
        let mut samples = FxHashMap::<String, Sample>::default();
        let objects = records.into_iter().take(SAMPLE_ROWS).filter_map(Value::as_object);
        for (name, value) in objects.flatten() {
            // What is nested is a text only by its name.
            let sample = samples.entry(name.clone()).or_default();
            match value {
                Value::String(text) => sample.add(text),
                Value::Bool(_) | Value::Number(_) => sample.add(&value.to_string()),
                _ => {}
            }
        }
        Self { options, samples, shape: None, is_table: false }
    }

    /// Adds what `value` holds to `found`, and says whether that is only the value itself.
    pub fn search(&mut self, value: Value, role: Role, found: &mut Vec<Found>) -> bool {
        let rows = rows_of(value, role, self.options);
        let is_table = rows.is_ok();
        match rows.unwrap_or_else(|value| value) {
            Value::Array(items) => {
                let mut list = List { is_table, ..List::of(&items, self.options) };
                items.into_iter().for_each(|item| _ = list.search(item, Role::Item, found));
                false
            }
            Value::Object(fields) if !is_split(&fields) => self.search_object(fields, role, found),
            other => {
                found.push(Found::Other(other));
                true
            }
        }
    }

    /// The columns of a record, or why it has none unless the last record had the same fault.
    fn columns(&mut self, names: &[String]) -> Result<Rc<Columns>, Option<Cause>> {
        if let Some((_, columns)) = self.shape.as_ref().filter(|shape| shape.0 == names) {
            return columns.clone().ok_or(None);
        }
        let sample = |name| self.samples.get(name).copied().unwrap_or_default();
        let samples: Vec<_> = names.iter().map(sample).collect();
        let columns = Columns::find(names, &samples, self.options).map(Rc::new);
        self.shape = Some((names.to_vec(), columns.as_ref().ok().cloned()));
        columns.map_err(Some)
    }

    fn search_object(&mut self, mut fields: Fields, role: Role, found: &mut Vec<Found>) -> bool {
        drop_repeating_blocks(&mut fields);
        let score = fields.get("score").and_then(Value::as_f64).filter(|_| !self.is_table);
        let (names, mut values): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
        let columns = self.columns(&names);
        let texts = columns.as_ref().map_or(&[][..], |columns| &columns.text);
        let own = texts.iter().find_map(|&at| Some((at, first_text(&values[at])?)));
        let is_short = own.is_some_and(|own| own.1.len() <= LONGEST_REMARK);
        let is_remark = is_short && own.is_some_and(|own| is_remark(&names[own.0]));
        let is_status = is_remark
            && role != Role::Item
            && own.is_some_and(|own| !Sample::of(own.1).is_phrases());
        let is_blank =
            own.is_none() && role == Role::Item && texts.iter().any(|&at| !is_nested(&values[at]));
        let (own, is_wrapper) = (own.map(|own| own.0), own.is_none() && !is_blank || is_status);
        // A page of results or a feed has a short text beside its list. A post has its comments.
        let may_wrap = is_remark || is_short && role != Role::Item;
        let (mut inside, mut unread) = (Vec::new(), Vec::new());
        for (at, value) in values.iter_mut().enumerate().filter(|field| Some(field.0) != own) {
            let is_text = (own.is_none() || holds_list(value)) && holds_prose(value);
            let mut part = Vec::new();
            if is_nested(value)
                && (is_wrapper || may_wrap && is_text)
                && !is_listed(&names[at], ASIDES)
            {
                // A record may still need its date or its title, which are small.
                let value = if own.is_none() || is_text { value.take() } else { value.clone() };
                List::of([&value], self.options).search(value, Role::Part, &mut part);
            }
            if part.iter().any(Found::is_document) {
                inside.append(&mut part);
            } else if is_text {
                unread.push(Found::Unread(names[at].clone()));
            }
        }
        let is_alone = inside.is_empty();
        match columns {
            _ if !is_alone && (own.is_none() || is_remark) => {}
            Ok(columns) if own.is_some() && !(is_status && role == Role::Part) => {
                found.push(Found::Record(values, columns, score));
            }
            Ok(_) => found.push(Found::Textless(Some(Cause::NoText))),
            Err(cause) => {
                found.push(Found::Textless(cause));
                return true;
            }
        }
        found.extend(inside.into_iter().chain(unread));
        is_alone
    }
}

impl Found {
    fn is_document(&self) -> bool {
        matches!(self, Self::Record(..) | Self::Other(Value::Object(_)))
    }
}

/// Whether a record is in tersa's own form for a text whose sentences or blocks are known.
fn is_split(fields: &Fields) -> bool {
    let has_offsets = fields.get("spans").is_some_and(|spans| {
        spans[0].as_object().is_some_and(|span| span.len() == 2) || spans[0][1].is_u64()
    });
    has_offsets
        || has_own_blocks(fields)
        || fields.get("sentences").is_some_and(|it| it[0].is_string())
            && !fields.contains_key("text")
}

/// Whether the core takes a record's `blocks` for its own, be they right or wrong.
fn has_own_blocks(fields: &Fields) -> bool {
    let (Some(Value::String(_)), Some(blocks)) = (fields.get("text"), fields.get("blocks")) else {
        return false;
    };
    let no_text = Value::from("");
    let record = MapDeserializer::new([("text", &no_text), ("blocks", blocks)].into_iter());
    !Document::deserialize(record).is_ok_and(|document| document.blocks.is_empty())
}

/// Python's blocks repeat stretches of the record's text, so they are neither documents nor a loss.
fn drop_repeating_blocks(fields: &mut Fields) {
    let (Some(Value::String(text)), Some(Value::Array(blocks))) =
        (fields.get("text"), fields.get("blocks"))
    else {
        return;
    };
    let mut rest = text.as_str();
    let mut pass = |block: &Value| {
        rest = rest.split_once(block["text"].as_str().filter(|_| block["start"].is_u64())?)?.1;
        Some(())
    };
    if blocks.iter().all(|block| pass(block).is_some()) {
        fields["blocks"] = Value::Null;
    }
}

fn holds_list(value: &Value) -> bool {
    value.is_array() || value.as_object().is_some_and(|fields| fields.values().any(holds_list))
}

fn holds_prose(value: &Value) -> bool {
    match value {
        Value::String(text) => Sample::of(text).is_prose(),
        Value::Array(items) => items.iter().any(holds_prose),
        Value::Object(fields) => fields.values().any(holds_prose),
        _ => false,
    }
}
