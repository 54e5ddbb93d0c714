//! The options that `summarize`, `batch` and `follow` share.

use std::ffi::OsString;
use std::sync::Arc;

use tersa_syntax::Stored;

use super::request_args::{RequestArgs, summarizer};
use super::{Prepared, ThreadArgs};
use crate::commands::corpus::read_args::ReadArgs;
use crate::commands::linguistics::model_args::{ModelArgs, unpack};
use crate::console;

#[derive(clap::Args, Clone)]
pub struct Settings {
    #[command(flatten)]
    pub flags: RequestArgs,
    /// What the reader has already read, which the summary leaves out; may be repeated
    #[arg(long, value_name = "PATH")]
    known: Vec<OsString>,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    pub read: ReadArgs,
}

impl Settings {
    /// Reads the known documents and any other files that the options name.
    pub fn prepare(&self) -> anyhow::Result<Prepared> {
        self.threads.start_pool();
        let mut request = self.flags.request();
        request.count_tokens = self.flags.token_counter()?;
        let (language, base) = (request.language, summarizer(request)?);
        let (mut known, mut failures) = self.read.read_known(&self.known);
        let mut annotations = Stored::default();
        failures += unpack(&mut known, &mut annotations);
        if failures.count() > 0 {
            // Without any of it, a general summary would pass for an update.
            anyhow::ensure!(!known.is_empty(), "--known could not be read, so there is no update");
            console::say("part of --known could not be read, so the update may repeat that part");
        }
        Ok(Prepared {
            base,
            language,
            english: self.model.annotator(Stored::default()),
            known_annotations: Arc::new(annotations),
            known,
            failures,
        })
    }
}
