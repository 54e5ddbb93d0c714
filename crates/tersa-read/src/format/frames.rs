//! Tables in JSON that are not a list of records, as pandas, R and spreadsheets write them.

use serde_json::{Map, Value};

use super::columns::Columns;
use super::values::{Role, VALUE_KEYS, is_nested};
use crate::ReadOptions;

/// The records of a table by column or under a header. Any other value comes back as the error.
pub(super) fn rows_of(mut value: Value, role: Role, options: &ReadOptions) -> Result<Value, Value> {
    let has_text = |names: &[String]| Columns::find(names, &[], options).is_ok();
    match &mut value {
        Value::Array(rows) => match rows.first().and_then(names_in) {
            Some(names) if rows.iter().all(Value::is_array) && has_text(&names) => {
                Ok(under(&names, rows.drain(1..)))
            }
            _ => Err(value),
        },
        Value::Object(fields) if role != Role::Item => {
            let names = fields.get("columns").and_then(names_in);
            if let Some(names) = names
                && let Some(Value::Array(rows)) = fields.get_mut("data")
                && rows.iter().all(Value::is_array)
            {
                return Ok(under(&names, rows.drain(..)));
            }
            if is_by_column(fields) { Ok(transposed(std::mem::take(fields))) } else { Err(value) }
        }
        _ => Err(value),
    }
}

/// A header. Its names are copied into each record, so they must be short.
fn names_in(row: &Value) -> Option<Vec<String>> {
    let name = |cell: &Value| cell.as_str().filter(|name| name.len() < 200).map(str::to_owned);
    row.as_array()?.iter().map(name).collect()
}

fn under(names: &[String], rows: impl Iterator<Item = Value>) -> Value {
    let record = |row| match row {
        Value::Array(cells) => Value::Object(names.iter().cloned().zip(cells).collect()),
        other => other,
    };
    rows.map(record).collect()
}

/// Whether the fields are columns of one length, or with the same labels for their rows.
fn is_by_column(fields: &Map<String, Value>) -> bool {
    let Some(first) = fields.values().next() else { return false };
    let names: Vec<_> = fields.keys().collect();
    let is_named = |names: &[&String]| Columns::find(names, &[], &ReadOptions::default()).is_ok();
    let is_like_first = |column: &Value| match (column, first) {
        (Value::Array(cells), Value::Array(others)) => {
            // One list of strings is the paragraphs of one text.
            fields.len() > 1 && cells.len() == others.len() && !cells.iter().any(Value::is_object)
        }
        (Value::Object(cells), Value::Object(others)) => {
            cells.keys().eq(others.keys()) && !cells.values().any(is_nested)
        }
        _ => false,
    };
    let are_labels_rows = || {
        first.as_object().is_none_or(|cells| {
            let is_number = |label: &String| label.parse::<u64>().is_ok();
            cells.keys().all(is_number)
                || is_named(&names)
                    && !cells.keys().any(|label| VALUE_KEYS.contains(&label.as_str()))
                    && !is_named(&cells.keys().collect::<Vec<_>>())
        })
    };
    // Lists that are equally long by chance, one for each day, are no table.
    let is_table =
        || first.is_object() || is_named(&names) || fields.values().any(|it| it[0].is_number());
    fields.values().all(is_like_first)
        && names.iter().all(|name| name.len() < 200)
        && are_labels_rows()
        && is_table()
}

fn transposed(columns: Map<String, Value>) -> Value {
    let mut rows: Vec<Map<String, Value>> = Vec::new();
    for (name, column) in columns {
        let cells = match column {
            Value::Object(cells) => cells.into_values().collect(),
            Value::Array(cells) => cells,
            _ => Vec::new(),
        };
        rows.resize_with(cells.len(), Map::new);
        rows.iter_mut().zip(cells).for_each(|(row, cell)| drop(row.insert(name.clone(), cell)));
    }
    rows.into_iter().map(Value::Object).collect()
}
