//! Reading the XML that Stanford CoreNLP writes.

use serde::Deserialize;
use tersa::syntax::{Annotation, Pos};

use super::builder::{Builder, Links, Word};
use super::labels;

#[derive(Deserialize)]
struct Root {
    document: Document,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Document {
    doc_date: Option<String>,
    sentences: Sentences,
    coreference: Chains,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Sentences {
    sentence: Vec<Sentence>,
}

#[derive(Deserialize)]
struct Sentence {
    tokens: Tokens,
    #[serde(default)]
    dependencies: Vec<Graph>,
    /// Where the first versions, which the 2011 paper used, put the tree.
    #[serde(rename = "basic-dependencies")]
    basic: Option<Graph>,
}

#[derive(Deserialize)]
struct Tokens {
    token: Vec<Token>,
}

#[derive(Deserialize)]
struct Token {
    word: String,
    lemma: Option<String>,
    #[serde(rename = "CharacterOffsetBegin")]
    begin: Option<usize>,
    #[serde(rename = "CharacterOffsetEnd")]
    end: Option<usize>,
    #[serde(rename = "POS")]
    tag: String,
    #[serde(rename = "NER")]
    entity: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Graph {
    #[serde(rename = "@type")]
    kind: String,
    dep: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    #[serde(rename = "@type")]
    relation: String,
    governor: Node,
    dependent: Node,
}

#[derive(Deserialize)]
struct Node {
    #[serde(rename = "@idx")]
    number: usize,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chains {
    coreference: Vec<Chain>,
}

#[derive(Deserialize)]
struct Chain {
    mention: Vec<Mention>,
}

/// Sentences and tokens count from 1, and `end` is past the last token.
#[derive(Deserialize)]
struct Mention {
    #[serde(default, rename = "@representative")]
    representative: bool,
    sentence: usize,
    start: usize,
    end: usize,
    head: usize,
}

pub(super) fn read(xml: &str) -> Result<Vec<(tersa::Document, Annotation)>, String> {
    let mut parser = quick_xml::de::Deserializer::from_str(xml);
    let Root { document } = Root::deserialize(&mut parser).map_err(|error| {
        let read = parser.get_ref().get_ref().buffer_position() as usize;
        format!("near line {}: {error}", xml[..xml.floor_char_boundary(read)].lines().count())
    })?;
    if document.sentences.sentence.is_empty() {
        return Err("it has no sentences".into());
    }
    let mut builder = Builder::default();
    if let Some(date) = document.doc_date {
        builder.document.date = Some(date.parse().map_err(|error| format!("docDate: {error}"))?);
    }
    for (number, sentence) in (1..).zip(&document.sentences.sentence) {
        add(sentence, &mut builder).map_err(|cause| format!("sentence {number}: {cause}"))?;
    }
    let link = |mention: &Mention| {
        let tokens = mention.start.checked_sub(1)?..mention.end.checked_sub(1)?;
        let head = mention.head.checked_sub(1);
        let found = builder.mention(mention.sentence.checked_sub(1)?, tokens, head)?;
        Some((found, mention.representative))
    };
    let chains = document.coreference.coreference.iter();
    let chains: Option<Vec<Links>> = chains.map(|c| c.mention.iter().map(link).collect()).collect();
    let chains = chains.ok_or("a mention lies outside the sentences")?;
    Ok(vec![builder.finish(chains.into_iter())])
}

fn add(sentence: &Sentence, builder: &mut Builder) -> Result<(), String> {
    let (tokens, mut words) = (&sentence.tokens.token, Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let written = as_written(token);
        if written.is_empty() {
            return Err(format!("word {} is empty", at + 1));
        }
        let span = builder.write(&written);
        if token.end.is_none() || tokens.get(at + 1).is_some_and(|next| next.begin > token.end) {
            builder.write(" ");
        }
        let lemma = token.lemma.as_deref().filter(|_| written == token.word);
        let (tag, entity) = (Some(token.tag.as_str()), token.entity.as_deref());
        words.push(Word { span, lemma, tag, pos: None, head: None, relation: "dep", entity });
    }
    let basic = sentence.dependencies.iter().find(|graph| graph.kind == "basic-dependencies");
    let tree = basic.or(sentence.basic.as_ref());
    let tree = tree.ok_or("it has no basic-dependencies; run CoreNLP with parse or depparse")?;
    for Dependency { relation, governor, dependent } in &tree.dep {
        let word = dependent.number.checked_sub(1).and_then(|at| words.get_mut(at));
        let word = word.ok_or_else(|| format!("it has no word {}", dependent.number))?;
        (word.head, word.relation) = (governor.number.checked_sub(1), relation);
        // Penn tags do not tell auxiliaries from verbs.
        let is_helper = relation.starts_with("aux") || relation == "cop";
        if is_helper && word.tag.map(labels::pos) == Some(Pos::Verb) {
            word.pos = Some(Pos::Auxiliary);
        }
    }
    // The first versions do not list the root.
    for governor in tree.dep.iter().filter_map(|arc| arc.governor.number.checked_sub(1)) {
        if let Some(word) = words.get_mut(governor).filter(|word| word.head.is_none()) {
            word.relation = "root";
        }
    }
    builder.end_sentence(words)
}

/// A word without the Penn Treebank's escapes.
fn as_written(token: &Token) -> String {
    let is_one_character = token.begin.zip(token.end).is_some_and(|(b, e)| e.wrapping_sub(b) == 1);
    match token.word.trim() {
        "-LRB-" => "(",
        "-RRB-" => ")",
        "-LSB-" => "[",
        "-RSB-" => "]",
        "-LCB-" => "{",
        "-RCB-" => "}",
        "``" | "''" => "\"",
        "`" => "'",
        "--" if is_one_character => "—",
        "..." if is_one_character => "…",
        word => return word.replace("\\/", "/").replace("\\*", "*"),
    }
    .into()
}
