//! Which model a name stands for, and where its files are.

mod pinned;

use std::fmt;
use std::path::{Path, PathBuf};

pub use pinned::{ENGLISH, MULTILINGUAL, PINNED, TINY_ENGLISH};
pub use tersa_fetch::model::{Cache, Manifest, Progress};
use tersa_fetch::model::{Repository, Source};

use crate::{CrossEncoder, Error};

#[derive(Clone)]
pub(crate) enum Model {
    Pinned(&'static Manifest),
    Hub(Repository),
    Folder(PathBuf),
}

impl Model {
    /// A folder wins over a model of that name on the hub, as in the hub's own libraries.
    pub fn named(name: &Path) -> Result<Self, Error> {
        if name.is_dir() {
            return Ok(Self::Folder(name.to_owned()));
        }
        let found = name.to_str().and_then(Repository::new);
        let found = found.ok_or_else(|| Error::Name(name.to_owned()))?;
        let is_it = |model: &&Manifest| repository(model).eq_ignore_ascii_case(found.as_str());
        Ok(PINNED.into_iter().find(is_it).map_or(Self::Hub(found), Self::Pinned))
    }

    pub fn load(&self, progress: &dyn Fn(Progress)) -> Result<CrossEncoder, Error> {
        let cache = Cache::from_environment;
        match self {
            Self::Pinned(model) => CrossEncoder::load(&cache().locate(model, progress)?),
            Self::Hub(model) => {
                CrossEncoder::from_files(|name| Ok(cache().file(model, name, progress)?))
            }
            Self::Folder(folder) => CrossEncoder::load(folder),
        }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pinned(model) => f.write_str(repository(model)),
            Self::Hub(model) => f.write_str(model.as_str()),
            Self::Folder(folder) => folder.display().fmt(f),
        }
    }
}

fn repository(model: &Manifest) -> &'static str {
    match model.sources {
        [Source::Hub { repository, .. }, ..] => repository,
        _ => model.name,
    }
}
