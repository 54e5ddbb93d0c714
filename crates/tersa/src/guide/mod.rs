//! Guided summaries: a checklist of aspects, and the phrases that answer them.

mod aspect;

use std::str::FromStr;

pub use aspect::{Answer, Aspect, Status};
use serde::Deserialize;

use crate::Error;

/// A checklist of aspects that a summary should cover. Cloning one is cheap.
#[derive(Clone, Debug, Deserialize)]
pub struct Guide {
    name: String,
}

impl Guide {
    /// The names that [`str::parse`] takes.
    pub const NAMES: [&str; 6] = ["accident", "attack", "health", "resource", "trial", "auto"];

    /// Reads a guide from the text of its TOML file.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        toml::from_str(text).map_err(|error| Error::Setting(error.to_string()))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl FromStr for Guide {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        if !Self::NAMES.contains(&name) {
            return Err(Error::Setting(format!("{name:?} is not a built-in guide")));
        }
        Ok(Self { name: name.into() })
    }
}
