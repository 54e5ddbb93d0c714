//! The features of Klassen (2011), section 2.3: lemmas joined with what the annotator says of them.

use rustc_hash::FxHashMap;

use super::TermKind;
use crate::syntax::{Annotation, EntityKind, MentionKind, ParsedSentence, Pos, Token};

/// A pronoun stands for at most this many words, those that end at the head of its reference.
const LONGEST_REFERENCE: usize = 4;

/// Calls `emit` with the index of the sentence and the text of each term, in text order.
pub(super) fn for_each(annotation: &Annotation, kind: TermKind, mut emit: impl FnMut(usize, &str)) {
    let references = references(annotation);
    let mut term = String::new();
    for (place, sentence) in annotation.sentences.iter().enumerate() {
        let mut emit = |parts: &[&str]| {
            term.clear();
            parts.iter().for_each(|part| term.extend([part, "_"]));
            emit(place, &term[..term.len() - 1]);
        };
        // "Co-references are resolved and output as the original reference."
        let resolved = |at: usize| {
            references.get(&(place, at)).copied().unwrap_or(std::slice::from_ref(&sentence[at]))
        };
        for at in 0..sentence.len() {
            for word in resolved(at) {
                if kind == TermKind::Tagged
                    && (class(word).is_some() || word.pos == Pos::Adposition)
                {
                    let has_tag = !matches!(word.tag.as_str(), "" | "_");
                    emit(&[&word.lemma, if has_tag { &word.tag } else { word.pos.name() }]);
                }
                if let Some(entity) = word.entity.and_then(entity_type).filter(|_| is_telling(word))
                {
                    emit(&[&word.lemma, entity]);
                }
            }
            if kind == TermKind::Dependencies
                && let Some((head, relation)) = governor(sentence, at)
                && let (Some(head), Some(word)) = (resolved(head).last(), resolved(at).last())
                && let (Some(head_class), Some(word_class)) = (class(head), class(word))
            {
                emit(&[&head.lemma, head_class, &relation, &word.lemma, word_class]);
            }
        }
    }
}

/// For each pronoun that has a reference, by sentence and token, that reference up to its head.
fn references(annotation: &Annotation) -> FxHashMap<(usize, usize), &[Token]> {
    let pronouns =
        annotation.mentions().filter(|(_, mention)| mention.kind == MentionKind::Pronoun);
    let resolved = pronouns.filter_map(|(chain, pronoun)| {
        let original = chain.representative();
        // Universal Dependencies hang a name from its first word.
        let end = if original.kind == MentionKind::Name {
            original.tokens.end
        } else {
            original.head + 1
        };
        let start = original.tokens.start.max(end.saturating_sub(LONGEST_REFERENCE));
        Some((
            (pronoun.sentence, pronoun.head),
            annotation.sentences[original.sentence].get(start..end)?,
        ))
    });
    resolved.collect()
}

/// The word that a token depends on, and how. A preposition becomes part of the relation, as in
/// Stanford's collapsed dependencies: "sank in the harbour" gives `prep_in`.
fn governor(sentence: &ParsedSentence, at: usize) -> Option<(usize, String)> {
    let (token, head) = (&sentence[at], sentence[at].head?);
    let collapsed =
        |preposition: usize| format!("prep_{}", sentence[preposition].lemma.to_lowercase());
    Some(match (token.relation.as_str(), sentence.child(at, "case")) {
        ("pobj", _) => (sentence[head].head?, collapsed(head)),
        ("obl" | "nmod", Some(case)) => (head, collapsed(case)),
        (relation, _) => (head, relation.into()),
    })
}

/// The three classes of word that the paper keeps.
fn class(token: &Token) -> Option<&'static str> {
    match token.pos {
        Pos::Noun | Pos::ProperNoun => Some("NOUN"),
        Pos::Verb => Some("VERB"),
        Pos::Adjective => Some("ADJ"),
        _ => None,
    }
}

/// "the" in "the United Nations" says nothing of the topic.
fn is_telling(token: &Token) -> bool {
    class(token).is_some() || matches!(token.pos, Pos::Numeral | Pos::Symbol | Pos::Other)
}

/// CoreNLP's name for a kind of entity, if the paper uses it.
fn entity_type(kind: EntityKind) -> Option<&'static str> {
    use EntityKind::*;
    match kind {
        Person => Some("PERSON"),
        Organization => Some("ORGANIZATION"),
        Polity | Location | Facility => Some("LOCATION"),
        Date => Some("DATE"),
        Time => Some("TIME"),
        Money => Some("MONEY"),
        Group | Product | Event | Work | Law | Language | Miscellaneous => Some("MISC"),
        Percent | Quantity | Ordinal | Cardinal => None,
    }
}
