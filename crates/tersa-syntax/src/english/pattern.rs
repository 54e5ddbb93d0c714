//! The regular expressions in the model's files.

use regress::Regex;

use crate::model::packed::Malformed;

/// Compiles a Python pattern. These use look-behind and huge classes, so they suit a backtracking
/// engine that builds no automaton. Its dialect, ECMAScript, lacks `\U` escapes and `(?u)`.
pub(super) fn compile(python: &str) -> Result<Regex, Malformed> {
    let mut parts = python.trim_start_matches("(?u)").split("\\U");
    let mut pattern = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape = part.split_at_checked(8).and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        let (character, rest) = escape.ok_or_else(|| Malformed::expected("a code point"))?;
        pattern.push(character);
        pattern.push_str(rest);
    }
    Regex::new(&pattern).map_err(|error| Malformed(error.to_string()))
}
