//! Linking a pronoun to the most salient phrase before it that agrees with it.
//!
//! The weights of grammatical roles, and their halving with each sentence, follow Lappin and Leass
//! (1994) in outline.

use tersa::syntax::{MentionKind, ParsedSentence, Pos};

use super::mentions::is_modifier;
use super::words::{Class, may_name_an_agent};
use super::{Clusters, Passage};

/// How many sentences back an antecedent may be.
const REACH: usize = 3;
/// How many phrases back it may be, which bounds the work in endless sentences.
const MOST_CANDIDATES: usize = 60;
/// How many times as salient as any other the winner must be, for *it* or *they* to be linked.
const LEAD_TO_LINK: f32 = 1.3;
/// The same, for a link to be sure.
const LEAD_TO_BE_SURE: f32 = 1.5;

/// Links the pronouns, and says of each phrase whether it is a pronoun whose link is sure.
pub(super) fn link(passage: &Passage, clusters: &mut Clusters) -> Vec<bool> {
    let mut is_sure = vec![false; passage.phrases.len()];
    for (pronoun, phrase) in passage.of_kind(MentionKind::Pronoun) {
        let is_emphatic = matches!(passage.head(pronoun).relation.as_str(), "appos" | "npadvmod");
        if is_emphatic
            || phrase.words == ["it"] && is_empty_it(passage.sentence(pronoun), phrase.mention.head)
        {
            continue;
        }
        let ranking = rank(passage, clusters, pronoun);
        let Some(best) = ranking.first() else { continue };
        let lead = ranking.get(1).map_or(f32::INFINITY, |second| best.salience / second.salience);
        let antecedent = &passage.phrases[best.phrase];
        if !phrase.class.is_person()
            && (lead < LEAD_TO_LINK || !is_evident(passage, pronoun, best.phrase))
        {
            continue;
        }
        let is_grounded = antecedent.mention.kind != MentionKind::Pronoun || is_sure[best.phrase];
        // *Him* is too often someone other than the one in focus.
        let is_object = !passage.is_subject(pronoun) && passage.head(pronoun).relation != "poss";
        is_sure[pronoun] = phrase.class.is_person()
            && clusters.class(best.phrase).is_person()
            && lead >= LEAD_TO_BE_SURE
            && is_grounded
            && !is_object
            && !commands_its_name(passage, clusters, pronoun, best.phrase)
            && is_undisputed(passage, clusters, pronoun, best.phrase);
        clusters.link(best.phrase, pronoun);
    }
    is_sure
}

/// Nearly anything can be *it* or *they*, so these are linked only to a subject or to their like.
fn is_evident(passage: &Passage, pronoun: usize, antecedent: usize) -> bool {
    let (own, other) = (&passage.phrases[pronoun], &passage.phrases[antecedent]);
    let distance = own.mention.sentence - other.mention.sentence;
    let is_prominent = passage.is_subject(antecedent) || other.mention.kind == MentionKind::Pronoun;
    match own.class {
        Class::It if passage.is_subject(pronoun) => passage.is_subject(antecedent) && distance <= 1,
        Class::It => is_prominent && distance == 0 && own.words != ["it"],
        _ => is_prominent && distance <= 1,
    }
}

/// Whether the referent is the last subject before the pronoun that could be a person, with no one
/// else ahead of it in its sentence. Any name could be a person, since the recognizer often takes
/// people for places and companies.
fn is_undisputed(
    passage: &Passage,
    clusters: &Clusters,
    pronoun: usize,
    antecedent: usize,
) -> bool {
    let own = &passage.phrases[pronoun];
    let is_referent = |phrase| clusters.id(phrase) == clusters.id(antecedent);
    let could_be_meant =
        |phrase: usize| match (clusters.class(phrase), passage.phrases[phrase].mention.kind) {
            (Class::It | Class::Body, MentionKind::Name) => {
                passage.is_subject(phrase) && passage.phrases[phrase].mention.tokens.len() <= 2
            }
            (Class::It, _) => {
                passage.is_subject(phrase) && may_name_an_agent(&passage.head(phrase).lemma)
            }
            (class, _) => class.meet(own.class).is_some(),
        };
    let earliest = own.mention.sentence.saturating_sub(REACH);
    let before = (0..pronoun).rev().take(MOST_CANDIDATES);
    let mut before =
        before.take_while(|&phrase| passage.phrases[phrase].mention.sentence >= earliest);
    let mut has_rival = false;
    while let Some(phrase) = before.next() {
        let sentence = passage.phrases[phrase].mention.sentence;
        if !is_referent(phrase) && could_be_meant(phrase) {
            if passage.is_subject(phrase) {
                return false;
            }
            has_rival = true;
        } else if is_referent(phrase) && passage.is_subject(phrase) {
            if sentence == own.mention.sentence {
                return !has_rival;
            }
            let mut ahead =
                before.take_while(|&other| passage.phrases[other].mention.sentence == sentence);
            let is_led = ahead.any(|other| {
                !is_referent(other) && clusters.class(other).is_person() && could_be_meant(other)
            });
            // Past another person, only a subject keeps to the subject.
            return !is_led && (!has_rival || passage.is_subject(pronoun));
        }
    }
    !has_rival
}

/// Whether the referent is named later in the pronoun's own clause. In *he met Lee*, he is not Lee.
fn commands_its_name(
    passage: &Passage,
    clusters: &Clusters,
    pronoun: usize,
    antecedent: usize,
) -> bool {
    let Some(verb) = passage.head(pronoun).head else { return false };
    let end =
        (passage.phrases[pronoun].mention.sentence, passage.sentence(pronoun).subtree(verb).end);
    let later = passage.phrases.iter().enumerate().skip(pronoun + 1).take(MOST_CANDIDATES);
    later.take_while(|(_, phrase)| (phrase.mention.sentence, phrase.mention.head) < end).any(
        |(number, phrase)| {
            phrase.mention.kind == MentionKind::Name
                && clusters.id(number) == clusters.id(antecedent)
        },
    )
}

/// A cluster that a pronoun may refer to, by its most salient phrase.
struct Candidate {
    phrase: usize,
    salience: f32,
}

fn rank(passage: &Passage, clusters: &Clusters, pronoun: usize) -> Vec<Candidate> {
    let own = &passage.phrases[pronoun];
    let (sentence, token) = (passage.sentence(pronoun), own.mention.head);
    let word = passage.text(pronoun).to_lowercase();
    let is_reflexive = word.ends_with("self") || word.ends_with("selves");
    let is_possessive = sentence[token].relation == "poss";
    let subject =
        subject_beside(sentence, token).and_then(|at| passage.phrase_at(own.mention.sentence, at));
    let earliest =
        own.mention.sentence.saturating_sub(REACH).max(passage.run_starts[own.mention.sentence]);

    let mut candidates: Vec<(Candidate, f32)> = Vec::new();
    for number in (0..pronoun).rev().take(MOST_CANDIDATES) {
        let (phrase, class) = (&passage.phrases[number], clusters.class(number));
        if phrase.mention.sentence < earliest {
            break;
        }
        let is_subject = subject.is_some_and(|subject| clusters.id(subject) == clusters.id(number));
        let is_near = phrase.mention.sentence == own.mention.sentence;
        // In *Ada saw her* and *a picture of it*, the pronoun is something else.
        let is_barred = is_subject && !is_reflexive && !is_possessive
            || is_near && is_inside(sentence, token, phrase.mention.head);
        if class.meet(own.class).is_none() || is_barred {
            continue;
        }
        let mut weight = role_weight(passage.sentence(number), phrase.mention.head);
        weight /= (1 << (own.mention.sentence - phrase.mention.sentence)) as f32;
        if is_subject {
            weight *= 2.0;
        }
        if class == Class::Unknown || class == Class::Body && own.class == Class::They {
            weight *= 0.5;
        }
        // Those who are quoted do not call themselves he or she.
        if own.is_quoted && !phrase.is_quoted {
            weight *= 0.5;
        }
        match candidates.iter_mut().find(|(c, _)| clusters.id(c.phrase) == clusters.id(number)) {
            Some((candidate, greatest)) => {
                candidate.salience += weight;
                if weight > *greatest {
                    (candidate.phrase, *greatest) = (number, weight);
                }
            }
            None => candidates.push((Candidate { phrase: number, salience: weight }, weight)),
        }
    }
    let mut ranking: Vec<Candidate> =
        candidates.into_iter().map(|(candidate, _)| candidate).collect();
    ranking.sort_by(|a, b| b.salience.total_cmp(&a.salience));
    ranking
}

fn role_weight(sentence: &ParsedSentence, token: usize) -> f32 {
    let head = sentence[token].head.map(|head| &sentence[head]);
    let in_main_clause = head.is_none_or(|head| head.head.is_none());
    match sentence[token].relation.as_str() {
        "nsubj" | "nsubjpass" if in_main_clause => 4.0,
        "nsubj" | "nsubjpass" => 3.0,
        "dobj" | "dative" | "attr" | "ROOT" | "poss" => 1.5,
        _ if is_modifier(sentence, token) => 0.2,
        _ => 0.8,
    }
}

/// The subject of the clause in which `token` is some other part.
fn subject_beside(sentence: &ParsedSentence, token: usize) -> Option<usize> {
    let is_verb = |&at: &usize| matches!(sentence[at].pos, Pos::Verb | Pos::Auxiliary);
    for verb in sentence.ancestors(token).filter(is_verb) {
        let subject = sentence.child(verb, "nsubj").or_else(|| sentence.child(verb, "nsubjpass"));
        if let Some(subject) = subject {
            return Some(subject).filter(|&subject| !sentence.subtree(subject).contains(&token));
        }
        // These clauses borrow the subject of the one above.
        if !matches!(sentence[verb].relation.as_str(), "xcomp" | "conj" | "advcl" | "pcomp") {
            break;
        }
    }
    None
}

/// Whether `token` is a part of the phrase of `noun`, and not of a clause within that.
fn is_inside(sentence: &ParsedSentence, token: usize, noun: usize) -> bool {
    let in_phrase = |&at: &usize| !matches!(sentence[at].pos, Pos::Verb | Pos::Auxiliary);
    let is_joined = |at: usize| sentence[at].relation == "conj";
    let mut above = std::iter::once(token).chain(sentence.ancestors(token)).take_while(in_phrase);
    above.find(|&at| at == noun || is_joined(at)) == Some(noun)
}

/// Whether *it* stands for nothing, as in *it is hard to say* and *it seems that*.
fn is_empty_it(sentence: &ParsedSentence, it: usize) -> bool {
    let Some(verb) = sentence[it].head else { return true };
    let has_clause = |head: usize| {
        sentence.children(head).iter().any(|&child| {
            child > head && matches!(sentence[child].relation.as_str(), "ccomp" | "xcomp")
                || sentence[child].relation == "advcl"
                    && sentence.child(child, "aux").is_some_and(|to| sentence[to].tag == "TO")
        })
    };
    let complement = sentence.child(verb, "acomp").or_else(|| sentence.child(verb, "attr"));
    match sentence[verb].lemma.as_str() {
        "rain" | "snow" => true,
        "be" | "become" | "seem" | "appear" | "remain" | "take" | "turn" => {
            has_clause(verb) || complement.is_some_and(has_clause)
        }
        _ => {
            sentence[it].relation == "nsubjpass"
                && sentence.child(verb, "ccomp").is_some_and(|clause| clause > verb)
                || sentence[verb].pos == Pos::Adjective
        }
    }
}
