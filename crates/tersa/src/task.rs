//! One line of a task file.

use serde::{Deserialize, Serialize};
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
    #[serde(skip_serializing_if = "Option::is_none")]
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
