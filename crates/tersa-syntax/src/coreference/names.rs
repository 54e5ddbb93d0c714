//! Linking a name to its repetitions and its shorter forms.

use std::collections::HashMap;

use tersa::syntax::{EntityKind, MentionKind};

use super::words::{Class, is_company_suffix};
use super::{Clusters, Passage};

pub(super) fn link(passage: &Passage, clusters: &mut Clusters) {
    let names = || passage.of_kind(MentionKind::Name).filter(|(_, name)| !name.words.is_empty());
    let mut first: HashMap<&[String], usize> = HashMap::new();
    for (name, phrase) in names() {
        join(*first.entry(&phrase.words).or_insert(name), name, clusters);
    }

    // A short form that fits two different names stands for neither.
    let mut owners: HashMap<String, Option<usize>> = HashMap::new();
    for (name, phrase) in names().filter(|&(name, phrase)| first[&phrase.words[..]] == name) {
        for form in short_forms(&phrase.words, clusters.class(name)) {
            let is_same =
                |&other: &usize| is_same_person(&passage.phrases[other].words, &phrase.words);
            let owner = owners.entry(form).or_insert(Some(name));
            *owner = owner.filter(|other| *other == name || is_same(other));
            if let Some(other) = *owner {
                clusters.link(other, name);
            }
        }
    }
    for (name, phrase) in names().filter(|&(name, phrase)| first[&phrase.words[..]] == name) {
        let words = without_title(&phrase.words);
        let (head, written) = (passage.head(name), passage.text(name));
        let is_capitals = !written.contains(char::is_lowercase);
        let acronym = is_capitals.then(|| owners.get(&words.concat().to_uppercase())).flatten();
        if let Some(&Some(owner)) = owners.get(&words.join(" ")).or(acronym) {
            // George Washington is not the place that something happens in.
            let is_place = head.entity == Some(EntityKind::Polity) && head.relation == "pobj";
            let (short, full) = (clusters.class(name), clusters.class(owner));
            let clash = short.is_person() && full.is_person() && short.meet(full).is_none();
            if !(clash || is_place && full.is_person()) {
                join(owner, name, clusters);
            }
        }
    }
}

/// The recognizer often mistakes a bare surname for a place or a company, so where two mentions of
/// a name disagree, the first is believed. Mr and Mrs Lee stay apart.
fn join(first: usize, later: usize, clusters: &mut Clusters) {
    let (a, b) = (clusters.class(first), clusters.class(later));
    match a.meet(b) {
        Some(class) => clusters.join(first, later, class),
        None if a.is_person() && b.is_person() => {}
        None => clusters.join(first, later, if b.is_person() { b } else { a }),
    }
}

/// What else a name may be shortened to. Acronyms are in capitals.
fn short_forms(words: &[String], class: Class) -> Vec<String> {
    let mut forms = Vec::new();
    if class.is_person() || class == Class::Unknown {
        if let [given, .., family] = without_title(words) {
            forms.extend([family.clone(), given.clone()]);
        }
    } else if let [rest @ .., last] = words
        && is_company_suffix(last)
    {
        forms.push(rest.join(" "));
    }
    if !class.is_person() && words.len() > 1 {
        let is_small =
            |word: &&String| matches!(word.as_str(), "of" | "and" | "for" | "the" | "on");
        let initials = words.iter().filter(|word| !is_small(word)).filter_map(|w| w.chars().next());
        forms.push(initials.collect::<String>().to_uppercase());
    }
    forms
}

fn without_title(words: &[String]) -> &[String] {
    let is_title = |word: &String| Class::of_noun(word).is_some_and(Class::is_person);
    let last = words.len().saturating_sub(1);
    &words[words[..last].iter().rposition(is_title).map_or(0, |title| title + 1)..]
}

/// Whether two full names differ only in titles and middle names, which one of them leaves out.
fn is_same_person(a: &[String], b: &[String]) -> bool {
    let (a, b) = (without_title(a), without_title(b));
    a == b || a.first() == b.first() && a.last() == b.last() && a.len().min(b.len()) == 2
}
