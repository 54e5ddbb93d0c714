//! Finding the phrases of a sentence that may refer to something.

use std::collections::HashSet;
use std::ops::Range;

use tersa::syntax::{EntityKind, Mention, MentionKind, ParsedSentence, Pos};

use super::words::{Class, is_speech};

/// No more words than this before its noun belong to a description.
const MOST_MODIFIERS: usize = 8;

/// A mention, with what the rules need to know of it.
pub(super) struct Phrase {
    pub mention: Mention,
    pub class: Class,
    /// Its words in lower case, without dots and without a determiner or possessor in front.
    pub words: Vec<String>,
    /// Whether it lies between quotation marks.
    pub is_quoted: bool,
}

/// The phrases of a sentence, in the order of their heads. `is_quoted` says whether a quotation is
/// open, before the sentence and after it.
pub(super) fn find(
    text: &str,
    number: usize,
    sentence: &ParsedSentence,
    proper_nouns: &HashSet<&str>,
    is_quoted: &mut bool,
) -> Vec<Phrase> {
    let mut names = names(text, sentence, proper_nouns).into_iter().peekable();
    let mut phrases = Vec::new();
    for (at, token) in sentence.iter().enumerate() {
        match token.text(text) {
            "“" | "``" => *is_quoted = true,
            "”" | "''" => *is_quoted = false,
            "\"" => *is_quoted = !*is_quoted,
            _ => {}
        }
        while names.next_if(|name| name.end <= at).is_some() {}
        let (kind, tokens, class) = if let Some(name) = names.peek().filter(|name| name.start <= at)
        {
            if at != name.start {
                continue;
            }
            // *The President* and *Professor* are written like names, and are not.
            let title = Class::of_noun(&token.text(text).to_lowercase())
                .filter(|_| name.len() == 1 && token.entity.is_none());
            match title {
                Some(_) if is_modifier(sentence, at) => continue,
                Some(class) => (MentionKind::Description, description(sentence, at), class),
                None => {
                    (MentionKind::Name, name.clone(), class_of_name(text, sentence, name.clone()))
                }
            }
        } else if token.pos == Pos::Pronoun
            && let Some(class) = Class::of_pronoun(&token.text(text).to_lowercase())
        {
            (MentionKind::Pronoun, at..at + 1, class)
        } else if token.pos == Pos::Noun && !is_modifier(sentence, at) && token.entity.is_none() {
            (MentionKind::Description, description(sentence, at), class_of_noun(sentence, at))
        } else {
            continue;
        };
        let head = sentence.head_of(tokens.clone());
        let words = (sentence[tokens.clone()].iter())
            .skip_while(|token| token.pos == Pos::Determiner || token.tag == "PRP$")
            .filter(|token| token.pos != Pos::Punctuation)
            .map(|token| token.text(text).to_lowercase().replace('.', ""))
            .collect();
        let mention = Mention { sentence: number, tokens, head, kind, substitutable: false };
        phrases.push(Phrase { mention, class, words, is_quoted: *is_quoted });
    }
    phrases
}

/// A noun with the words of its phrase that come before it.
fn description(sentence: &ParsedSentence, noun: usize) -> Range<usize> {
    let start = sentence.subtree(noun).start.max(noun.saturating_sub(MOST_MODIFIERS));
    (start..noun).find(|&at| sentence[at].pos != Pos::Punctuation).unwrap_or(noun)..noun + 1
}

pub(super) fn is_modifier(sentence: &ParsedSentence, token: usize) -> bool {
    matches!(sentence[token].relation.as_str(), "compound" | "amod" | "nmod")
}

/// Named entities, and runs of proper nouns that the recognizer passed over, from left to right.
fn names(text: &str, sentence: &ParsedSentence, proper_nouns: &HashSet<&str>) -> Vec<Range<usize>> {
    let mut names = Vec::new();
    for entity in sentence.entities() {
        let mut tokens = entity.tokens;
        while tokens.len() > 1
            && (sentence[tokens.end - 1].tag == "POS"
                || sentence[tokens.end - 1].pos == Pos::Punctuation)
        {
            tokens.end -= 1;
        }
        let head = &sentence[sentence.head_of(tokens.clone())];
        let is_name = match entity.kind {
            EntityKind::Group => head.tag == "NNPS",
            EntityKind::Date
            | EntityKind::Time
            | EntityKind::Money
            | EntityKind::Percent
            | EntityKind::Quantity
            | EntityKind::Ordinal
            | EntityKind::Cardinal => false,
            _ => {
                matches!(head.pos, Pos::ProperNoun | Pos::Noun)
                    || tokens.len() > 1
                    || proper_nouns.contains(head.text(text))
            }
        };
        names.extend(is_name.then_some(tokens));
    }
    // The tagger often takes a surname at the start of a sentence for a common word.
    let is_known = |at: usize| {
        sentence[at].relation.starts_with("nsubj") && proper_nouns.contains(sentence[at].text(text))
    };
    let is_loose = |at: usize| {
        sentence[at].entity.is_none() && (sentence[at].pos == Pos::ProperNoun || is_known(at))
    };
    for head in (0..sentence.len()).filter(|&at| is_loose(at) && !is_modifier(sentence, at)) {
        let before = (0..head).rev().take_while(|&at| is_loose(at) && is_modifier(sentence, at));
        names.push(before.last().unwrap_or(head)..head + 1);
    }
    // A name has a capital, or else the whole sentence lacks them.
    let has_capital =
        |tokens: Range<usize>| text[sentence.span(tokens)].contains(char::is_uppercase);
    if !names.is_empty() && has_capital(0..sentence.len()) {
        names.retain(|name| has_capital(name.clone()));
    }
    names.sort_by_key(|name| name.start);
    names
}

fn class_of_name(text: &str, sentence: &ParsedSentence, name: Range<usize>) -> Class {
    let head = sentence.head_of(name.clone());
    let noun = |at: usize| Class::of_noun(&sentence[at].text(text).to_lowercase());
    // A title stands first in the name, or just before it.
    let titles = [name.start.checked_sub(1), Some(name.start).filter(|_| name.len() > 1)];
    let mut titles = titles.into_iter().flatten().filter(|&at| is_modifier(sentence, at));
    let title = titles.find_map(noun).filter(|class| class.is_person());
    let given = (name.len() > 1).then(|| sentence[name.start].text(text).to_lowercase());
    let given = given.map_or(Class::Person, |given| Class::of_given_name(&given));
    match (sentence[head].entity, title) {
        (Some(EntityKind::Person), None | Some(Class::Person)) => given,
        (Some(EntityKind::Person) | None, Some(class)) => class,
        (_, Some(class)) if name.len() == 1 => class,

        (Some(EntityKind::Organization), _) => Class::Body,
        _ if sentence[head].tag == "NNPS" && sentence[head].entity != Some(EntityKind::Polity) => {
            Class::They
        }
        (None, _) => noun(head).unwrap_or(Class::Unknown),
        _ => Class::It,
    }
}

fn class_of_noun(sentence: &ParsedSentence, noun: usize) -> Class {
    let token = &sentence[noun];
    let speaks = token.relation == "nsubj"
        && token.head.is_some_and(|verb| is_speech(&sentence[verb].lemma));
    match Class::of_noun(&token.lemma) {
        _ if token.tag == "NNS" => Class::They,
        Some(class) => class,
        None if speaks => Class::Unknown,
        None => Class::It,
    }
}
