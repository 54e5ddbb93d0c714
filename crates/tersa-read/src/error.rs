//! Why an input could not be read.

use std::{fmt, io};

use tersa::DateError;

/// An input, or one line of it, that could not be read.
#[derive(Debug)]
pub struct ReadError {
    /// The path or URL as the user would write it.
    pub input: String,
    /// The line, from 1, when the fault is in one line.
    pub line: Option<usize>,
    /// What was wrong.
    pub cause: Cause,
}

/// What was wrong with an input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Nothing has this path.
    #[error("no such file or folder")]
    Missing,
    /// The system refused or failed.
    #[error("{0}")]
    Io(io::Error),
    /// A folder with nothing to read.
    #[error("the folder holds no documents")]
    EmptyFolder,
    /// A file or a record with nothing to summarize.
    #[error("holds no text")]
    NoText,
    /// Bytes that are no text and in no known format.
    #[error("a binary file, not text or a document format that tersa reads")]
    Binary,
    /// More bytes than one of the [`limits`](crate::limits) allows.
    #[error("{what} is over the limit of {} MiB", limit >> 20)]
    TooLarge {
        /// What was measured.
        what: &'static str,
        /// The limit in bytes.
        limit: u64,
    },
    /// More nesting than one of the [`limits`](crate::limits) allows.
    #[error("{what} nested more than {limit} deep")]
    TooDeep {
        /// What is nested.
        what: &'static str,
        /// The greatest depth.
        limit: usize,
    },
    /// The input breaks the rules of its format.
    #[error("not valid {format}: {detail}")]
    Malformed {
        /// The name of the format.
        format: &'static str,
        /// What its parser said.
        detail: String,
    },
    /// A date that cannot be read. Its document is kept without it.
    #[error("{0}{hint}", hint = date_hint(.0))]
    Date(DateError),
    /// A part of a TAC or DUC document set that was not found.
    #[error("{set}: could not find {what}")]
    Lacks {
        /// The set's id.
        set: String,
        /// What was looked for.
        what: String,
    },
    /// A folder with no file under NIST's names for summaries.
    #[error("no summaries here are named like D0901-A.M.100.A.C")]
    NoSummaries,
}

fn date_hint(error: &DateError) -> &'static str {
    match error {
        DateError::Ambiguous(_) => ", or pass --date-order",
        DateError::Unreadable(_) => "",
    }
}

impl Cause {
    pub(crate) fn malformed(format: &'static str, detail: impl fmt::Display) -> Self {
        Self::Malformed { format, detail: detail.to_string() }
    }

    /// A JSON error without its line, which counts from the start of the parsed piece.
    pub(crate) fn json(format: &'static str, error: &serde_json::Error) -> Self {
        let place = format!(" at line {} column ", error.line());
        Self::malformed(format, error.to_string().replace(&place, " at column "))
    }

    pub(crate) fn at(self, input: impl fmt::Display, line: Option<usize>) -> ReadError {
        ReadError { input: input.to_string(), line, cause: self }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Io(error) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.input, self.cause),
            None => write!(f, "{}: {}", self.input, self.cause),
        }
    }
}

impl std::error::Error for ReadError {}
