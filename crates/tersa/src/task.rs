//! One line of a task file.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::Document;

/// Documents to summarize, with the settings and answers that belong to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// Any JSON value. It is copied to the task's summary.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub id: Value,
    /// A title, a narrative or a question to focus on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
    /// The budget in words.
    #[serde(default, deserialize_with = "whole_number", skip_serializing_if = "Option::is_none")]
    pub words: Option<usize>,
    /// The ISO 639 code of the documents' language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The name of a built-in guide, or `auto`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guide: Option<String>,
    /// What to summarize.
    pub documents: Vec<Document>,
    /// What the reader has already read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<Document>,
    /// Summaries written by people. Only scoring, fitting and the `oracle` method read them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub references: Vec<String>,
}

/// Data frames and spreadsheets write 100 as `100.0` or `"100"`.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<usize>, D::Error> {
    let value = Value::deserialize(deserializer)?;
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    match number {
        _ if value.is_null() => Ok(None),
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(Some(number as usize)),
        _ => Err(D::Error::custom(format!("`words` is {value}, and must be a whole number"))),
    }
}

impl Task {
    /// The id as text, for tables and messages.
    pub fn name(&self) -> String {
        match &self.id {
            Value::Null => String::new(),
            Value::String(name) => name.clone(),
            other => other.to_string(),
        }
    }
}
