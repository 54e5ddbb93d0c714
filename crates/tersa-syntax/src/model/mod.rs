//! Finding the English model, and getting it the first time.

mod conda;
#[cfg(feature = "hub")]
mod hub;
mod manifest;
pub(crate) mod packed;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use manifest::FILES;

/// The model, as its folder is named in spaCy's package and in the cache.
pub const NAME: &str = "en_core_web_sm-3.8.0";

/// Why the model could not be had.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    /// A file or folder could not be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The folder holds no spaCy model.
    #[error("{}: expected the folder of spaCy's {NAME}, which holds meta.json", .0.display())]
    NotAModel(PathBuf),
    /// A file is damaged, or belongs to another model.
    #[error("{}: not a sound file of spaCy's {NAME}: {cause}", path.display())]
    Malformed {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// There is no folder to keep the model in.
    #[error("this user has no cache folder for the model; set TERSA_CACHE to one")]
    NoCache,
    /// Every source failed, for these reasons.
    #[error(
        "could not get spaCy's model {NAME}:\n  {}\nGet it from https://spacy.io/models/en, and \
         name its folder with --model or TERSA_MODEL.",
        .0.join("\n  ")
    )]
    Unavailable(Vec<String>),
}

impl ModelError {
    fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.to_owned(), cause }
    }
}

/// A step in getting the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<'a> {
    /// A source, named for people to read, is being tried.
    Trying(&'a str),
    /// Bytes have come from the hub.
    Received {
        /// How many so far.
        bytes: u64,
        /// How many there are in all.
        total: u64,
    },
}

/// The folder that `TERSA_MODEL` names, or else the model in the user's cache, fetched if missing.
pub fn locate(progress: &dyn Fn(Progress)) -> Result<PathBuf, ModelError> {
    match variable("TERSA_MODEL") {
        Some(folder) => Ok(folder.into()),
        None => Cache::from_environment()?.model(progress),
    }
}

fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Where the model is kept, and where it comes from.
#[derive(Clone, Debug)]
pub struct Cache {
    /// The folder in which the model gets a folder of its own.
    pub folder: PathBuf,
    /// The address of the Hugging Face hub, which is tried first with the `hub` feature.
    pub hub: String,
    /// The programs that can get a package from conda-forge. Those that exist are tried in turn.
    pub installers: Vec<PathBuf>,
}

impl Cache {
    /// The user's cache, honouring `TERSA_CACHE` and `HF_ENDPOINT`.
    pub fn from_environment() -> Result<Self, ModelError> {
        let folder = variable("TERSA_CACHE").map(PathBuf::from);
        let folder = folder.or_else(|| Some(dirs::cache_dir()?.join("tersa")));
        let hub = variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into());
        Ok(Self {
            folder: folder.ok_or(ModelError::NoCache)?,
            hub: hub.to_string_lossy().into_owned(),
            installers: ["micromamba", "mamba", "conda"].map(PathBuf::from).into(),
        })
    }

    /// The model's folder. If it is missing or incomplete it is fetched, and appears only once
    /// every file has passed its checksum.
    pub fn model(&self, progress: &dyn Fn(Progress)) -> Result<PathBuf, ModelError> {
        let model = self.folder.join(NAME);
        let is_complete = || FILES.iter().all(|file| file.is_in(&model));
        if is_complete() {
            return Ok(model);
        }
        // Of the commands that start together, one fetches and the others wait for it.
        let _lock = self.lock().map_err(ModelError::io(&self.folder))?;
        if !is_complete() {
            // Under the lock a fixed name is safe, and lets us clear what a killed run left.
            let work = self.folder.join(format!("{NAME}.partial"));
            let staged = work.join(NAME);
            remove(&work)?;
            let outcome = self.fetch(&work, &staged, progress).and_then(|()| {
                remove(&model)?;
                fs::rename(&staged, &model).map_err(ModelError::io(&model))
            });
            outcome.and(remove(&work))?;
        }
        Ok(model)
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join(format!("{NAME}.lock")))?;
        file.lock()?;
        Ok(file)
    }

    fn fetch(&self, work: &Path, to: &Path, progress: &dyn Fn(Progress)) -> Result<(), ModelError> {
        fs::create_dir_all(to).map_err(ModelError::io(to))?;
        let mut failures = Vec::new();
        #[cfg(feature = "hub")]
        match hub::fetch(&self.hub, to, progress) {
            Ok(()) => return Ok(()),
            Err(failure) => failures.push(format!("the Hugging Face hub: {failure}")),
        }
        conda::fetch(&self.installers, work, to, progress).map_err(|failure| {
            failures.push(format!("conda-forge: {failure}"));
            ModelError::Unavailable(failures)
        })
    }
}

fn remove(folder: &Path) -> Result<(), ModelError> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome.map_err(ModelError::io(folder)),
    }
}

/// The folder that holds the model's files: `folder`, or the one inside it if `folder` is the
/// Python package.
pub(crate) fn checked(folder: &Path) -> Result<PathBuf, ModelError> {
    #[derive(serde::Deserialize)]
    struct Meta {
        lang: String,
        name: String,
        version: String,
    }

    let candidates = [folder.join(NAME), folder.to_owned()];
    let found = candidates.into_iter().find(|folder| folder.join("meta.json").is_file());
    let folder = found.ok_or_else(|| ModelError::NotAModel(folder.to_owned()))?;
    packed::read(&folder, "meta.json", |bytes| {
        let Meta { lang, name, version } = serde_json::from_slice(bytes)?;
        match format!("{lang}_{name}-{version}") {
            found if found == NAME => Ok(()),
            found => Err(packed::Malformed(format!("it describes {found}"))),
        }
    })?;
    Ok(folder)
}
