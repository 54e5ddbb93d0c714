//! Rebuilding a document's text, and its annotation, from the words in a file.

use std::ops::Range;

use tersa::Document;
use tersa::syntax::{Annotation, Chain, Mention, MentionKind, ParsedSentence, Pos, Token};

use super::labels;

#[derive(Default)]
pub(super) struct Builder {
    pub document: Document,
    pub sentences: Vec<ParsedSentence>,
}

/// A word as a file gives it.
pub(super) struct Word<'a> {
    pub span: Range<usize>,
    pub lemma: Option<&'a str>,
    pub tag: Option<&'a str>,
    pub pos: Option<Pos>,
    pub head: Option<usize>,
    pub relation: &'a str,
    /// Such as `B-PER`, `PERSON` or `O`.
    pub entity: Option<&'a str>,
}

impl Builder {
    /// Adds to the text, and gives the place.
    pub fn write(&mut self, text: &str) -> Range<usize> {
        let start = self.document.text.len();
        self.document.text.push_str(text);
        start..self.document.text.len()
    }

    /// Ends a sentence of words that have been written.
    pub fn end_sentence(&mut self, words: Vec<Word>) -> Result<(), String> {
        let mut tokens: Vec<Token> = Vec::with_capacity(words.len());
        for word in words {
            let written = &self.document.text[word.span.clone()];
            let lowercase = written.to_lowercase();
            let pos = word.pos.unwrap_or_else(|| labels::pos(word.tag.unwrap_or_default()));
            let form = if pos == Pos::ProperNoun { written } else { &lowercase };
            let lemma = word.lemma.unwrap_or(form);
            let (entity, begins) = word.entity.map_or((None, false), labels::entity);
            let follows = tokens.last().is_some_and(|last| last.entity == entity);
            tokens.push(Token {
                start: word.span.start,
                end: word.span.end,
                lemma: lemma.into(),
                tag: word.tag.unwrap_or(pos.name()).into(),
                pos,
                head: word.head,
                relation: labels::relation(word.relation, &lowercase).into(),
                entity,
                starts_entity: entity.is_some() && (begins || !follows),
            });
        }
        let loose_marks: Vec<usize> = (0..tokens.len())
            .filter(|&at| tokens[at].head.is_none() && tokens[at].pos == Pos::Punctuation)
            .collect();
        crate::keep_one_root(&mut tokens);
        // Stanford's dependencies leave punctuation out of the tree.
        for at in loose_marks {
            if tokens[at].head.is_some() {
                tokens[at].relation = "punct".into();
            }
        }
        self.sentences.push(ParsedSentence::new(tokens).map_err(|error| error.to_string())?);
        self.document.text.truncate(self.document.text.trim_end().len());
        self.write("\n");
        Ok(())
    }

    /// A mention of these tokens, if the document has them.
    pub fn mention(
        &self,
        sentence: usize,
        mut tokens: Range<usize>,
        head: Option<usize>,
    ) -> Option<Mention> {
        let parsed = self.sentences.get(sentence)?;
        if let [_, .., last] = parsed.get(tokens.clone()).filter(|tokens| !tokens.is_empty())?
            && last.tag == "POS"
        {
            tokens.end -= 1;
        }
        let head = head.filter(|head| tokens.contains(head));
        let head = head.unwrap_or_else(|| parsed.head_of(tokens.clone()));
        let kind = match parsed[head].pos {
            Pos::Pronoun | Pos::Determiner => MentionKind::Pronoun,
            Pos::ProperNoun => MentionKind::Name,
            _ => MentionKind::Description,
        };
        Some(Mention { sentence, tokens, head, kind, substitutable: false })
    }

    pub fn finish(mut self, chains: impl Iterator<Item = Links>) -> (Document, Annotation) {
        let span = |sentence: &ParsedSentence| sentence.span(0..sentence.len());
        self.document.spans = Some(self.sentences.iter().map(span).collect());
        let mut chains: Vec<Chain> = chains
            .filter_map(|mut links| {
                links.sort_by_key(|(mention, _)| crate::coreference::place(mention));
                let representative = links.iter().position(|&(_, represents)| represents);
                chain(links.into_iter().map(|(mention, _)| mention).collect(), representative)
            })
            .collect();
        chains.sort_by_key(|chain| crate::coreference::place(&chain.mentions[0]));
        (self.document, Annotation { sentences: self.sentences, chains })
    }
}

/// The mentions of a chain, each with whether the file says that it is the representative.
pub(super) type Links = Vec<(Mention, bool)>;

/// The chain of these mentions, if there are enough. Without its own representative it is stood
/// for by its first name, or else its first description, and no pronoun may be replaced.
pub(super) fn chain(mut mentions: Vec<Mention>, representative: Option<usize>) -> Option<Chain> {
    let representative = representative.unwrap_or_else(|| {
        mentions.iter_mut().for_each(|mention| mention.substitutable = false);
        let first = |kind| mentions.iter().position(|mention| mention.kind == kind);
        first(MentionKind::Name).or_else(|| first(MentionKind::Description)).unwrap_or(0)
    });
    (mentions.len() > 1).then_some(Chain { mentions, representative })
}
