//! English coreference by rules over the tree, the most precise first.

mod clusters;
mod descriptions;
mod mentions;
mod names;
mod pronouns;
mod words;

use std::cmp::Reverse;

use tersa::syntax::{Chain, Mention, MentionKind, ParsedSentence, Pos, Token};

use self::clusters::Clusters;
use self::mentions::Phrase;

/// The chains in some sentences of `text`, which are in text order.
pub(crate) fn resolve(text: &str, sentences: &[ParsedSentence]) -> Vec<Chain> {
    let passage = Passage::new(text, sentences);
    let mut clusters = Clusters::new(passage.phrases.iter().map(|phrase| phrase.class).collect());
    names::link(&passage, &mut clusters);
    descriptions::link_appositives(&passage, &mut clusters);
    descriptions::link_repetitions(&passage, &mut clusters);
    let is_sure = pronouns::link(&passage, &mut clusters);
    let mut chains: Vec<Chain> =
        clusters.into_groups().map(|group| passage.chain(group, &is_sure)).collect();
    chains.sort_by_key(|chain| place(&chain.mentions[0]));
    chains
}

/// A key that sorts mentions into text order.
pub(crate) fn place(mention: &Mention) -> (usize, usize, usize) {
    (mention.sentence, mention.tokens.start, mention.tokens.end)
}

/// The sentences, and the phrases in them that may refer to something.
struct Passage<'a> {
    text: &'a str,
    sentences: &'a [ParsedSentence],
    /// For each sentence, the first of those that lead up to it with no words left out.
    run_starts: Vec<usize>,
    /// In the order of their heads.
    phrases: Vec<Phrase>,
}

impl<'a> Passage<'a> {
    fn new(text: &'a str, sentences: &'a [ParsedSentence]) -> Self {
        let (mut run_starts, mut phrases) = (Vec::new(), Vec::new());
        let (mut run_start, mut is_quoted, mut end) = (0, false, 0);
        let tokens = sentences.iter().flat_map(|sentence| sentence.iter());
        let proper_nouns = tokens
            .filter(|token| token.pos == Pos::ProperNoun)
            .map(|token| token.text(text))
            .collect();
        for (number, sentence) in sentences.iter().enumerate() {
            if let (Some(first), Some(last)) = (sentence.first(), sentence.last()) {
                let gap =
                    text.get(end..first.start).filter(|gap| !gap.contains(char::is_alphabetic));
                if gap.is_none() {
                    run_start = number;
                }
                // A quotation that runs on opens again with each paragraph.
                is_quoted &= gap.is_some_and(|gap| gap.matches('\n').count() < 2);
                end = last.end;
            }
            run_starts.push(run_start);
            phrases.extend(mentions::find(text, number, sentence, &proper_nouns, &mut is_quoted));
        }
        Self { text, sentences, run_starts, phrases }
    }

    fn of_kind(&self, kind: MentionKind) -> impl Iterator<Item = (usize, &Phrase)> {
        self.phrases.iter().enumerate().filter(move |(_, phrase)| phrase.mention.kind == kind)
    }

    fn sentence(&self, phrase: usize) -> &'a ParsedSentence {
        &self.sentences[self.phrases[phrase].mention.sentence]
    }

    fn head(&self, phrase: usize) -> &'a Token {
        &self.sentence(phrase)[self.phrases[phrase].mention.head]
    }

    fn is_subject(&self, phrase: usize) -> bool {
        self.head(phrase).relation.starts_with("nsubj")
    }

    fn text(&self, phrase: usize) -> &'a str {
        &self.text[self.sentence(phrase).span(self.phrases[phrase].mention.tokens.clone())]
    }

    /// The phrase whose head is this token.
    fn phrase_at(&self, sentence: usize, token: usize) -> Option<usize> {
        let key = |phrase: &Phrase| (phrase.mention.sentence, phrase.mention.head);
        self.phrases.binary_search_by_key(&(sentence, token), key).ok()
    }

    fn chain(&self, mut group: Vec<usize>, is_sure: &[bool]) -> Chain {
        group.sort_by_key(|&phrase| place(&self.phrases[phrase].mention));
        let fullness = |&at: &usize| match &self.phrases[group[at]] {
            name if name.mention.kind == MentionKind::Name => {
                (2, name.words.len().min(2), Reverse(at))
            }
            other => (usize::from(other.mention.kind == MentionKind::Description), 0, Reverse(at)),
        };
        let representative = (0..group.len()).max_by_key(fullness).unwrap_or(0);
        let is_named = self.phrases[group[representative]].mention.kind == MentionKind::Name;
        let mention = |&number: &usize| {
            let phrase = &self.phrases[number];
            // A quotation keeps its words, and *himself* has no name to take its place.
            let is_free = !phrase.is_quoted && !self.text(number).ends_with("self");
            Mention {
                substitutable: is_named && is_sure[number] && is_free,
                ..phrase.mention.clone()
            }
        };
        Chain { mentions: group.iter().map(mention).collect(), representative }
    }
}
