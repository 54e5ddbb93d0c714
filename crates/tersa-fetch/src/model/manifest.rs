//! What a model consists of, and where it comes from.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use sha2::{Digest, Sha256};

/// One version of a model.
#[derive(Debug)]
pub struct Manifest {
    /// Its name with its version, which is also that of its folder in the cache.
    pub name: &'static str,
    /// The environment variable that names a folder to use in place of the cache's, if one does.
    pub variable: Option<&'static str>,
    /// What a user can do when every source has failed.
    pub advice: &'static str,
    /// The files that are kept, in the order in which they are fetched.
    pub files: &'static [File],
    /// The sources, in the order in which they are tried.
    pub sources: &'static [Source],
}

/// A file of a model. From whatever source it comes, it must have these bytes.
#[derive(Debug)]
pub struct File {
    /// Its path within the model's folder.
    pub name: &'static str,
    /// Its size in bytes.
    pub size: u64,
    /// Its SHA-256, in lower-case hexadecimal.
    pub sha256: &'static str,
}

/// A place that has a model.
#[derive(Debug)]
#[non_exhaustive]
pub enum Source {
    /// A ZIP archive, such as a Python wheel.
    Zip {
        /// Its URL.
        url: &'static str,
        /// The model's folder within it.
        folder: &'static str,
    },
    /// A repository on the Hugging Face hub.
    Hub {
        /// Its owner and name.
        repository: &'static str,
        /// The commit, or else the tag or branch, that has these files.
        revision: &'static str,
    },
    /// A Python package on conda-forge that holds a folder with the model's name.
    Conda {
        /// Its name and version, as conda takes them.
        package: &'static str,
    },
}

impl Manifest {
    /// Whether `folder` has every file at its full size.
    pub(super) fn is_in(&self, folder: &Path) -> bool {
        let size = |file: &File| Some(fs::metadata(folder.join(file.name)).ok()?.len());
        self.files.iter().all(|file| size(file) == Some(file.size))
    }
}

impl File {
    /// Writes this file into `folder` from `source`, and fails unless the bytes are the expected ones.
    pub(super) fn save(&self, source: impl Read, folder: &Path) -> io::Result<()> {
        let path = folder.join(self.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let (mut file, mut hasher) = (fs::File::create(path)?, Sha256::new());
        let mut source = BufReader::with_capacity(1 << 16, source.take(self.size + 1));
        while let bytes @ [_, ..] = source.fill_buf()? {
            hasher.update(bytes);
            file.write_all(bytes)?;
            let count = bytes.len();
            source.consume(count);
        }
        let digest: String = hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        if digest != self.sha256 {
            return Err(io::Error::other("its checksum is not that of this version"));
        }
        file.sync_all()
    }
}
