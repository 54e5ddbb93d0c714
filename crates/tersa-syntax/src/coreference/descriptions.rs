//! Linking descriptions: to the name that they stand beside, and to their own repetitions.

use std::collections::HashMap;

use tersa::syntax::MentionKind;

use super::words::{Class, is_idiomatic};
use super::{Clusters, Passage};

/// A bare *the X* goes back to an *X* at most this many sentences before it.
const REACH: usize = 3;

/// *Ada Okafor, the mayor*, and *the mayor, Ada Okafor*.
pub(super) fn link_appositives(passage: &Passage, clusters: &mut Clusters) {
    for (second, phrase) in passage.phrases.iter().enumerate() {
        let (sentence, head) = (passage.sentence(second), passage.head(second));
        let Some(anchor) = head.head.filter(|_| head.relation == "appos") else { continue };
        let Some(first) = passage.phrase_at(phrase.mention.sentence, anchor) else { continue };
        // The parser also takes the items of a list for appositives.
        let is_list = sentence.child(phrase.mention.head, "conj").is_some()
            || sentence.child(phrase.mention.head, "appos").is_some();
        let (name, description) = match (passage.phrases[first].mention.kind, phrase.mention.kind) {
            (MentionKind::Name, MentionKind::Description) => (first, second),
            (MentionKind::Description, MentionKind::Name) => (second, first),
            _ => continue,
        };
        let (named, described) = (clusters.class(name), clusters.class(description));
        let between =
            sentence.get(passage.phrases[first].mention.tokens.end..phrase.mention.tokens.start);
        let is_close = between.is_some_and(|between| between.iter().all(|token| token.tag == ","));
        let opener = &sentence[passage.phrases[description].mention.tokens.start];
        let is_specific =
            matches!(opener.lemma.as_str(), "a" | "an" | "the") || opener.tag == "PRP$";
        if named.is_person() && described.is_person() {
            clusters.link(name, description);
        } else if is_close && is_specific && !is_list {
            match (named, described) {
                // Our list of nouns for people is short, and a name is better evidence.
                (_, Class::It) if named.is_person() && name == first => {
                    clusters.join(name, description, named)
                }
                // So is a noun for a person, against the recognizer's guess.
                (Class::It | Class::Body, _)
                    if described.is_person()
                        && name == first
                        && passage.head(name).relation.starts_with("nsubj") =>
                {
                    clusters.join(name, description, described)
                }
                _ => clusters.link(name, description),
            }
        }
    }
}

/// *A cargo ferry*, and then *the cargo ferry* or soon after *the ferry*.
pub(super) fn link_repetitions(passage: &Passage, clusters: &mut Clusters) {
    let mut latest: HashMap<&[String], usize> = HashMap::new();
    for (number, phrase) in passage.of_kind(MentionKind::Description) {
        let (sentence, mention) = (passage.sentence(number), &phrase.mention);
        let Some(noun) = phrase.words.last().map(std::slice::from_ref) else { continue };
        let opener = sentence[mention.tokens.start].lemma.as_str();
        let is_definite = matches!(opener, "the" | "this" | "that" | "these" | "those");
        // *The end of the road* is not just any earlier end.
        let is_restricted = sentence
            .children(mention.head)
            .iter()
            .any(|&child| matches!(sentence[child].relation.as_str(), "prep" | "relcl" | "acl"));
        if is_definite
            && !is_restricted
            && !is_idiomatic(&sentence[mention.head].lemma)
            && let Some(&earlier) = latest.get(&phrase.words[..])
        {
            let distance = mention.sentence - passage.phrases[earlier].mention.sentence;
            let is_established = clusters.size(earlier) > 1 || phrase.words.len() > 1;
            if distance <= REACH || is_established && passage.phrases[earlier].words == phrase.words
            {
                clusters.link(earlier, number);
            }
        }
        // A bare noun speaks of a kind, and not of a thing to go back to.
        if mention.tokens.len() > phrase.words.len()
            && !matches!(opener, "no" | "any" | "every" | "each")
        {
            latest.insert(&phrase.words, number);
            latest.insert(noun, number);
        }
    }
}
