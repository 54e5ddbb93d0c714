//! JSON Lines.

use super::Collector;
use crate::Cause;

pub(super) fn read(text: &str, out: &mut Collector) {
    for (number, line) in (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty()) {
        match serde_json::from_str(line) {
            Ok(document) => out.add(document, Some(number)),
            Err(error) => out.fail(Cause::json("JSON", &error), Some(number)),
        }
    }
}
