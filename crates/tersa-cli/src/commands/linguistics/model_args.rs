//! The flag that names the English model, and input that brings its own annotations.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use tersa::Document;
use tersa::syntax::{AnnotateError, Annotation, Annotator};
use tersa_syntax::model::{self, Lazy};
use tersa_syntax::{English, ModelError, Stored};

use crate::commands::corpus::failures::Failures;
use crate::console;
use crate::fetching::Fetching;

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
        Arc::new(OnDemand { stored, english: English::lazy(self.model.clone()) })
    }
}

/// Replaces each document that is a CoNLL-U or CoreNLP file by the documents in it, and keeps
/// their annotations. Reports the files that are broken, and gives them.
pub fn unpack(documents: &mut Vec<Document>, stored: &mut Stored) -> Failures {
    let mut failures = Failures::default();
    for file in std::mem::take(documents) {
        match stored.unpack(file) {
            Ok(unpacked) => documents.extend(unpacked),
            Err(error) => {
                console::say(&error);
                failures.push(error.file);
            }
        }
    }
    failures
}

struct OnDemand {
    stored: Stored,
    english: Lazy<English, ModelError>,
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
        let fetching = Fetching::default();
        let english = self.english.get(&|progress| fetching.show(model::NAME, progress));
        drop(fetching);
        english.map_err(|error| AnnotateError::Other(error.into()))?.annotate(document, sentences)
    }
}
