//! What the feature `rerank` brings: cross-encoders, and counting tokens.

pub use inner::{scorer, token_counter};

#[cfg(feature = "rerank")]
mod inner {
    use std::path::Path;
    use std::sync::Arc;

    use tersa::{Request, Scorer, TokenCounter};
    use tersa_rerank::Reranker;

    use crate::fetching::Fetching;

    pub fn scorer(request: &Request) -> anyhow::Result<Option<Arc<dyn Scorer>>> {
        let Some(reranker) = Reranker::for_request(request)? else { return Ok(None) };
        let fetching = Fetching::default();
        Ok(Some(Arc::new(reranker.watched_by(move |model, step| fetching.show(model, step)))))
    }

    pub fn token_counter(path: &Path) -> anyhow::Result<TokenCounter> {
        Ok(tersa_rerank::token_counter(path)?)
    }
}

#[cfg(not(feature = "rerank"))]
mod inner {
    use std::path::Path;
    use std::sync::Arc;

    use tersa::{Request, Scorer, TokenCounter};

    use crate::console::WrongCall;

    pub fn scorer(request: &Request) -> anyhow::Result<Option<Arc<dyn Scorer>>> {
        if request.reranks() { Err(missing("--rerank")) } else { Ok(None) }
    }

    pub fn token_counter(_: &Path) -> anyhow::Result<TokenCounter> {
        Err(missing("--tokenizer"))
    }

    fn missing(flag: &str) -> anyhow::Error {
        WrongCall(format!("{flag} needs a build of tersa with the Cargo feature `rerank`")).into()
    }
}
