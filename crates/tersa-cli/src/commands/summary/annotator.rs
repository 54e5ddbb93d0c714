//! Which annotator serves which document.

use std::ops::Range;
use std::sync::Arc;

use tersa::syntax::{AnnotateError, Annotation, Annotator};
use tersa::{Document, Language};
use tersa_syntax::Stored;

/// Serves the annotations that came with the input, and otherwise the model's if it can give any.
pub struct Chooser {
    /// What came with the documents, and with the known documents.
    pub stored: [Arc<Stored>; 2],
    /// Usually the English model, loaded when it is first used.
    pub english: Arc<dyn Annotator>,
    /// The language of the job as a whole, which one short or stray document does not change.
    pub language: Language,
}

impl Annotator for Chooser {
    fn annotate(
        &self,
        document: &Document,
        sentences: &[Range<usize>],
    ) -> Result<Annotation, AnnotateError> {
        if let Some(stored) = self.stored.iter().find(|stored| stored.holds(document)) {
            return stored.annotate(document, sentences);
        }
        // The model would give any language a parse, and a wrong one.
        if self.language != Language::ENGLISH {
            let message = format!(
                "these options need parsed text, but the language is {} and the model is for \
                 English. Bring CoNLL-U from another parser, or name the language as en",
                self.language.code()
            );
            return Err(AnnotateError::Other(message.into()));
        }
        self.english.annotate(document, sentences)
    }
}
