//! Writing CoNLL-U.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::{self, Write};

use rustc_hash::FxHashMap;
use tersa::Document;
use tersa::render::printable;
use tersa::syntax::{Annotation, ParsedSentence};

use super::{BRACKET_FIELDS, REPRESENTATIVE, SUBSTITUTABLE};

/// Writes a document and its annotation as CoNLL-U. `number` is its place in the file, from 1,
/// which keeps the ids of its sentences and chains apart from those of other documents.
pub fn write(
    out: &mut impl Write,
    number: usize,
    document: &Document,
    annotation: &Annotation,
) -> io::Result<()> {
    let text = document.text.as_str();
    if annotation.sentences.iter().all(|sentence| sentence.is_empty()) {
        return Ok(());
    }
    match one_line(&document.id).as_str() {
        "" => writeln!(out, "# newdoc")?,
        id => writeln!(out, "# newdoc id = {id}")?,
    }
    writeln!(out, "# global.Entity = {BRACKET_FIELDS}")?;
    let date = document.date.map(|date| date.to_string());
    for (key, value) in [("title", &document.title), ("date", &date), ("url", &document.url)] {
        value.iter().try_for_each(|value| writeln!(out, "# {key} = {}", one_line(value)))?;
    }
    let (brackets, mut last_end) = (brackets(number, annotation), None);
    for (index, sentence) in annotation.sentences.iter().enumerate().filter(|(_, s)| !s.is_empty())
    {
        let span = sentence.span(0..sentence.len());
        let gap = last_end.replace(span.end).and_then(|end| text.get(end..span.start));
        if gap.is_none_or(|gap| gap.matches('\n').count() > 1) {
            writeln!(out, "# newpar")?;
        }
        writeln!(out, "# sent_id = {number}-{}\n# text = {}", index + 1, one_line(&text[span]))?;
        write_words(out, text, sentence, |token| brackets.get(&(index, token)))?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_words<'a>(
    out: &mut impl Write,
    text: &str,
    sentence: &ParsedSentence,
    brackets: impl Fn(usize) -> Option<&'a String>,
) -> io::Result<()> {
    let mut at = 0;
    for words in sentence.chunk_by(|a, b| (a.start, a.end) == (b.start, b.end)) {
        let form = field(words[0].text(text));
        let is_joined =
            sentence.get(at + words.len()).is_some_and(|next| next.start == words[0].end);
        if words.len() > 1 {
            let misc = if is_joined { "SpaceAfter=No" } else { "_" };
            writeln!(out, "{}-{}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{misc}", at + 1, at + words.len())?;
        }
        for word in words {
            let (lemma, pos, tag) = (field(&word.lemma), word.pos.name(), field(&word.tag));
            // The words that share a token have no letters of their own.
            let form = if words.len() > 1 { &lemma } else { &form };
            let (head, relation) = word.head.map_or((0, "root"), |head| (head + 1, &word.relation));
            let relation = field(relation);
            write!(out, "{}\t{form}\t{lemma}\t{pos}\t{tag}\t_\t{head}\t{relation}\t_\t", at + 1)?;
            write!(out, "Bytes={}:{}", word.start, word.end)?;
            if let Some(brackets) = brackets(at) {
                write!(out, "|Entity={brackets}")?;
            }
            if let Some(kind) = word.entity {
                write!(out, "|NER={}-{}", if word.starts_entity { 'B' } else { 'I' }, kind.name())?;
            }
            writeln!(out, "{}", if is_joined && words.len() == 1 { "|SpaceAfter=No" } else { "" })?;
            at += 1;
        }
    }
    Ok(())
}

/// The value of `Entity` for each token that has one, by its sentence and its index there.
fn brackets(document: usize, annotation: &Annotation) -> FxHashMap<(usize, usize), String> {
    let mut mentions = Vec::new();
    for (number, chain) in (1..).zip(&annotation.chains) {
        for (place, mention) in chain.mentions.iter().enumerate() {
            let role = (place == chain.representative).then_some(REPRESENTATIVE);
            let role = role.or(mention.substitutable.then_some(SUBSTITUTABLE));
            mentions.push((mention, format!("d{document}.e{number}"), role));
        }
    }
    // Outer mentions open first and close last.
    mentions.sort_by_key(|(mention, ..)| (mention.tokens.start, Reverse(mention.tokens.end)));
    let mut brackets: FxHashMap<_, String> = FxHashMap::default();
    for (mention, id, role) in &mentions {
        let head = mention.head - mention.tokens.start + 1;
        let role = role.map(|role| format!("-{role}")).unwrap_or_default();
        let end = if mention.tokens.len() == 1 { ")" } else { "" };
        let marks = brackets.entry((mention.sentence, mention.tokens.start)).or_default();
        marks.push_str(&format!("({id}--{head}{role}{end}"));
    }
    for (mention, id, _) in mentions.iter().rev().filter(|(mention, ..)| mention.tokens.len() > 1) {
        let marks = brackets.entry((mention.sentence, mention.tokens.end - 1)).or_default();
        // After a bracket that stays open, an id would run into it.
        let at = if marks.ends_with(')') { marks.len() } else { marks.find('(').unwrap_or(0) };
        marks.insert_str(at, &format!("{id})"));
    }
    brackets
}

fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

/// Control characters would break a line apart or command a terminal, and no field may be empty.
fn field(text: &str) -> Cow<'_, str> {
    Some(printable(text)).filter(|text| !text.is_empty()).unwrap_or(Cow::Borrowed("\u{FFFD}"))
}
