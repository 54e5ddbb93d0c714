//! The methods: each is a choice of weighting and selection.

mod coverage;

use std::fmt;
use std::str::FromStr;

pub use coverage::Coverage;

use crate::Error;
use crate::select::Selection;
use crate::summarizer::Job;

/// A way to choose sentences, with its parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Method {
    /// The default.
    Coverage(Coverage),
}

impl Default for Method {
    fn default() -> Self {
        Self::Coverage(Coverage::default())
    }
}

impl Method {
    /// Whether the method needs an [`Annotator`](crate::syntax::Annotator).
    pub fn needs_annotator(&self) -> bool {
        match self {
            Self::Coverage(_) => false,
        }
    }

    pub(crate) fn select(&self, job: &Job) -> Result<Selection, Error> {
        match self {
            Self::Coverage(method) => method.select(job),
        }
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "coverage" => Ok(Self::default()),
            _ => Err(Error::Setting(format!("{text:?} is not a method"))),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Coverage(_) => f.write_str("coverage"),
        }
    }
}
