//! Every option of a summary, with its default and what it may not be.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{Budget, Error, Language, Method, TokenCounter};

/// How to summarize, as plain data. The command, Python and task files each only fill one in, and
/// [`Summarizer::from_request`](crate::Summarizer::from_request) acts on it.
///
/// ```
/// let request: tersa::Request = serde_json::from_str(r#"{"method": "lead", "sentences": 1}"#)?;
/// let read = |path: &_| std::fs::read_to_string(path).map_err(Box::<dyn std::error::Error>::from);
/// let summarizer = tersa::Summarizer::from_request(request, read)?;
/// assert_eq!(summarizer.summarize(&["A storm came. It left.".into()])?.text, "A storm came.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// A title, a narrative or a question to focus on. A blank one is none.
    pub query: Option<String>,
    /// The budget in words. With no budget it is 100, or 50 for each of several stories.
    pub words: Option<usize>,
    /// A budget in sentences.
    pub sentences: Option<usize>,
    /// A budget in characters.
    pub characters: Option<usize>,
    /// A budget in tokens.
    pub tokens: Option<usize>,
    /// What counts those tokens.
    #[serde(skip)]
    pub count_tokens: Option<TokenCounter>,
    /// The method, with its parameters.
    pub method: Method,
    /// A file of weights for `coverage`.
    pub weights: Option<PathBuf>,
    /// A background file for the `llr` methods.
    pub background: Option<PathBuf>,
    /// Whether a published method gets tersa's readability rules.
    pub readable: bool,
    /// The name of a built-in guide, `auto`, or else a TOML file.
    pub guide: Option<PathBuf>,
    /// Whether sentences are edited. Unless it is given, `coverage` edits when there is a guide.
    pub edit: Option<bool>,
    /// The language, which is otherwise detected.
    pub language: Option<Language>,
    /// Whether the summary is for a language model: [`Layout::Context`](crate::Layout::Context).
    pub context: bool,
    /// Whether a cross-encoder scores the best sentences against the query. The caller supplies it as
    /// the [`scorer`](crate::Summarizer::scorer), as `tersa_rerank::Reranker::for_request` makes it.
    pub rerank: bool,
    /// That model's folder, or its name on the Hugging Face hub. It implies `rerank`.
    pub rerank_model: Option<PathBuf>,
    /// Whether to fill [`Summary::ranking`](crate::Summary::ranking).
    pub explain: bool,
    /// Whether to fill [`Sentence::also`](crate::Sentence::also).
    pub corroborate: bool,
}

impl Request {
    pub(crate) const STORY_WORDS: usize = 50;

    /// The query, unless it is blank.
    pub fn query(&self) -> Option<&str> {
        self.query.as_deref().filter(|query| !query.trim().is_empty())
    }

    /// Whether it asks for a cross-encoder.
    pub fn reranks(&self) -> bool {
        self.rerank || self.rerank_model.is_some()
    }

    pub(crate) fn set_budget(&mut self, budget: Budget) {
        [self.words, self.sentences, self.characters, self.tokens] = [None; 4];
        self.count_tokens = None;
        match budget {
            Budget::Words(limit) => self.words = Some(limit),
            Budget::Sentences(limit) => self.sentences = Some(limit),
            Budget::Characters(limit) => self.characters = Some(limit),
            Budget::Tokens(limit, counter) => {
                (self.tokens, self.count_tokens) = (Some(limit), Some(counter))
            }
        }
    }

    pub(crate) fn default_to(&mut self, words: usize) {
        if self.sentences.or(self.characters).or(self.tokens).is_none() {
            self.words.get_or_insert(words);
        }
    }

    /// Fails if the options go against each other, and otherwise gives the budget.
    pub(crate) fn check(&self) -> Result<Budget, Error> {
        let tokens =
            self.tokens.zip(self.count_tokens.clone()).map(|(limit, it)| Budget::Tokens(limit, it));
        let given = [
            self.words.map(Budget::Words),
            self.sentences.map(Budget::Sentences),
            self.characters.map(Budget::Characters),
            tokens,
        ];
        let mut given = given.into_iter().flatten();
        let (budget, name) = (given.next().unwrap_or_default(), self.method.name());
        let is_published = !matches!(self.method, Method::Coverage(_));
        Err(Error::Setting(match given.next() {
            Some(other) => {
                format!("give one budget, not both {} and {}", budget.unit(), other.unit())
            }
            _ if self.tokens.is_some() != self.count_tokens.is_some() => {
                "tokens and count_tokens go together".into()
            }
            _ if budget.limit() == 0 => format!("a budget of 0 {} holds nothing", budget.unit()),
            _ if is_published && self.weights.is_some() => {
                format!("weights are for coverage, not for {name}")
            }
            _ if is_published && self.reranks() => {
                format!("reranking is for coverage, not for {name}")
            }
            _ if is_published && self.edit == Some(true) => format!(
                "editing is a part of the method coverage; {name} chooses whole sentences, as published"
            ),
            _ => return self.method.check().map(|()| budget),
        }))
    }
}
