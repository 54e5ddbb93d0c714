//! The flags that fill in a [`Request`].

use std::num::NonZeroUsize;
use std::path::PathBuf;

use tersa::{Language, Method, Request, Summarizer, TokenCounter};

use super::rerank;
use crate::console::WrongCall;

#[derive(clap::Args, Clone)]
pub struct RequestArgs {
    /// A title, a narrative or a question to focus on
    #[arg(short, long, value_name = "TEXT")]
    query: Option<String>,
    /// The most words that the summary may have [default: 100]
    #[arg(short, long, value_name = "N", value_parser = positive, group = "budget")]
    words: Option<usize>,
    /// A budget in sentences
    #[arg(long, value_name = "N", value_parser = positive, group = "budget")]
    sentences: Option<usize>,
    /// A budget in characters
    #[arg(long, value_name = "N", value_parser = positive, group = "budget")]
    characters: Option<usize>,
    /// A budget in tokens, as --tokenizer counts them
    #[arg(long, value_name = "N", value_parser = positive, group = "budget")]
    tokens: Option<usize>,
    /// The Hugging Face tokenizer.json that counts --tokens
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "sentences", "characters"])]
    tokenizer: Option<PathBuf>,
    /// The method, as NAME or NAME:KEY=VALUE,KEY=VALUE; `tersa methods` lists them
    #[arg(short, long, value_name = "NAME", default_value_t, long_help = methods())]
    method: Method,
    /// Weights for the coverage method, from `tersa fit`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Counts for the llr methods, from `tersa background` [default: built in]
    #[arg(long, value_name = "FILE")]
    background: Option<PathBuf>,
    #[command(flatten)]
    style: StyleArgs,
    /// The language's ISO 639 code [default: detected]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Keep list items, table rows and code blocks whole, for a language model's context
    #[arg(long)]
    context: bool,
    /// Show what earned each sentence its place, and why strong ones were dropped
    #[arg(long)]
    explain: bool,
}

/// The flags that `evaluate` has too.
#[derive(clap::Args, Clone)]
pub struct StyleArgs {
    /// Give a published method the readability rules that coverage always has
    #[arg(long)]
    readable: bool,
    /// Cover a checklist of aspects: accident, attack, health, resource, trial, auto, or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    guide: Option<PathBuf>,
    /// Let sentences be shortened, and mend their names and pronouns [default: with a guide]
    #[arg(long, overrides_with = "no_edit")]
    edit: bool,
    /// Keep sentences as they are, even with a guide
    #[arg(long, overrides_with = "edit")]
    no_edit: bool,
    /// Score the best sentences against the query with a cross-encoder, fetched on first use
    #[arg(long)]
    rerank: bool,
    /// Rerank with this model: its name on the Hugging Face hub, or its folder
    #[arg(long, value_name = "NAME|DIR")]
    rerank_model: Option<PathBuf>,
}

impl RequestArgs {
    pub fn request(&self) -> Request {
        let (flags, mut request) = (self.clone(), self.style.request());
        request.query = flags.query;
        request.words = flags.words;
        request.sentences = flags.sentences;
        request.characters = flags.characters;
        request.tokens = flags.tokens;
        request.method = flags.method;
        request.weights = flags.weights;
        request.background = flags.background;
        request.language = flags.language;
        request.context = flags.context;
        request.explain = flags.explain;
        request
    }

    /// What counts the tokens of the budget. The parser cannot require the two flags together, since
    /// `follow` may remember one of them.
    pub fn token_counter(&self) -> anyhow::Result<Option<TokenCounter>> {
        if self.tokens.is_some() != self.tokenizer.is_some() {
            return Err(WrongCall("--tokens N and --tokenizer FILE go together".into()).into());
        }
        self.tokenizer.as_deref().map(rerank::token_counter).transpose()
    }
}

impl StyleArgs {
    pub fn request(&self) -> Request {
        let mut request = Request::default();
        request.readable = self.readable;
        request.guide.clone_from(&self.guide);
        request.edit = (self.edit || self.no_edit).then_some(self.edit);
        request.rerank = self.rerank;
        request.rerank_model.clone_from(&self.rerank_model);
        request
    }
}

/// Checks a request, reads the files that it names, and supplies any cross-encoder.
pub fn summarizer(request: Request) -> anyhow::Result<Summarizer<'static>> {
    let scorer = rerank::scorer(&request)?;
    let made = Summarizer::from_request(request, |path| anyhow::Ok(tersa_read::read_text(path)?));
    let made = made.map_err(|error| match error.downcast() {
        Ok(tersa::Error::Setting(cause)) => WrongCall(cause).into(),
        Ok(error) => error.into(),
        Err(error) => error,
    })?;
    Ok(scorer.into_iter().fold(made, Summarizer::scorer))
}

pub(super) fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZeroUsize::get).map_err(|_| "it must be a whole number of at least 1")
}

fn methods() -> String {
    let list = Method::all().map(|method| format!("\n{:16} {}", method.name(), method.about()));
    let about =
        "The method, as NAME or NAME:KEY=VALUE,KEY=VALUE; `tersa methods` lists the parameters";
    format!("{about}\n{}", String::from_iter(list))
}
