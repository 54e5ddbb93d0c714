//! The one place where structure is guessed. What a document says of itself is trusted.

mod asides;
mod headings;
mod lines;
mod pages;
mod shape;
#[cfg(test)]
mod tests;
mod titles;
mod turns;
mod word_lists;

use std::ops::Range;

use super::layout::list_marker;
use super::words::trimmed;
use crate::{Block, BlockKind, Document};

/// All the blocks of a document, in order. They cover all of its text but markup and whitespace.
///
/// The document's own blocks must be valid. `cased` says whether the text has both letter cases.
/// Only a `Header` may be empty. A quotation of several lines keeps the `>` of all but its first.
pub(crate) fn blocks(document: &Document, cased: bool) -> Vec<Block> {
    let text = document.text.as_str();
    // Whoever split the sentences means each to count, so no hunch may set one aside.
    let only_sure = document.spans.is_some();
    let mut blocks = divide(document, cased, only_sure);
    // An excerpt has the speakers of the whole, however its few labels look by themselves.
    if !document.is_excerpt() {
        turns::mark(text, &mut blocks);
    }
    if !only_sure {
        asides::mark_by_form(text, &mut blocks);
        // A heading needs something under it.
        if blocks.len() > 1 {
            headings::mark(document, &mut blocks);
            asides::mark_sections(text, &mut blocks);
        }
    }
    pages::number(text, &mut blocks);
    blocks
}

/// Whether a paragraph may be one item or row, which a retrieved chunk has cut from its fellows.
pub(super) fn is_stray_unit(text: &str) -> bool {
    list_marker(text).is_some()
        || text.starts_with('|')
        || text.contains(" | ")
        || text.contains('\t')
}

/// The document's own blocks, with those that the lines between and within them make.
fn divide(document: &Document, cased: bool, only_sure: bool) -> Vec<Block> {
    let text = document.text.as_str();
    let read = |range, blocks: &mut _| lines::read(text, range, cased, only_sure, blocks);
    let mut blocks = Vec::with_capacity(document.blocks.len());
    if document.blocks.is_empty() {
        read(0..text.len(), &mut blocks);
        return blocks;
    }
    let mut before = None;
    for own in document.blocks.iter().map(Some).chain([None]) {
        let between = uncovered(text, before, own);
        if text[between.clone()].contains(char::is_alphanumeric) {
            read(between, &mut blocks);
        }
        let Some(own) = own else { break };
        let is_plain = own.kind == BlockKind::Paragraph && !only_sure;
        if is_plain && shape::has_break(&text[own.span.clone()]) {
            let first = blocks.len();
            read(own.span.clone(), &mut blocks);
            blocks[first..].iter_mut().for_each(|part| inherit(part, own));
        } else {
            blocks.push(own.clone());
        }
        before = Some(own);
    }
    if blocks.iter().any(|block| block.continues) {
        part_where_marked(text, &mut blocks);
    }
    blocks
}

/// The text between two of a document's own blocks, without the markup that belongs to them.
fn uncovered(text: &str, before: Option<&Block>, after: Option<&Block>) -> Range<usize> {
    let mut start = before.map_or(0, |block| block.span.end);
    let mut end = after.map_or(text.len(), |block| block.span.start);
    if before.is_some_and(|block| block.kind == BlockKind::Code) {
        let rest = text[start..end].trim_start();
        if rest.starts_with("```") || rest.starts_with("~~~") {
            start = end - rest.trim_start_matches(['`', '~']).len();
        }
    }
    if let Some(after) = after {
        let line = text[start..end].trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
        let line_start = shape::range_of(text, line).start;
        let lead = text[line_start..end].trim_start();
        let is_label = after.speaker.is_some() && turns::is_label(lead.trim_end());
        let is_marker = !lead.contains(char::is_alphanumeric)
            || after.kind == BlockKind::Item && list_marker(lead) == Some(lead.len());
        if is_label || is_marker {
            end = line_start;
        }
    }
    start..end
}

/// Gives a part of a divided paragraph what was known of the whole.
fn inherit(part: &mut Block, whole: &Block) {
    if part.kind != BlockKind::Heading {
        part.level = part.level.saturating_add(whole.level);
    }
    (part.page, part.time) = (whole.page, whole.time);
    part.speaker.clone_from(&whole.speaker);
    part.continues =
        whole.continues && part.kind == whole.kind && part.span.start == whole.span.start;
}

/// No sentence runs on across what has turned out to be markup.
fn part_where_marked(text: &str, blocks: &mut [Block]) {
    let mut end = None;
    for block in blocks {
        block.continues &= end.is_some_and(|end| trimmed(text, end..block.span.start).is_empty());
        end = Some(block.span.end);
    }
}
