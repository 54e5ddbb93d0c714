//! Finding a model, and getting it the first time.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

#[cfg(feature = "downloads")]
use super::download::{self, file as download_file};
use super::{Error, Hub, Job, Manifest, Progress, Repository, Source, conda, hub};
use crate::variable;

const OFFLINE: &str = "it is not on this machine, and HF_HUB_OFFLINE is set";

/// Where models are kept, and the means of getting them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cache {
    /// The folder in which each model gets a folder of its own, if the user has one.
    pub folder: Option<PathBuf>,
    /// The Hugging Face hub.
    pub hub: Hub,
    /// The programs that can get a package from conda-forge. Those that exist are tried in turn.
    pub installers: Vec<PathBuf>,
    /// Whether only what is on this machine may be used.
    pub is_offline: bool,
}

impl Cache {
    /// The user's cache, or the one that `TERSA_CACHE` names. `HF_HUB_OFFLINE` makes it offline.
    pub fn from_environment() -> Self {
        let named = variable("TERSA_CACHE").map(PathBuf::from);
        Self {
            folder: named.or_else(|| Some(dirs::cache_dir()?.join("tersa"))),
            hub: Hub::from_environment(),
            installers: ["micromamba", "mamba", "conda"].map(PathBuf::from).into(),
            is_offline: hub::is_on("HF_HUB_OFFLINE"),
        }
    }

    /// The folder that the model's variable names, or else the model's [`folder`](Self::folder()).
    pub fn locate(
        &self,
        model: &'static Manifest,
        progress: &dyn Fn(Progress),
    ) -> Result<PathBuf, Error> {
        let named = model.variable.and_then(variable);
        named.map_or_else(|| self.folder(model, progress), |it| Ok(it.into()))
    }

    /// The model's folder in the cache. If it is missing or incomplete it is fetched, and appears
    /// only once every file has passed its checksum.
    pub fn folder(
        &self,
        model: &'static Manifest,
        progress: &dyn Fn(Progress),
    ) -> Result<PathBuf, Error> {
        let (cache, name) = (self.folder.as_ref().ok_or(Error::NoCache)?, model.name);
        let folder = cache.join(name);
        if model.is_in(&folder) {
            return Ok(folder);
        }
        // Of the commands that start together, one fetches and the others wait for it.
        let _lock = lock(cache, name).map_err(Error::io(cache))?;
        if !model.is_in(&folder) {
            // Under the lock a fixed name is safe, and lets us clear what a killed run left.
            let work = &cache.join(format!("{name}.partial"));
            let to = &work.join(name);
            remove(work)?;
            fs::create_dir_all(to).map_err(Error::io(to))?;
            let fetched = self.fetch(&Job { model, work, to, progress });
            let outcome = fetched.map_err(|causes| Error::Unavailable { model, causes });
            let outcome = outcome.and_then(|()| {
                remove(&folder)?;
                fs::rename(to, &folder).map_err(Error::io(&folder))
            });
            outcome.and(remove(work))?;
        }
        Ok(folder)
    }

    /// A file of a repository on the hub that no manifest describes. It is taken once from the main
    /// branch, as that then is, and appears in the cache only when all of it has come.
    pub fn file(
        &self,
        repository: &Repository,
        name: &str,
        progress: &dyn Fn(Progress),
    ) -> Result<PathBuf, Error> {
        let (cache, folder) = (self.folder.as_ref().ok_or(Error::NoCache)?, repository.folder());
        let path = cache.join(&folder).join(name);
        if path.is_file() {
            return Ok(path);
        }
        if let Some(path) = self.hub.saved(repository, name) {
            return Ok(path);
        }
        let missing = |cause: String| Error::Missing {
            repository: repository.clone(),
            file: name.to_owned(),
            cause,
        };
        if self.is_offline {
            return Err(missing(OFFLINE.to_owned()));
        }
        let _lock = lock(cache, &folder).map_err(Error::io(cache))?;
        if !path.is_file() {
            let work = &cache.join(format!("{folder}.partial"));
            remove(work)?;
            fs::create_dir_all(work).map_err(Error::io(work))?;
            let fetched = download_file(&self.hub, repository, name, work, progress);
            let outcome = fetched.map_err(|cause| missing(cause.to_string())).and_then(|()| {
                let kept = fs::create_dir_all(cache.join(folder));
                kept.and_then(|()| fs::rename(work.join(name), &path)).map_err(Error::io(&path))
            });
            outcome.and(remove(work))?;
        }
        Ok(path)
    }

    fn fetch(&self, job: &Job) -> Result<(), Vec<String>> {
        if self.hub.snapshots(job.model).any(|snapshot| job.copy_from(&snapshot).is_ok()) {
            return Ok(());
        }
        if self.is_offline {
            return Err(vec![OFFLINE.to_owned()]);
        }
        let mut causes = Vec::new();
        for source in job.model.sources {
            let (name, outcome) = match *source {
                #[cfg(feature = "downloads")]
                Source::Zip { url, folder } => {
                    (url.split('/').nth(2).unwrap_or(url), download::zip(url, folder, job))
                }
                #[cfg(feature = "downloads")]
                Source::Hub { repository, revision } => {
                    (hub::NAME, download::from_hub(&self.hub, repository, revision, job))
                }
                #[cfg(not(feature = "downloads"))]
                Source::Zip { .. } | Source::Hub { .. } => continue,
                Source::Conda { package } => {
                    ("conda-forge", conda::fetch(&self.installers, package, job))
                }
            };
            match outcome {
                Ok(()) => return Ok(()),
                Err(cause) => causes.push(format!("{name}: {cause}")),
            }
        }
        Err(causes)
    }
}

#[cfg(not(feature = "downloads"))]
fn download_file(
    _: &Hub,
    _: &Repository,
    _: &str,
    _: &Path,
    _: &dyn Fn(Progress),
) -> io::Result<()> {
    Err(io::Error::other("it is not on this machine, and this build downloads nothing"))
}

fn lock(cache: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(cache)?;
    let file = File::create(cache.join(format!("{name}.lock")))?;
    file.lock()?;
    Ok(file)
}

fn remove(folder: &Path) -> Result<(), Error> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome.map_err(Error::io(folder)),
    }
}
