//! The scorer: which model serves which language.

use std::path::Path;

use tersa::{Language, Request, Scorer, Scores};
use tersa_fetch::model::{Lazy, Progress};

use crate::model::{ENGLISH, MULTILINGUAL, Model};
use crate::{CrossEncoder, Error};

type Watcher = Box<dyn Fn(&str, Progress) + Send + Sync>;

/// Scores a summary's shortlist with a cross-encoder. Making one costs nothing: a model is fetched
/// if need be, and loaded, when a text first needs it.
#[must_use]
pub struct Reranker {
    /// The model for English, if it is not the one for all languages.
    english: Option<Slot>,
    any: Slot,
    watcher: Watcher,
}

struct Slot {
    name: String,
    encoder: Lazy<CrossEncoder, Error>,
}

impl Reranker {
    /// Uses [`ENGLISH`] for English and [`MULTILINGUAL`] for other languages.
    pub fn new() -> Self {
        let english = Some(Slot::new(Model::Pinned(&ENGLISH)));
        Self { english, ..Self::only(Model::Pinned(&MULTILINGUAL)) }
    }

    /// Uses one model: that in the folder of this name, or else that on the Hugging Face hub. If it
    /// is an English one, it refuses other languages.
    pub fn named(name: &Path) -> Result<Self, Error> {
        Model::named(name).map(Self::only)
    }

    /// The reranker that a request asks for, if it asks for one.
    pub fn for_request(request: &Request) -> Result<Option<Self>, Error> {
        let make = || request.rerank_model.as_deref().map_or_else(|| Ok(Self::new()), Self::named);
        request.reranks().then(make).transpose()
    }

    fn only(model: Model) -> Self {
        Self { english: None, any: Slot::new(model), watcher: Box::new(|_, _| ()) }
    }

    /// Tells `watcher` the name of a model that is being fetched, and how far it has come.
    pub fn watched_by(self, watcher: impl Fn(&str, Progress) + Send + Sync + 'static) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// Whether a model could not be had. This reranker does not try again, but a new one would.
    pub fn has_failed(&self) -> bool {
        self.english.iter().chain([&self.any]).any(|slot| slot.encoder.has_failed())
    }
}

impl Default for Reranker {
    fn default() -> Self {
        Self::new()
    }
}

impl Slot {
    fn new(model: Model) -> Self {
        Self { name: model.to_string(), encoder: Lazy::by(move |progress| model.load(progress)) }
    }
}

impl Scorer for Reranker {
    fn score(
        &self,
        query: &str,
        sentences: &[String],
        language: Language,
    ) -> Result<Vec<f32>, Box<dyn std::error::Error + Send + Sync>> {
        let is_english = language == Language::ENGLISH;
        let slot = self.english.as_ref().filter(|_| is_english).unwrap_or(&self.any);
        let encoder = slot.encoder.get(&|progress| (self.watcher)(&slot.name, progress))?;
        if encoder.is_english() && !is_english {
            let (model, language) = (slot.name.clone(), language.code());
            return Err(Error::Language { model, language }.into());
        }
        Ok(encoder.score(query, sentences)?)
    }

    fn scores(&self) -> Scores {
        Scores::Logits
    }
}
