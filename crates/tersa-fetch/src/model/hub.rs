//! The user's settings for the Hugging Face hub, as its own library `huggingface_hub` reads them.

use std::path::PathBuf;
use std::{fmt, fs};

use super::{Manifest, Repository, Source};
use crate::variable;

#[cfg(feature = "downloads")]
pub(super) const NAME: &str = "the Hugging Face hub";
pub(super) const MAIN: &str = "main";

/// The Hugging Face hub, or a mirror of it.
#[derive(Clone)]
pub struct Hub {
    /// Its address.
    pub endpoint: String,
    /// The user's access token, which goes to that address and no other.
    pub token: Option<String>,
    /// The folder in which the hub's own library keeps what it has downloaded. It is only read.
    pub cache: Option<PathBuf>,
}

impl Hub {
    /// Honours `HF_ENDPOINT`, `HF_TOKEN`, `HF_HOME`, `HF_HUB_CACHE`, `HF_TOKEN_PATH` and
    /// `HF_HUB_DISABLE_IMPLICIT_TOKEN`.
    pub(super) fn from_environment() -> Self {
        let text = |name| Some(variable(name)?.to_string_lossy().into_owned());
        // The library has it under `.cache` on every system.
        let caches = || path("XDG_CACHE_HOME").or_else(|| Some(dirs::home_dir()?.join(".cache")));
        let home = path("HF_HOME").or_else(|| Some(caches()?.join("huggingface")));
        let within_home = |name, usual| path(name).or_else(|| Some(home.as_ref()?.join(usual)));
        let saved = || fs::read_to_string(within_home("HF_TOKEN_PATH", "token")?).ok();
        let token = text("HF_TOKEN").or_else(saved).map(|token| token.trim().to_owned());
        Self {
            endpoint: text("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".to_owned()),
            token: token.filter(|it| !it.is_empty() && !is_on("HF_HUB_DISABLE_IMPLICIT_TOKEN")),
            cache: within_home("HF_HUB_CACHE", "hub"),
        }
    }

    /// The folders of the library's cache that may hold the model. Its checksums decide.
    pub(super) fn snapshots(&self, model: &Manifest) -> impl Iterator<Item = PathBuf> {
        let revisions = model.sources.iter().filter_map(|source| {
            let Source::Hub { repository, .. } = source else { return None };
            let folder = Repository::new(repository)?.folder();
            fs::read_dir(self.cache.as_ref()?.join(folder).join("snapshots")).ok()
        });
        revisions.flatten().flatten().map(|entry| entry.path())
    }

    /// A file of the repository's main branch, if the library has downloaded it.
    pub(super) fn saved(&self, repository: &Repository, name: &str) -> Option<PathBuf> {
        let folder = self.cache.as_ref()?.join(repository.folder());
        let commit = fs::read_to_string(folder.join("refs").join(MAIN)).ok()?;
        Some(folder.join("snapshots").join(commit.trim()).join(name)).filter(|path| path.is_file())
    }
}

impl fmt::Debug for Hub {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let endpoint = tersa::secrets::shown_source(&self.endpoint);
        f.debug_struct("Hub").field("endpoint", &endpoint).finish_non_exhaustive()
    }
}

pub(super) fn is_on(name: &str) -> bool {
    let value = variable(name).unwrap_or_default();
    ["1", "on", "yes", "true"].iter().any(|on| value.eq_ignore_ascii_case(on))
}

/// The path in a variable, in which `~` stands for the user's home.
fn path(name: &str) -> Option<PathBuf> {
    let path = PathBuf::from(variable(name)?);
    match path.strip_prefix("~") {
        Ok(rest) => Some(dirs::home_dir()?.join(rest)),
        Err(_) => Some(path),
    }
}
