//! The cross-encoders, loaded once for the process.

pub use inner::scorer;

#[cfg(feature = "rerank")]
mod inner {
    use std::error::Error;
    use std::path::PathBuf;
    use std::sync::{Arc, Mutex, PoisonError};

    use pyo3::PyResult;
    use tersa::{Language, Request, Scorer, Scores};
    use tersa_rerank::Reranker;

    use crate::error;
    use crate::run::Stop;

    /// How many of the rerankers that were last used are kept.
    const KEPT: usize = 4;

    /// Each under the name that asked for it, the latest last. One that has failed is not used again.
    static LOADED: Mutex<Vec<(Option<PathBuf>, Arc<Reranker>)>> = Mutex::new(Vec::new());

    pub fn scorer(request: &Request, stop: &Stop) -> PyResult<Option<Arc<dyn Scorer>>> {
        let Some(new) = Reranker::for_request(request).map_err(error::model)? else {
            return Ok(None);
        };
        // A relative folder is another one after a change of directory.
        let name = request.rerank_model.clone().map(|name| name.canonicalize().unwrap_or(name));
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.retain(|(_, reranker)| !reranker.has_failed());
        let old = loaded.extract_if(.., |(other, _)| *other == name).next();
        let reranker = old.map_or_else(|| Arc::new(new), |(_, reranker)| reranker);
        if loaded.len() == KEPT {
            loaded.remove(0);
        }
        loaded.push((name, Arc::clone(&reranker)));
        Ok(Some(Arc::new(ForOneCall { reranker, stop: stop.clone() })))
    }

    struct ForOneCall {
        reranker: Arc<Reranker>,
        stop: Stop,
    }

    impl Scorer for ForOneCall {
        fn score(
            &self,
            query: &str,
            sentences: &[String],
            language: Language,
        ) -> Result<Vec<f32>, Box<dyn Error + Send + Sync>> {
            if self.stop.is_set() {
                return Err("interrupted".into());
            }
            Ok(self.reranker.score(query, sentences, language).map_err(error::model)?)
        }

        fn scores(&self) -> Scores {
            self.reranker.scores()
        }
    }
}

#[cfg(not(feature = "rerank"))]
mod inner {
    use std::sync::Arc;

    use pyo3::PyResult;
    use tersa::{Request, Scorer};

    use crate::error;
    use crate::run::Stop;

    pub fn scorer(request: &Request, _: &Stop) -> PyResult<Option<Arc<dyn Scorer>>> {
        let missing = "rerank needs a build of tersa with the Cargo feature `rerank`";
        if request.reranks() { Err(error::setting(missing)) } else { Ok(None) }
    }
}
