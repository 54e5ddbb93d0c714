//! The forms that a document takes in JSON.

use std::fmt;
use std::ops::Range;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Block, BlockKind, Document};

const BLOCK_KEYS: [&str; 10] =
    ["start", "end", "kind", "level", "number", "cells", "page", "speaker", "time", "continues"];

#[derive(Deserialize)]
struct Fields {
    #[serde(default)]
    id: Value,
    title: Option<String>,
    #[serde(default)]
    date: Value,
    url: Option<String>,
    /// Any value but a number is some other kind of score, such as a match's.
    #[serde(default)]
    score: Value,
    text: Option<String>,
    spans: Option<Vec<Range<usize>>>,
    #[serde(default)]
    blocks: Value,
    sentences: Option<Vec<String>>,
}

/// Ids and dates are as often numbers as strings, and an empty one means none.
fn as_text(value: Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => filled(Some(text)),
        other => Some(other.to_string()),
    }
}

fn filled(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.trim().is_empty())
}

/// Many programs have a `blocks` of their own, which is passed over like any unknown key.
fn own_blocks(value: Value) -> serde_json::Result<Vec<Block>> {
    let is_own = value.as_array().is_some_and(|blocks| blocks.iter().any(is_own_block));
    if is_own { serde_json::from_value(value) } else { Ok(Vec::new()) }
}

/// Whether a value is meant as a [`Block`], even if it is wrong. One with a `text` is Python's,
/// whose offsets count characters.
fn is_own_block(value: &Value) -> bool {
    let Some(fields) = value.as_object().filter(|it| !it.contains_key("text")) else {
        return false;
    };
    let offsets = [&value["start"], &value["end"]].map(Value::is_u64);
    offsets.contains(&true) && BlockKind::deserialize(&value["kind"]).is_ok()
        || offsets == [true; 2] && fields.keys().all(|key| BLOCK_KEYS.contains(&key.as_str()))
}

struct DocumentVisitor;

impl<'de> Visitor<'de> for DocumentVisitor {
    type Value = Document;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a document: a string, or an object with `text`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Document, E> {
        Ok(Document::new(text))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Document, A::Error> {
        let fields = Fields::deserialize(MapAccessDeserializer::new(map))?;
        let body = match (fields.text, fields.sentences) {
            (Some(text), _) => Document {
                spans: fields.spans,
                blocks: own_blocks(fields.blocks)
                    .map_err(|cause| Error::custom(format_args!("blocks: {cause}")))?,
                ..Document::new(text)
            },
            (None, Some(sentences)) => Document::from_sentences(sentences),
            (None, None) => return Err(Error::missing_field("text")),
        };
        let date = as_text(fields.date).map(|date| date.parse()).transpose();
        Ok(Document {
            id: as_text(fields.id).unwrap_or_default(),
            title: filled(fields.title),
            date: date.map_err(Error::custom)?,
            url: filled(fields.url),
            score: fields.score.as_f64(),
            ..body
        })
    }
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DocumentVisitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(json: &str) -> Document {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn a_string_a_numeric_id_and_split_sentences_are_read() {
        assert_eq!(parse(r#""Rain fell.""#), Document::new("Rain fell."));
        assert_eq!(parse(r#"{"id": 7, "date": "", "text": "x"}"#), Document::new("x").with_id("7"));
        assert_eq!(parse(r#"{"sentences": ["Ab.", "C."]}"#).spans, Some(vec![0..3, 4..6]));
    }

    #[test]
    fn only_a_number_is_a_retrievers_score() {
        let score = |value| parse(&format!(r#"{{"text": "x", "score": {value}}}"#)).score;
        assert_eq!(["0.25", "-7"].map(score), [Some(0.25), Some(-7.0)]);
        for other in [r#""3-1""#, r#""0.5""#, "null", "true", "[3, 1]", r#"{"home": 3}"#] {
            assert_eq!(score(other), None, "{other}");
        }
    }

    fn with_blocks(blocks: &str) -> serde_json::Result<Document> {
        serde_json::from_str(&format!(r#"{{"text": "Café shut.", "blocks": {blocks}}}"#))
    }

    #[test]
    fn the_blocks_of_other_programs_are_passed_over() {
        for blocks in [
            r#"[{"type": "section", "text": {"type": "mrkdwn", "text": "Café shut."}}]"#,
            r#"[{"id": "a1", "type": "paragraph", "data": {"text": "Café shut."}}]"#,
            r#"[{"text": "Café shut.", "start": 0, "end": 10, "kind": "paragraph"}]"#,
            r#"[{"start": "09:00", "end": "10:00"}]"#,
            r#"[{"start": 0, "end": 4, "label": "PLACE"}]"#,
            r#"[{"kind": "paragraph", "html": "<p>"}]"#,
            r#"["a1", [0, 4]]"#,
            r#"{"a1": {}}"#,
            "3",
            "null",
        ] {
            assert_eq!(with_blocks(blocks).unwrap(), Document::new("Café shut."), "{blocks}");
        }
    }

    #[test]
    fn our_blocks_are_read_and_must_be_right() {
        let (speaker, cells) = (Some("Ana".into()), vec![0..5, 6..11]);
        let (number, page, time, kind) = (Some(1), Some(2), Some(0.5), BlockKind::Row);
        let block = Block {
            span: 0..11,
            kind,
            level: 1,
            number,
            cells,
            page,
            speaker,
            time,
            continues: true,
        };
        let mut json = serde_json::json!([block]);
        assert_eq!(with_blocks(&json.to_string()).unwrap().blocks, [block]);
        json[0].as_object_mut().unwrap().remove("kind");
        assert_eq!(with_blocks(&json.to_string()).unwrap().blocks.len(), 1);
        for blocks in [
            r#"[{"start": 0, "end": 5, "kind": "headline"}]"#,
            r#"[{"start": 0, "kind": "heading"}]"#,
            r#"[{"start": 0, "end": 5, "page": "iv"}]"#,
            r#"[7, {"start": 0, "end": 5}]"#,
        ] {
            assert!(
                with_blocks(blocks).unwrap_err().to_string().starts_with("blocks: "),
                "{blocks}"
            );
        }
    }

    #[test]
    fn a_document_survives_a_round_trip() {
        let date = "2024-03-05T22:10:00-05:00".parse().unwrap();
        let document = Document::from_sentences(["Ab.", "C."]).with_date(date).with_title("T");
        assert_eq!(parse(&serde_json::to_string(&document).unwrap()), document);
    }
}
