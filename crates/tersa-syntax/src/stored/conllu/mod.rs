//! CoNLL-U, with named entities in the `NER` attribute and coreference in CorefUD's `Entity`.

mod brackets;
mod reader;
mod writer;

pub(super) use reader::read;
pub use writer::write;

/// The parts of an opening bracket in `Entity`, as CorefUD orders them.
const BRACKET_FIELDS: &str = "eid-etype-head-other";
/// What we say of a mention in the part called `other`.
const REPRESENTATIVE: &str = "role:representative";
const SUBSTITUTABLE: &str = "role:substitutable";
