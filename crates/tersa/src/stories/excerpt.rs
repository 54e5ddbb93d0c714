//! Some sentences of a document, as a small document of their own.

use std::ops::Range;

use crate::{Block, BlockKind, Document, Error, blocks};

/// The sentences at `spans`, with all that says what they mean: the title and the date, and their
/// headings, column names and speakers. It is for [`known`](crate::Summarizer::known), and its id
/// tells a summarizer which text it was taken from.
///
/// The spans must be in order and must not overlap.
///
/// ```
/// let manual = tersa::Document::new("## Pro\nIt has ten seats. It costs $30.\n## Free\nIt has one.");
/// let read = tersa::stories::excerpt(&manual, &[25..38])?;
/// assert_eq!(read.text, "Pro\n\nIt costs $30.");
/// # Ok::<(), tersa::Error>(())
/// ```
pub fn excerpt(document: &Document, spans: &[Range<usize>]) -> Result<Document, Error> {
    if let Some(span) = spans.iter().find(|&span| document.text.get(span.clone()).is_none()) {
        return Err(Error::BadSpan { document: document.name(0), span: span.clone() });
    }
    let mut draft = Draft { source: &document.text, ..Draft::default() };
    // The headings and the header that are in force and not yet copied.
    let (mut above, mut rest) = (Vec::<Block>::new(), spans);
    for block in blocks(document)? {
        let (own, later) = rest.split_at(rest.partition_point(|it| it.start < block.span.end));
        rest = later;
        match block.kind {
            BlockKind::Row => {}
            BlockKind::Heading => {
                above.retain(|it| it.kind == BlockKind::Heading && it.level < block.level)
            }
            _ => above.retain(|it| it.kind == BlockKind::Heading),
        }
        if !own.is_empty() {
            above.drain(..).for_each(|it| draft.add(&it, std::slice::from_ref(&it.span)));
            draft.add(&block, own);
        } else if matches!(block.kind, BlockKind::Heading | BlockKind::Header) {
            above.push(block);
        }
    }
    if !rest.is_empty() {
        draft.add(&Block::default(), rest);
    }
    let Draft { text, spans, blocks, .. } = draft;
    let (id, title, date) = (document.excerpt_id(), document.title.clone(), document.date);
    Ok(Document { id, title, date, text, spans: Some(spans), blocks, ..Document::default() })
}

#[derive(Default)]
struct Draft<'a> {
    source: &'a str,
    text: String,
    spans: Vec<Range<usize>>,
    blocks: Vec<Block>,
}

impl Draft<'_> {
    /// Adds a block with only these sentences, of which there is at least one.
    fn add(&mut self, block: &Block, spans: &[Range<usize>]) {
        self.text.push_str(if self.text.is_empty() { "" } else { "\n\n" });
        let start = self.text.len();
        let mut cells = vec![start..start; block.cells.len()];
        for (place, span) in spans.iter().enumerate() {
            self.text.push_str(if place == 0 { "" } else { " " });
            let offset = self.text.len();
            self.text.push_str(&self.source[span.clone()]);
            self.spans.extend((!span.is_empty()).then_some(offset..self.text.len()));
            let moved = |at: usize| at.clamp(span.start, span.end) - span.start + offset;
            for (cell, old) in cells.iter_mut().zip(&block.cells) {
                if old.start < span.end && span.start < old.end {
                    let first = if Range::is_empty(cell) { moved(old.start) } else { cell.start };
                    *cell = first..moved(old.end);
                }
            }
        }
        let span = start..self.text.len();
        self.blocks.push(Block { span, cells, continues: false, ..block.clone() });
    }
}
