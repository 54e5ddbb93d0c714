//! From the sources that a user names to documents.

pub(crate) mod folder;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::bytes::{is_standard_input, load, name_of};
use crate::{Cause, Notice, ReadError, ReadOptions, Reading, format};

/// Below this many bytes in all, starting threads costs more than they save.
const PARALLEL_BYTES: u64 = 128 << 10;

enum Input {
    File { path: PathBuf, size: u64 },
    Failed(ReadError),
}

/// Reads files, folders, and standard input for `-`.
///
/// A document's id is its path as given. A record of a file that holds many has its own id, or
/// else its URL, or else the path and its line.
pub fn read(sources: &[impl AsRef<OsStr>], options: &ReadOptions) -> Reading {
    let mut reading = Reading::default();
    let inputs = expand(sources, &mut reading.notices);
    let size = |input: &Input| if let Input::File { size, .. } = input { *size } else { 0 };
    let read_one = |input| read_input(input, options);
    let parts: Vec<_> = if inputs.len() > 1 && inputs.iter().map(size).sum::<u64>() > PARALLEL_BYTES
    {
        inputs.into_par_iter().with_max_len(1).map(read_one).collect()
    } else {
        inputs.into_iter().map(read_one).collect()
    };
    let mut ids = FxHashSet::default();
    for (name, mut part) in parts {
        for (place, document) in (1..).zip(&mut part.documents) {
            while !ids.insert(document.id.clone()) {
                document.id = format!("{} ({name} #{place})", document.id);
            }
        }
        reading.documents.append(&mut part.documents);
        reading.errors.append(&mut part.errors);
        reading.notices.append(&mut part.notices);
    }
    if let Some(since) = options.since {
        reading.keep_since(since);
    }
    reading
}

/// Replaces each folder by its files, and names each file once.
fn expand(sources: &[impl AsRef<OsStr>], notices: &mut Vec<Notice>) -> Vec<Input> {
    let (mut inputs, mut passed_over) = (Vec::new(), Vec::new());
    for path in sources.iter().map(Path::new) {
        if is_standard_input(path) {
            inputs.push(Input::File { path: path.into(), size: 0 });
            continue;
        }
        match path.metadata() {
            Ok(folder) if folder.is_dir() => {
                let mut listing = folder::list(path);
                if listing.files.is_empty() && listing.errors.is_empty() {
                    listing.errors.push(Cause::EmptyFolder.at(path.display(), None));
                }
                passed_over.append(&mut listing.passed_over);
                let files = listing.files.into_iter();
                inputs.extend(files.map(|(path, size)| Input::File { path, size }));
                inputs.extend(listing.errors.into_iter().map(Input::Failed));
            }
            Ok(file) => inputs.push(Input::File { path: path.into(), size: file.len() }),
            Err(error) => inputs.push(Input::Failed(Cause::from(error).at(path.display(), None))),
        }
    }
    if !passed_over.is_empty() {
        notices.push(Notice::PassedOver(passed_over));
    }
    let mut named = FxHashSet::default();
    inputs
        .retain(|input| !matches!(input, Input::File { path, .. } if !named.insert(path.clone())));
    inputs
}

fn read_input(input: Input, options: &ReadOptions) -> (String, Reading) {
    let failed = |error| Reading { errors: vec![error], ..Reading::default() };
    match input {
        Input::File { path, .. } => {
            let name = name_of(&path);
            let reading = match load(&path) {
                Ok(bytes) => format::parse(&name, bytes, options),
                Err(cause) => failed(cause.at(&name, None)),
            };
            (name, reading)
        }
        Input::Failed(error) => (String::new(), failed(error)),
    }
}
