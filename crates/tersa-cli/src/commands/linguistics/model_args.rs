//! The flag that names the English model, and input that brings its own annotations.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use tersa::Document;
use tersa::syntax::{AnnotateError, Annotation, Annotator};
use tersa_syntax::model::{self, Progress};
use tersa_syntax::{English, ModelError, Stored};

use crate::console;

/// Where the English model is.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct ModelArgs {
    /// The folder of spaCy's en_core_web_sm 3.8.0, in place of the copy that is fetched on first
    /// use; TERSA_MODEL does the same
    #[arg(long, value_name = "DIR")]
    model: Option<PathBuf>,
}

impl ModelArgs {
    /// An annotator that serves what is `stored`, and runs the English model on other documents.
    /// The model is fetched and loaded when it is first needed, so making this costs nothing.
    pub fn annotator(&self, stored: Stored) -> Arc<dyn Annotator> {
        Arc::new(OnDemand { stored, args: self.clone(), english: OnceLock::new() })
    }

    fn load(&self) -> Result<English, ModelError> {
        if let Some(folder) = &self.model {
            return English::load(folder);
        }
        let bar = OnceCell::new();
        English::load(model::locate(&|progress| match progress {
            Progress::Trying(source) => {
                bar.get().inspect(|bar: &&indicatif::ProgressBar| bar.finish_and_clear());
                console::say(format_args!("getting the model {} from {source}", model::NAME));
            }
            Progress::Received { bytes, total } => {
                bar.get_or_init(|| console::progress(Some(total), "bytes")).set_position(bytes);
            }
        })?)
    }
}

/// Replaces each document that is a CoNLL-U or CoreNLP file by the documents in it, and keeps
/// their annotations. Reports the files that are broken, and gives their count.
pub fn unpack(documents: &mut Vec<Document>, stored: &mut Stored) -> usize {
    let mut failures = 0;
    for file in std::mem::take(documents) {
        match stored.unpack(file) {
            Ok(unpacked) => documents.extend(unpacked),
            Err(error) => {
                console::say(error);
                failures += 1;
            }
        }
    }
    failures
}

struct OnDemand {
    stored: Stored,
    args: ModelArgs,
    english: OnceLock<Result<English, Arc<ModelError>>>,
}

impl Annotator for OnDemand {
    fn annotate(
        &self,
        document: &Document,
        sentences: &[Range<usize>],
    ) -> Result<Annotation, AnnotateError> {
        if self.stored.holds(document) {
            return self.stored.annotate(document, sentences);
        }
        match self.english.get_or_init(|| self.args.load().map_err(Arc::new)) {
            Ok(english) => english.annotate(document, sentences),
            Err(error) => Err(AnnotateError::Other(Box::new(Arc::clone(error)))),
        }
    }
}
