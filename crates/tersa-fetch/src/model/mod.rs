//! Models: what each consists of, where it comes from, where it is kept, and loading it when it is
//! first needed.

mod cache;
mod conda;
#[cfg(feature = "downloads")]
mod download;
mod hub;
mod lazy;
mod manifest;
mod repository;

use std::io;
use std::path::{Path, PathBuf};

pub use cache::Cache;
pub use hub::Hub;
pub use lazy::Lazy;
pub use manifest::{File, Manifest, Source};
pub use repository::Repository;

/// Why a model could not be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The cache could not be written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// There is no folder to keep the model in.
    #[error("this user has no cache folder for the model; set TERSA_CACHE to one")]
    NoCache,
    /// Every source failed.
    #[error("could not get the model {}:\n  {}\n{}", model.name, causes.join("\n  "), model.advice)]
    Unavailable {
        /// The model.
        model: &'static Manifest,
        /// Each source that was tried, and why it failed.
        causes: Vec<String>,
    },
    /// The hub did not give a file of a model that has no manifest.
    #[error("could not get {file} of {} from the Hugging Face hub: {cause}", repository.as_str())]
    Missing {
        /// The model.
        repository: Repository,
        /// The file's name.
        file: String,
        /// Why not.
        cause: String,
    },
}

impl Error {
    fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.to_owned(), cause }
    }
}

/// A step in getting a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// A source, named for people to read, is being tried.
    Trying(&'a str),
    /// Bytes have come from it.
    Received {
        /// How many so far.
        bytes: u64,
        /// How many there are in all.
        total: u64,
    },
}

/// One try at getting a model.
struct Job<'a> {
    model: &'a Manifest,
    /// A folder for whatever else a source needs to write.
    work: &'a Path,
    /// Where the model's files go.
    to: &'a Path,
    progress: &'a dyn Fn(Progress),
}

impl Job<'_> {
    /// Checks and saves each of the model's files. A failure names its file.
    fn save_each(&self, mut save: impl FnMut(&File) -> io::Result<()>) -> io::Result<()> {
        self.model.files.iter().try_for_each(|file| {
            save(file).map_err(|error| io::Error::other(format!("{}: {error}", file.name)))
        })
    }

    /// Takes the model's files from a folder that has them.
    fn copy_from(&self, folder: &Path) -> io::Result<()> {
        self.save_each(|file| file.save(std::fs::File::open(folder.join(file.name))?, self.to))
    }
}
