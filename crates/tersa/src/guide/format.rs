//! A guide's TOML file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::checklist::{Checklist, Question};
use super::rule::{PartOfSpeech, Role, Rule};
use super::wording::Wording;
use crate::Language;

const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 20;
const MOST_RULES: usize = 1000;
/// Counted over all rules, with named lists written out.
const MOST_WORDS: usize = 200_000;

type Lists = BTreeMap<String, List>;

/// The lists that every guide may use.
static COMMON: LazyLock<Lists> = LazyLock::new(|| {
    toml::from_str(include_str!("guides/common.toml")).expect("a test reads the common lists")
});

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u32>,
    name: Option<String>,
    language: Option<String>,
    #[serde(default)]
    cues: List,
    #[serde(default)]
    lists: Lists,
    #[serde(default, alias = "aspect")]
    aspects: Vec<AspectTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AspectTable {
    name: String,
    #[serde(default)]
    question: String,
    weight: Option<f32>,
    #[serde(default)]
    consensus: bool,
    words: Option<List>,
    #[serde(default)]
    rules: Vec<RuleTable>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RuleTable {
    words: List,
    pos: Option<PartOfSpeech>,
    subject: List,
    object: List,
    with: List,
    without: List,
    answer: Option<Roles>,
    prepositions: List,
    is: List,
    is_not: List,
    min_words: usize,
    hint: Option<f32>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected one or more of clause, phrase, subject, object, modifier, attached and circumstance"
)]
enum Roles {
    One(Role),
    Many(Vec<Role>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of words, or one string with commas between them")]
enum List {
    Joined(String),
    Apart(Vec<String>),
}

impl Default for List {
    fn default() -> Self {
        Self::Apart(Vec::new())
    }
}

impl List {
    fn entries(&self) -> impl Iterator<Item = &str> {
        let strings = match self {
            Self::Joined(string) => std::slice::from_ref(string),
            Self::Apart(strings) => strings,
        };
        strings.iter().flat_map(|string| string.split([',', '\n'])).map(str::trim)
    }
}

/// Reads a guide. An error is a message for the guide's author.
pub(super) fn read(text: &str) -> Result<Checklist, String> {
    if text.len() > MOST_BYTES {
        return Err(format!("a guide has at most {MOST_BYTES} bytes"));
    }
    let parsed = toml::from_str::<File>(text);
    // A later version's keys would otherwise be reported as mistakes.
    let version = match &parsed {
        Ok(file) => file.version,
        Err(_) => toml::from_str::<Versioned>(text).ok().and_then(|file| file.version),
    };
    if let Some(version) = version.filter(|&version| version != VERSION) {
        return Err(format!(
            "the guide is of version {version}, and this tersa reads version {VERSION}"
        ));
    }
    let file = parsed.map_err(|error| error.to_string().trim_end().to_owned())?;
    if file.aspects.is_empty() {
        return Err("the guide has no [[aspects]]".into());
    }
    if file.aspects.iter().map(|aspect| aspect.rules.len().max(1)).sum::<usize>() > MOST_RULES {
        return Err(format!("a guide has at most {MOST_RULES} rules"));
    }
    let mut reader = Reader { lists: &file.lists, words: 0 };
    let mut questions: Vec<Question> = Vec::new();
    for aspect in file.aspects {
        let name = aspect.name.clone();
        if questions.iter().any(|question| question.name == name) {
            return Err(format!("two aspects are named {name:?}"));
        }
        questions
            .push(reader.question(aspect).map_err(|cause| format!("aspect {name:?}: {cause}"))?);
    }
    let language = file.language.map(|code| code.parse::<Language>()).transpose();
    Ok(Checklist {
        name: file.name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| "custom".into()),
        language: language.map_err(|error| error.to_string())?.unwrap_or(Language::ENGLISH),
        cues: reader.wording(&file.cues)?,
        questions,
    })
}

struct Reader<'a> {
    lists: &'a Lists,
    words: usize,
}

impl Reader<'_> {
    fn question(&mut self, aspect: AspectTable) -> Result<Question, String> {
        let AspectTable { name, question, weight, consensus, words, mut rules } = aspect;
        let weight = weight.unwrap_or(1.0);
        rules.extend(words.map(|words| RuleTable { words, ..RuleTable::default() }));
        match () {
            () if name.trim().is_empty() => Err("its name is empty".into()),
            () if rules.is_empty() => Err("it needs `words` or `rules` to be found by".into()),
            () if !(0.0..=100.0).contains(&weight) => {
                Err("its weight must be from 0 to 100".into())
            }
            () => {
                let rules =
                    rules.into_iter().map(|rule| self.rule(rule)).collect::<Result<_, _>>()?;
                Ok(Question { name, text: question, weight, consensus, rules })
            }
        }
    }

    fn rule(&mut self, table: RuleTable) -> Result<Rule, String> {
        let rule = Rule {
            words: self.wording(&table.words)?,
            part_of_speech: table.pos,
            subject: self.wording(&table.subject)?,
            object: self.wording(&table.object)?,
            with: self.wording(&table.with)?,
            without: self.wording(&table.without)?,
            prepositions: self.wording(&table.prepositions)?,
            is: self.wording(&table.is)?,
            is_not: self.wording(&table.is_not)?,
            min_words: table.min_words,
            hint: table.hint,
            roles: match table.answer {
                Some(Roles::One(role)) => vec![role],
                Some(Roles::Many(roles)) => roles,
                None if table.prepositions.entries().next().is_some() => vec![Role::Attached],
                None => vec![Role::Clause],
            },
        };
        match () {
            () if rule.words.is_empty() => Err("a rule has no `words`".into()),
            () if rule.roles.is_empty() => Err("a rule's `answer` is empty".into()),
            () if rule.hint.is_some_and(|share| !(0.0..=1.0).contains(&share)) => {
                Err("a rule's `hint` must be from 0 to 1".into())
            }
            () => Ok(rule),
        }
    }

    fn wording(&mut self, list: &List) -> Result<Wording, String> {
        let mut wording = Wording::default();
        for entry in list.entries() {
            let entries = match entry.strip_prefix('$') {
                None => vec![entry],
                Some(name) => {
                    let named = self.lists.get(name).or_else(|| COMMON.get(name));
                    named
                        .ok_or(format!("there is no list {name:?} under [lists]"))?
                        .entries()
                        .collect()
                }
            };
            self.words += entries.len();
            if self.words > MOST_WORDS {
                return Err(format!("a guide's rules have at most {MOST_WORDS} words"));
            }
            if let Some(inner) = entries.iter().find(|entry| entry.starts_with('$')) {
                return Err(format!(
                    "the list {entry} holds {inner}, and only rules may name lists"
                ));
            }
            entries.into_iter().for_each(|entry| wording.add(entry));
        }
        Ok(wording)
    }
}
