//! Offsets in UTF-8 bytes, as Rust has them, and in code points, as Python indexes a string.

use std::collections::BTreeMap;

use tersa::{Document, Summary};

/// Turns byte offsets into `text`, in any order, into Python's offsets, in one pass over it.
pub fn to_python<'a>(text: &str, offsets: impl IntoIterator<Item = &'a mut usize>) {
    let (mut bytes, mut characters) = (0, 0);
    for offset in sorted(offsets) {
        characters += text[bytes..*offset].chars().count();
        bytes = std::mem::replace(offset, characters);
    }
}

/// The reverse of [`to_python`]. Fails with the first offset that is past the end of the text.
pub fn to_bytes<'a>(
    text: &str,
    offsets: impl IntoIterator<Item = &'a mut usize>,
) -> Result<(), usize> {
    let (mut bytes, mut characters) = (0, 0);
    for offset in sorted(offsets) {
        let rest = &text[bytes..];
        let mut starts = rest.char_indices().map(|(at, _)| at).chain([rest.len()]);
        bytes += starts.nth(*offset - characters).ok_or(*offset)?;
        characters = std::mem::replace(offset, bytes);
    }
    Ok(())
}

fn sorted<'a>(offsets: impl IntoIterator<Item = &'a mut usize>) -> Vec<&'a mut usize> {
    let mut offsets: Vec<_> = offsets.into_iter().collect();
    offsets.sort_unstable();
    offsets
}

/// Turns every offset of a summary of `documents` into Python's.
pub fn summary_to_python(summary: &mut Summary, documents: &[Document]) {
    if summary.sentences.iter().all(|sentence| sentence.also.is_empty())
        && summary.ranking.is_empty()
        && summary.sources.iter().all(|source| documents[source.index].text.is_ascii())
    {
        return;
    }
    for (index, offsets) in by_document(summary) {
        to_python(&documents[index].text, offsets);
    }
}

/// Every offset of a summary, under the index of the document that it points into.
pub fn by_document(summary: &mut Summary) -> BTreeMap<usize, Vec<&mut usize>> {
    let mut offsets: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut add = |index, start, end| offsets.entry(index).or_default().extend([start, end]);
    for answer in summary.aspects.iter_mut().flat_map(|aspect| &mut aspect.answers) {
        add(summary.sentences[answer.sentence].index, &mut answer.start, &mut answer.end);
    }
    for sentence in &mut summary.sentences {
        add(sentence.index, &mut sentence.start, &mut sentence.end);
        for edit in &mut sentence.edits {
            add(sentence.index, &mut edit.start, &mut edit.end);
        }
        for place in &mut sentence.also {
            add(place.index, &mut place.start, &mut place.end);
        }
    }
    for place in summary.ranking.iter_mut().map(|ranked| &mut ranked.place) {
        add(place.index, &mut place.start, &mut place.end);
    }
    offsets
}
