//! Why a model or a tokenizer could not be used.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// Why a model or a tokenizer could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The name is that of no folder, and cannot be a model's on the hub.
    #[error(
        "{}: expected the folder of a cross-encoder, or its OWNER/NAME on the Hugging Face hub",
        .0.display()
    )]
    Name(PathBuf),
    /// The folder lacks one of a model's files.
    #[error(
        "{}: there is no such file; a cross-encoder's folder holds config.json, tokenizer.json and \
         model.safetensors",
        .0.display()
    )]
    NotAModel(PathBuf),
    /// A file is damaged, or belongs to a kind of model that cannot be run.
    #[error("{}: {cause}", path.display())]
    Unusable {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// The model knows only English, and the documents are in another language.
    #[error(
        "the model {model} is for English, and the documents are in {language:?}; leave out \
         --rerank-model to get a multilingual one, or name their language if that is wrong"
    )]
    Language {
        /// The model's name.
        model: String,
        /// The code of the documents' language.
        language: &'static str,
    },
    /// The model could not be fetched.
    #[error(transparent)]
    Fetch(#[from] tersa_fetch::model::Error),
}

impl Error {
    pub(crate) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.to_owned(), cause }
    }

    pub(crate) fn unusable(path: &Path, cause: impl Display) -> Self {
        Self::Unusable { path: path.to_owned(), cause: cause.to_string() }
    }
}
