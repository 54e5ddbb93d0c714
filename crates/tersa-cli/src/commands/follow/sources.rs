//! Sources and paths in a form that holds in any working directory.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use tersa_follow::Call;

use crate::console::WrongCall;

/// The sources of one call.
#[derive(Default)]
pub struct Sources {
    /// Files, folders and URLs, which can be read again.
    pub lasting: Vec<String>,
    /// Standard input and pipes.
    pub passing: Vec<OsString>,
    /// Paths that lead nowhere. Reading reports them, and a slip of the hand is not remembered.
    pub missing: Vec<OsString>,
}

impl Sources {
    pub fn sort(given: &[OsString]) -> anyhow::Result<Self> {
        let mut sources = Self::default();
        for source in given {
            if is_passing(source) {
                sources.passing.push(source.clone());
            } else if is_url(source) || Path::new(source).exists() {
                sources.lasting.push(anchored(source)?);
            } else {
                sources.missing.push(source.clone());
            }
        }
        Ok(sources)
    }
}

fn is_url(source: &OsStr) -> bool {
    source.to_str().is_some_and(tersa_read::is_url)
}

/// Whether a later run would not find the same thing under this name.
pub fn is_passing(source: &OsStr) -> bool {
    let path = Path::new(source);
    source == "-"
        || ["/dev/stdin", "/dev/fd", "/proc/self/fd"].iter().any(|own| path.starts_with(own))
        || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// A URL as it is, or a path from the root. Links stay links, as they may lead elsewhere tomorrow.
pub fn anchored(source: &OsStr) -> anyhow::Result<String> {
    if is_url(source) {
        return text(source);
    }
    let path = from_root(Path::new(source)).with_context(|| source.display().to_string())?;
    text(path.as_os_str())
}

fn from_root(path: &Path) -> io::Result<PathBuf> {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        whole.push(part);
        // The way to a file must not lead through today's working directory.
        if part == Component::ParentDir {
            whole = whole.canonicalize()?;
        }
    }
    Ok(whole)
}

pub fn text(value: &OsStr) -> anyhow::Result<String> {
    let refusal =
        || WrongCall(format!("{} is not UTF-8, so it cannot be remembered", value.display()));
    Ok(value.to_str().ok_or_else(refusal)?.into())
}

/// A source without the login that its URL may hold.
pub fn without_login(source: &str) -> String {
    let Some((scheme, rest)) = source.split_once("://").filter(|_| tersa_read::is_url(source))
    else {
        return source.into();
    };
    let authority = &rest[..rest.find(['/', '?', '#']).unwrap_or(rest.len())];
    format!("{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}

/// A call as it may be shown or passed on.
pub fn public(mut call: Call) -> Call {
    let values = call.options.iter_mut().flat_map(|option| &mut option.values);
    call.sources.iter_mut().chain(values).for_each(|value| *value = without_login(value));
    call
}
