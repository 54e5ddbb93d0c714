//! The model's attribute rules, which turn tags into parts of speech and settle irregular lemmas.

use regress::Regex;
use tersa::syntax::{Label, Pos, Token};

use super::pattern::compile;
use crate::model::packed::{Malformed, Packed};

/// What the rules say of a token. A later rule overrides an earlier one.
#[derive(Clone, Default)]
pub(super) struct Attributes {
    pub pos: Option<Pos>,
    pub lemma: Option<Label>,
    /// Its morphology, as far as the lemmatizer needs it.
    pub inflection: Option<Inflection>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Inflection {
    /// An infinitive or a positive degree.
    None,
    /// Uninflected if the token is a noun.
    Singular,
    /// A present tense that shows no number: uninflected if the token is a verb.
    PlainPresent,
    Other,
}

pub(super) struct Ruler {
    rules: Vec<Rule>,
    /// For each of the tagger's classes, the rules that can start at a token with that tag.
    by_tag: Vec<Vec<usize>>,
}

struct Rule {
    /// The conditions on each token of a run.
    run: Vec<Vec<(Field, Test)>>,
    /// The token of the run that gets the attributes.
    target: usize,
    attributes: Attributes,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Tag,
    Lowercase,
    Relation,
}

enum Test {
    In(Vec<Box<str>>),
    NotIn(Vec<Box<str>>),
    Matches(Regex),
}

impl Ruler {
    pub fn load(file: Packed, tags: &[Label]) -> Result<Self, Malformed> {
        let mut rules = Vec::new();
        for rule in file.items()? {
            let attributes = Attributes::load(rule.get("attrs")?)?;
            let target = rule.get("index")?.number()? as usize;
            for pattern in rule.get("patterns")?.items()? {
                // No token of ours is whitespace.
                if pattern.items()?.any(|token| token.get("IS_SPACE").is_ok_and(Packed::is_true)) {
                    continue;
                }
                let run: Vec<_> = pattern.items()?.map(conditions).collect::<Result<_, _>>()?;
                if target >= run.len() {
                    return Err(Malformed::expected(
                        "rules that apply to a token which they match",
                    ));
                }
                rules.push(Rule { run, target, attributes: attributes.clone() });
            }
        }
        let starting_at = |tag: &Label| {
            let admits = |(field, test): &(Field, Test)| *field != Field::Tag || test.passes(tag);
            (0..rules.len()).filter(|&rule| rules[rule].run[0].iter().all(admits)).collect()
        };
        Ok(Self { by_tag: tags.iter().map(starting_at).collect(), rules })
    }

    /// The attributes of tokens that have their relations, and the tags of these `classes`.
    pub fn apply(
        &self,
        tokens: &[Token],
        classes: &[usize],
        lowercase: &[&str],
    ) -> Vec<Attributes> {
        let fields: Vec<[&str; 3]> = (tokens.iter().zip(lowercase))
            .map(|(token, lowercase)| [token.tag.as_str(), lowercase, token.relation.as_str()])
            .collect();
        let mut matches = Vec::new();
        for (start, &class) in classes.iter().enumerate() {
            for &number in &self.by_tag[class] {
                let Rule { run, target, .. } = &self.rules[number];
                let Some(fields) = fields.get(start..start + run.len()) else { continue };
                // Backwards, because the few regular expressions mostly come first.
                let holds = run.iter().zip(fields).rev().all(|(conditions, fields)| {
                    conditions.iter().all(|(field, test)| test.passes(fields[*field as usize]))
                });
                if holds {
                    matches.push((number, start + target));
                }
            }
        }
        matches.sort_unstable();
        let mut attributes = vec![Attributes::default(); tokens.len()];
        for (number, token) in matches {
            let (new, old) = (&self.rules[number].attributes, &mut attributes[token]);
            old.pos = new.pos.or(old.pos);
            old.lemma = new.lemma.clone().or(old.lemma.take());
            old.inflection = new.inflection.or(old.inflection);
        }
        attributes
    }
}

fn conditions(token: Packed) -> Result<Vec<(Field, Test)>, Malformed> {
    let mut conditions = Vec::new();
    for (field, test) in token.entries()? {
        let field = match field.text()? {
            "TAG" => Field::Tag,
            "LOWER" => Field::Lowercase,
            "DEP" => Field::Relation,
            "IS_SPACE" => continue,
            other => return Err(Malformed(format!("a rule tests {other:?}"))),
        };
        conditions.push((field, Test::load(test)?));
    }
    Ok(conditions)
}

impl Test {
    fn load(test: Packed) -> Result<Self, Malformed> {
        let list = |values: Packed| {
            values.items()?.map(|value| value.text().map(Box::from)).collect::<Result<_, _>>()
        };
        if let Ok(value) = test.text() {
            Ok(Self::In(vec![value.into()]))
        } else if let Ok(values) = test.get("IN") {
            list(values).map(Self::In)
        } else if let Ok(values) = test.get("NOT_IN") {
            list(values).map(Self::NotIn)
        } else {
            compile(test.get("REGEX")?.text()?).map(Self::Matches)
        }
    }

    fn passes(&self, value: &str) -> bool {
        match self {
            Self::In(values) => values.iter().any(|listed| **listed == *value),
            Self::NotIn(values) => values.iter().all(|listed| **listed != *value),
            Self::Matches(pattern) => pattern.find(value).is_some(),
        }
    }
}

impl Attributes {
    fn load(attributes: Packed) -> Result<Self, Malformed> {
        let text = |name| attributes.get(name).ok().map(Packed::text).transpose();
        Ok(Self {
            pos: text("POS")?.and_then(Pos::from_name),
            lemma: text("LEMMA")?.map(Label::from),
            inflection: text("MORPH")?.map(Inflection::of),
        })
    }
}

impl Inflection {
    fn of(morphology: &str) -> Self {
        let has = |feature| morphology.split('|').any(|listed| listed.starts_with(feature));
        if has("VerbForm=Inf") || has("Degree=Pos") {
            Self::None
        } else if has("Number=Sing") {
            Self::Singular
        } else if has("VerbForm=Fin") && has("Tense=Pres") && !has("Number=") {
            Self::PlainPresent
        } else {
            Self::Other
        }
    }
}
