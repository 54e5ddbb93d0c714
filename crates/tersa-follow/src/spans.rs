//! Byte ranges of a text, and their form in a column.

use std::ops::Range;

pub(crate) type Spans = Vec<Range<usize>>;

/// The analysis takes no text whose offsets need more than 32 bits.
pub(crate) fn packed(spans: &[Range<usize>]) -> Vec<u8> {
    let offsets = spans.iter().flat_map(|span| [span.start as u32, span.end as u32]);
    offsets.flat_map(u32::to_le_bytes).collect()
}

pub(crate) fn unpacked(bytes: &[u8]) -> Spans {
    let offset = |bytes: [u8; 4]| u32::from_le_bytes(bytes) as usize;
    let (ends, _) = bytes.as_chunks().0.as_chunks();
    ends.iter().map(|&[start, end]| offset(start)..offset(end)).collect()
}

/// The spans in order, with those that overlap made one.
pub(crate) fn united(mut spans: Spans) -> Spans {
    spans.sort_unstable_by_key(|span| span.start);
    spans.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    spans
}

/// Those of `spans`, which are in order, that overlap `span`.
pub(crate) fn overlapping<'s>(
    spans: &'s [Range<usize>],
    span: &Range<usize>,
) -> &'s [Range<usize>] {
    let later = &spans[spans.partition_point(|it| it.end <= span.start)..];
    &later[..later.partition_point(|it| it.start < span.end)]
}
