//! JSON on one line.

use serde::Serialize;

use super::is_unprintable;

/// A value as one line of JSON, without the line break.
///
/// JSON lets DEL, the C1 controls and direction overrides through. They are escaped too, so that
/// the line is safe to print.
pub fn json(value: &impl Serialize) -> Result<String, serde_json::Error> {
    let json = serde_json::to_string(value)?;
    if !json.contains(is_unprintable) {
        return Ok(json);
    }
    let escape = |c: char| {
        if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }
    };
    Ok(json.chars().map(escape).collect())
}
