//! Reading CoNLL-U.

use std::mem::take;
use std::ops::Range;

use tersa::Document;
use tersa::syntax::{Annotation, Pos};

use super::brackets::Brackets;
use crate::stored::builder::{Builder, Word};

#[derive(Default)]
struct Reader<'a> {
    finished: Vec<(Document, Annotation)>,
    builder: Builder,
    brackets: Brackets<'a>,
    sentence: Sentence<'a>,
}

/// The sentence that is being read.
#[derive(Default)]
struct Sentence<'a> {
    first_line: usize,
    words: Vec<Word<'a>>,
    marks: Vec<(Range<usize>, &'a str)>,
    /// What is left of the `text` comment, for as long as the words follow it.
    rest: Option<&'a str>,
    /// The number of the last word of a token such as French *du*, and what is left of its span.
    multiword: Option<(usize, Range<usize>)>,
    has_tree: bool,
}

pub(in crate::stored) fn read(text: &str) -> Result<Vec<(Document, Annotation)>, String> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        // A blank line ends a sentence, but editors lose and add them. The numbering is surer.
        if line.starts_with('#') || starts_sentence(line) {
            reader.end_sentence()?;
        }
        if reader.sentence.words.is_empty() {
            reader.sentence.first_line = number;
        }
        let outcome = match line.strip_prefix('#') {
            Some(comment) => reader.comment(comment),
            None if line.is_empty() => Ok(()),
            None => reader.word(line),
        };
        outcome.map_err(|cause| format!("line {number}: {cause}"))?;
    }
    reader.end_sentence()?;
    reader.end_document();
    Ok(reader.finished)
}

fn starts_sentence(line: &str) -> bool {
    let id = line.split_whitespace().next().unwrap_or_default();
    id == "1" || id.starts_with("1-") || id == "0.1"
}

impl<'a> Reader<'a> {
    fn comment(&mut self, comment: &'a str) -> Result<(), String> {
        let (key, value) = comment.split_once('=').unwrap_or((comment, ""));
        let (key, value) = (key.trim().trim_start_matches("meta::"), value.trim());
        let document = &mut self.builder.document;
        match key {
            "newdoc" | "newdoc id" => {
                self.end_document();
                self.builder.document.id = value.into();
            }
            "newpar" | "newpar id" if !document.text.is_empty() => document.text.push('\n'),
            _ if value.is_empty() => {}
            "text" => self.sentence.rest = Some(value),
            "title" => document.title = Some(value.into()),
            "url" | "sourceURL" => document.url = Some(value.into()),
            "date" => document.date = Some(value.parse().map_err(|error| format!("{error}"))?),
            // Corpora also put notes here, such as "unknown".
            "dateCreated" => document.date = value.parse().ok(),
            "global.Entity" => self.brackets.fields = Some(value),
            _ => {}
        }
        Ok(())
    }

    fn word(&mut self, line: &'a str) -> Result<(), String> {
        let fields: Vec<&str> = if line.contains('\t') {
            line.split('\t').map(str::trim).collect()
        } else {
            line.split_whitespace().collect()
        };
        let [id, form, lemma, pos, tag, _, head, relation, _, misc] = fields[..] else {
            return Err(format!("expected 10 columns, found {}", fields.len()));
        };
        let given = |field: &'a str| Some(field).filter(|&field| field != "_" && !field.is_empty());
        let attribute = |names: &[&str]| {
            let mut pairs = misc.split('|').filter_map(|pair| pair.split_once('='));
            Some(pairs.find(|(key, _)| names.iter().any(|name| key.eq_ignore_ascii_case(name)))?.1)
        };
        let number = |field: &str| {
            field.parse::<usize>().map_err(|_| format!("{field:?} is not the number of a word"))
        };
        let (at, space_after) =
            (self.sentence.words.len(), attribute(&["SpaceAfter"]) != Some("No"));
        if form.is_empty() {
            return Err("the word is empty".into());
        }
        if id.contains('.') {
            self.sentence.marks.extend(attribute(&["Entity"]).map(|mark| (at..at, mark)));
            return Ok(());
        }
        let (first, last) = id.split_once('-').map_or((id, None), |(a, b)| (a, Some(b)));
        if number(first)? != at + 1 {
            return Err(format!("expected word {}, found {id}", at + 1));
        }
        if let Some(last) = last {
            self.sentence.multiword = Some((number(last)?, self.write(form, space_after)));
            return Ok(());
        }
        let span = self.part_of_multiword(form).unwrap_or_else(|| self.write(form, space_after));
        self.sentence.has_tree |= given(head).is_some();
        self.sentence.marks.extend(attribute(&["Entity"]).map(|mark| (at..at + 1, mark)));
        self.sentence.words.push(Word {
            span,
            lemma: given(lemma),
            tag: given(tag),
            pos: Pos::from_name(pos),
            head: given(head).map(number).transpose()?.and_then(|head| head.checked_sub(1)),
            relation: given(relation).unwrap_or("dep"),
            entity: attribute(&["NER", "NE", "name"]),
        });
        Ok(())
    }

    /// Writes a token. The `text` comment says whether a space follows, or else `SpaceAfter` does.
    fn write(&mut self, form: &str, space_after: bool) -> Range<usize> {
        let span = self.builder.write(form);
        let rest = self.sentence.rest.and_then(|rest| rest.strip_prefix(form));
        if rest.map_or(space_after, |rest| rest.starts_with(char::is_whitespace)) {
            self.builder.write(" ");
        }
        self.sentence.rest = rest.map(str::trim_start);
        span
    }

    /// A word of a longer token gets its own letters where it has them, as in *do* and *n't*.
    /// Otherwise it shares the token, or what is left of it.
    fn part_of_multiword(&mut self, form: &str) -> Option<Range<usize>> {
        let (number, (last, rest)) =
            (self.sentence.words.len() + 1, self.sentence.multiword.as_mut()?);
        let (mut span, text) = (rest.clone(), &self.builder.document.text);
        if number < *last && form.len() < span.len() && text[span.clone()].starts_with(form) {
            span.end = span.start + form.len();
            rest.start = span.end;
        }
        (number <= *last).then_some(span)
    }

    fn end_sentence(&mut self) -> Result<(), String> {
        if self.sentence.words.is_empty() {
            return Ok(());
        }
        let Sentence { first_line, words, marks, has_tree, .. } = take(&mut self.sentence);
        if !has_tree {
            return Err(format!(
                "line {first_line}: the sentence has no heads; run a parser on it"
            ));
        }
        self.builder.end_sentence(words).map_err(|cause| format!("line {first_line}: {cause}"))?;
        self.brackets.add(&marks, &self.builder);
        Ok(())
    }

    fn end_document(&mut self) {
        if !self.builder.sentences.is_empty() {
            let chains = take(&mut self.brackets.chains).into_values();
            self.finished.push(take(&mut self.builder).finish(chains));
        }
    }
}
