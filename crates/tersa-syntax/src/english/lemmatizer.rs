//! Lemmas from the model's tables of exceptions, endings and known words, which are WordNet's.

use rustc_hash::{FxHashMap, FxHashSet};
use tersa::syntax::{Label, Pos};

use super::features::{is_letter, string_id};
use super::ruler::Inflection;
use crate::model::packed::{Malformed, Packed};

pub(super) struct Lemmatizer(FxHashMap<Pos, Tables>);

/// What is known of one part of speech. Words are kept as hashes, which load faster.
#[derive(Default)]
struct Tables {
    known: FxHashSet<u64>,
    exceptions: FxHashMap<u64, Vec<Label>>,
    /// Endings, and what replaces each.
    endings: Vec<(Box<str>, Box<str>)>,
}

impl Lemmatizer {
    pub fn load(lookups: Packed) -> Result<Self, Malformed> {
        let mut all = FxHashMap::default();
        for pos in [Pos::Noun, Pos::Verb, Pos::Adjective, Pos::Adverb, Pos::Punctuation] {
            let id = string_id(&pos.name().to_lowercase());
            let table = |name| {
                let mut entries = lookups.get(name)?.entries()?;
                let entry = entries.find(|(key, _)| key.number().is_ok_and(|key| key == id));
                Ok::<_, Malformed>(entry.map(|(_, table)| table))
            };
            let tables: &mut Tables = all.entry(pos).or_default();
            if let Some(words) = table("lemma_index")? {
                tables.known.reserve(words.items()?.len());
                for word in words.items()? {
                    tables.known.insert(string_id(word.text()?));
                }
            }
            if let Some(exceptions) = table("lemma_exc")? {
                for (word, lemmas) in exceptions.entries()? {
                    let lemmas = lemmas.items()?.map(|lemma| lemma.text().map(Label::from));
                    let lemmas = lemmas.collect::<Result<_, _>>()?;
                    tables.exceptions.insert(string_id(word.text()?), lemmas);
                }
            }
            if let Some(rules) = table("lemma_rules")? {
                for rule in rules.items()? {
                    tables
                        .endings
                        .push((rule.item(0)?.text()?.into(), rule.item(1)?.text()?.into()));
                }
            }
        }
        Ok(Self(all))
    }

    pub fn lemma(&self, word: &str, lowercase: &str, pos: Pos, form: Option<Inflection>) -> Label {
        match (form, pos, self.0.get(&pos)) {
            (Some(Inflection::None), ..)
            | (Some(Inflection::Singular), Pos::Noun, _)
            | (Some(Inflection::PlainPresent), Pos::Verb, _) => lowercase.into(),
            (.., Some(tables)) => tables.lemma(lowercase).unwrap_or_else(|| word.into()),
            (_, Pos::ProperNoun, _) => word.into(),
            _ => lowercase.into(),
        }
    }
}

impl Tables {
    /// An exception that no ending explains, or else the last known form that an ending gives, or
    /// else the first form, those that are not all letters before the rest.
    fn lemma(&self, word: &str) -> Option<Label> {
        let (mut trusted, mut guess) = (Vec::new(), None);
        for (ending, replacement) in &self.endings {
            let Some(stem) = word.strip_suffix(&**ending) else { continue };
            let form = [stem, replacement].concat();
            if self.known.contains(&string_id(&form)) {
                trusted.insert(0, form);
            } else if !form.chars().all(is_letter) {
                trusted.push(form);
            } else if !form.is_empty() {
                guess.get_or_insert(form);
            }
        }
        let mut exceptions = self.exceptions.get(&string_id(word)).into_iter().flatten();
        let exception =
            exceptions.rfind(|lemma| !trusted.iter().any(|form| *lemma == form.as_str()));
        exception.cloned().or_else(|| trusted.first().or(guess.as_ref()).map(|f| f.as_str().into()))
    }
}
