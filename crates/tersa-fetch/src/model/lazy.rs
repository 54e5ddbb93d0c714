//! A model that costs nothing until it is used.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::{Cache, Error, Manifest, Progress};

type Load<T, E> = Box<dyn Fn(&dyn Fn(Progress)) -> Result<T, E> + Send + Sync>;

/// A model that is found, fetched if need be, and loaded when it is first asked for. A failure is
/// kept, so that many documents do not each wait for the network.
pub struct Lazy<T, E> {
    load: Load<T, E>,
    loaded: OnceLock<Result<T, Arc<E>>>,
}

impl<T: 'static, E: From<Error> + 'static> Lazy<T, E> {
    /// A model that `load` reads from `folder`, or else from where [`Cache::locate`] finds it.
    pub fn new(
        model: &'static Manifest,
        folder: Option<PathBuf>,
        load: fn(&Path) -> Result<T, E>,
    ) -> Self {
        Self::by(move |progress| match &folder {
            Some(folder) => load(folder),
            None => load(&Cache::from_environment().locate(model, progress)?),
        })
    }

    /// A model that `load` finds for itself.
    pub fn by(load: impl Fn(&dyn Fn(Progress)) -> Result<T, E> + Send + Sync + 'static) -> Self {
        Self { load: Box::new(load), loaded: OnceLock::new() }
    }

    /// The model. Only the first call does any work, and has any progress to tell.
    pub fn get(&self, progress: &dyn Fn(Progress)) -> Result<&T, Arc<E>> {
        let loaded = self.loaded.get_or_init(|| (self.load)(progress).map_err(Arc::new));
        loaded.as_ref().map_err(Arc::clone)
    }

    /// Whether it was asked for and could not be had.
    pub fn has_failed(&self) -> bool {
        matches!(self.loaded.get(), Some(Err(_)))
    }
}
