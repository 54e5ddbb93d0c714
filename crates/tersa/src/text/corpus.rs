//! A set of documents as sentences and tokens.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lexicon::Class;
use super::outline::{Entry, Outline};
use super::pieces::{Piece, pieces};
use super::punctuation::{Marks, Punctuation};
use super::sentences::{Splitter, is_cased};
use super::vocabulary::{Token, Vocabulary};
use super::words::{collapse, count_words, words};
use super::{Language, Layout, structure};
use crate::{Block, BlockKind, Document, tuning};

/// Where a sentence is, and what it holds.
#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    /// The document's index in its corpus.
    pub document: usize,
    /// Byte offsets into the document's text.
    pub span: Range<usize>,
    /// Words, as the budget counts them.
    pub words: usize,
    pub opens_paragraph: bool,
    /// That of its block.
    pub kind: BlockKind,
    /// How many lists it is within.
    pub depth: u8,
    /// Whether it is the first sentence of a list item.
    pub opens_item: bool,
    pub marks: Marks,
    /// Every class that one of its tokens is in.
    pub classes: Class,
    tokens: Range<u32>,
    setting: u32,
    under: Option<u32>,
}

/// A block that sentences start in.
#[derive(Default)]
struct Setting {
    block: Block,
    /// For a row, the setting of its header.
    table: u32,
    speaker: Vec<Token>,
}

/// One document's share of a corpus.
pub(crate) struct Part<'a> {
    pub document: &'a Document,
    /// Indices into the corpus's sentences.
    pub sentences: Range<usize>,
    pub title: Vec<Token>,
    /// Whether the text uses both upper and lower case.
    pub cased: bool,
}

/// Documents in the caller's order, and all their sentences in that order.
pub(crate) struct Corpus<'a> {
    pub parts: Vec<Part<'a>>,
    pub sentences: Vec<Sentence>,
    tokens: Vec<Token>,
    /// The first is shared by all paragraphs of which nothing else is known.
    settings: Vec<Setting>,
}

impl<'a> Corpus<'a> {
    pub(super) fn new(
        documents: &'a [Document],
        language: Language,
        layout: Layout,
        vocabulary: &mut Vocabulary<'a>,
    ) -> Self {
        let bytes: usize = documents.iter().map(|document| document.text.len()).sum();
        let (sentences, tokens) = (Vec::with_capacity(bytes / 100), Vec::with_capacity(bytes / 5));
        let (parts, settings) = (Vec::with_capacity(documents.len()), vec![Setting::default()]);
        let mut corpus = Self { parts, sentences, tokens, settings };
        for document in documents {
            let (text, first) = (document.text.as_str(), corpus.sentences.len());
            let (cased, first_setting) = (is_cased(text), corpus.settings.len());
            let blocks = structure::blocks(document, cased);
            let pieces = pieces(document, &blocks, &Splitter { text, language, cased }, layout);
            let settings = corpus.keep(blocks, vocabulary);
            let (mut punctuation, mut opened) = (Punctuation::default(), first);
            for piece in pieces {
                if piece.opens_paragraph {
                    punctuation = Punctuation::default();
                }
                let (quoting, setting) =
                    (punctuation.in_quote(), piece.block.map_or(0, |at| settings[at]));
                corpus.add(text, piece, setting, &mut punctuation, vocabulary);
                match (quoting, punctuation.in_quote()) {
                    (false, true) => opened = corpus.len() - 1,
                    (true, false) if document.spans.is_none() => corpus.join_quotation(opened),
                    _ => {}
                }
            }
            let title = vocabulary.tokenize(document.title.as_deref().unwrap_or_default());
            corpus.parts.push(Part { document, sentences: first..corpus.len(), title, cased });
            if corpus.settings.len() > first_setting {
                corpus.outline(first);
            }
        }
        corpus
    }

    /// Keeps the blocks that say something, and gives the setting of each.
    fn keep(&mut self, blocks: Vec<Block>, vocabulary: &mut Vocabulary<'a>) -> Vec<u32> {
        let (mut speakers, mut table) = (FxHashMap::default(), 0);
        let keep = |block: Block| {
            if block == Block::new(block.span.clone(), BlockKind::Paragraph) {
                return 0;
            }
            let setting = self.settings.len() as u32;
            table = if block.kind == BlockKind::Header { setting } else { table };
            let speaker = block.speaker.clone().map(|name| {
                speakers
                    .entry(name)
                    .or_insert_with_key(|name| vocabulary.tokenize_label(name))
                    .clone()
            });
            self.settings.push(Setting { block, table, speaker: speaker.unwrap_or_default() });
            setting
        };
        blocks.into_iter().map(keep).collect()
    }

    /// Finds what each sentence from `first` on stands under.
    fn outline(&mut self, first: usize) {
        let mut outline = Outline::default();
        for index in first..self.len() {
            let (setting, ends_in_colon) =
                (self.sentences[index].setting, self.ends_in_colon(index));
            let Setting { ref block, table, .. } = self.settings[setting as usize];
            let opens_block =
                index == first || self.sentences[index - 1].setting != setting && !block.continues;
            let level = block.level.max(u8::from(block.kind == BlockKind::Item));
            let (kind, asks) = (block.kind, self.asks(index));
            let entry = Entry { kind, level, opens_block, ends_in_colon, asks, table };
            let sentence = &mut self.sentences[index];
            sentence.under = outline.add(index as u32, entry);
            sentence.depth = if kind == BlockKind::Heading { 0 } else { level };
            sentence.opens_item = opens_block && kind == BlockKind::Item;
        }
    }

    fn add(
        &mut self,
        text: &'a str,
        piece: Piece,
        setting: u32,
        punctuation: &mut Punctuation,
        vocabulary: &mut Vocabulary<'a>,
    ) {
        let Piece { span, opens_paragraph, .. } = piece;
        let sentence = &text[span.clone()];
        let (first, mut end, mut classes) = (self.tokens.len(), 0, Class::empty());
        for word in words(sentence) {
            let mut token = vocabulary.token(&sentence[word.clone()]);
            if sentence.as_bytes()[end..word.start] != *b" " {
                let breaks = punctuation.read(text, span.start + end..span.start + word.start);
                token.class.set(Class::AFTER_BREAK, breaks);
            }
            token.class.set(Class::QUOTED, punctuation.in_quote());
            classes |= token.class;
            self.tokens.push(token);
            end = word.end;
        }
        punctuation.read(text, span.start + end..span.end);
        self.sentences.push(Sentence {
            document: self.parts.len(),
            words: count_words(sentence),
            marks: punctuation.finish(),
            tokens: first as u32..self.tokens.len() as u32,
            span,
            opens_paragraph,
            kind: self.settings[setting as usize].block.kind,
            depth: 0,
            opens_item: false,
            classes,
            setting,
            under: None,
        });
    }

    /// Makes one sentence of a short quotation that the sentences from `first` on have just closed,
    /// since no part of it can stand alone.
    fn join_quotation(&mut self, first: usize) {
        let words: usize = self.sentences[first..].iter().map(|sentence| sentence.words).sum();
        if words > tuning::LONGEST_QUOTATION {
            return;
        }
        for part in self.sentences.split_off(first + 1) {
            let whole = &mut self.sentences[first];
            whole.words += part.words;
            (whole.span.end, whole.tokens.end) = (part.span.end, part.tokens.end);
            whole.classes |= part.classes;
            whole.marks = (whole.marks | part.marks) - Marks::OPEN_QUOTE;
        }
    }

    /// The number of sentences.
    pub fn len(&self) -> usize {
        self.sentences.len()
    }

    /// The tokens of a sentence.
    #[inline]
    pub fn tokens(&self, sentence: usize) -> &[Token] {
        let range = &self.sentences[sentence].tokens;
        &self.tokens[range.start as usize..range.end as usize]
    }

    /// The tokens of neighbouring sentences.
    pub fn tokens_of(&self, sentences: Range<usize>) -> &[Token] {
        match &self.sentences[sentences] {
            [] => &[],
            all @ [first, ..] => {
                &self.tokens[first.tokens.start as usize..all[all.len() - 1].tokens.end as usize]
            }
        }
    }

    pub fn all_tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The document that a sentence is in.
    pub fn part(&self, sentence: usize) -> &Part<'a> {
        &self.parts[self.sentences[sentence].document]
    }

    /// A sentence as its document has it.
    pub fn text(&self, sentence: usize) -> &'a str {
        &self.part(sentence).document.text[self.sentences[sentence].span.clone()]
    }

    /// Whether a sentence ends as one does that leads in to something.
    pub fn ends_in_colon(&self, sentence: usize) -> bool {
        self.text(sentence).trim_end_matches(['*', '_']).ends_with([':', '：'])
    }

    pub fn asks(&self, sentence: usize) -> bool {
        self.text(sentence).ends_with(['?', '？', '؟'])
    }

    /// Whether any document is more than plain paragraphs.
    pub fn has_structure(&self) -> bool {
        self.settings.len() > 1
    }

    /// The block that a sentence starts in. A plain paragraph's has no span.
    pub fn block(&self, sentence: usize) -> &Block {
        &self.settings[self.sentences[sentence].setting as usize].block
    }

    /// The name of whoever says a sentence.
    pub fn speaker(&self, sentence: usize) -> &[Token] {
        &self.settings[self.sentences[sentence].setting as usize].speaker
    }

    /// The cells of a row, each with the name of its column.
    pub fn cells(&self, row: usize) -> impl Iterator<Item = (Range<usize>, String)> {
        let Setting { block, table, .. } = &self.settings[self.sentences[row].setting as usize];
        let names = self.settings[*table as usize].block.cells.iter();
        let names = names.map(move |name| collapse(&self.part(row).document.text[name.clone()]));
        block.cells.iter().cloned().zip(names.chain(std::iter::repeat(String::new())))
    }

    /// The sentence that this one stands under, which comes before it.
    pub fn under(&self, sentence: usize) -> Option<usize> {
        self.sentences[sentence].under.map(|under| under as usize)
    }

    /// All that a sentence stands under, from the nearest.
    pub fn above(&self, sentence: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.under(sentence), |&under| self.under(under))
    }

    /// The headings among those.
    pub fn headings(&self, sentence: usize) -> impl Iterator<Item = usize> {
        self.above(sentence).filter(|&above| self.sentences[above].kind == BlockKind::Heading)
    }

    /// Whether a heading opens its document and is too long to be only the name of a subject. A
    /// question is none, and nor is the first of several headings that its writer marked alike.
    pub fn is_headline(&self, sentence: usize) -> bool {
        let (found, part) = (&self.sentences[sentence], self.part(sentence));
        let is_marked = || !part.document.blocks.is_empty() || found.span.start > 0;
        let heads_all = || self.above(part.sentences.end - 1).any(|above| above == sentence);
        found.kind == BlockKind::Heading
            && part.sentences.start == sentence
            && found.words > tuning::LONGEST_SUBJECT
            && !self.asks(sentence)
            && (!is_marked() || heads_all())
    }

    /// The sentences of each paragraph.
    pub fn paragraphs(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        let mut start = 0;
        self.sentences.chunk_by(|_, next| !next.opens_paragraph).map(move |paragraph| {
            start += paragraph.len();
            start - paragraph.len()..start
        })
    }

    /// Each document's place in time. Those without a date keep the place the caller gave them.
    pub fn chronology(&self) -> Vec<usize> {
        let date = |index: &usize| self.parts[*index].document.date;
        let slots: Vec<_> = (0..self.parts.len()).filter(|index| date(index).is_some()).collect();
        let mut by_date = slots.clone();
        by_date.sort_by_key(date);
        let mut places: Vec<_> = (0..self.parts.len()).collect();
        by_date.into_iter().zip(slots).for_each(|(document, slot)| places[document] = slot);
        places
    }

    /// The key that puts sentences in time and source order, with `opener` first.
    pub fn reading_order(&self, opener: Option<usize>) -> impl Fn(usize) -> (bool, usize, usize) {
        let places = self.chronology();
        move |at| (Some(at) != opener, places[self.sentences[at].document], at)
    }
}
