//! The English model, loaded once for the process.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use tersa::syntax::{AnnotateError, Annotation, Annotator};
use tersa::{Document, Language};

use tersa_cli::Chooser;
use tersa_syntax::{English, ModelError, Stored};

use crate::run::Stop;

type Loading = Result<Arc<English>, ModelError>;

/// The model that was last used, under the folder that named it. A failure is not kept.
static LOADED: Mutex<Option<(Option<PathBuf>, Arc<English>)>> = Mutex::new(None);

/// The English model of one call, which is fetched and loaded when it is first needed.
pub struct Model {
    folder: Option<PathBuf>,
    english: OnceLock<Loading>,
    stop: Stop,
}

impl Model {
    pub fn new(folder: Option<PathBuf>, stop: &Stop) -> Arc<Self> {
        Arc::new(Self { folder, english: OnceLock::new(), stop: stop.clone() })
    }

    /// An annotator that serves what is `stored`, and parses other documents if they are English.
    pub fn beside(self: &Arc<Self>, stored: [Arc<Stored>; 2], language: Language) -> Chooser {
        Chooser { stored, english: self.clone(), language }
    }

    fn load(&self) -> Loading {
        let loaded = || LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, english)) = loaded().as_ref().filter(|(folder, _)| *folder == self.folder) {
            return Ok(Arc::clone(english));
        }
        let english = Arc::new(self.folder.as_ref().map_or_else(English::fetch, English::load)?);
        *loaded() = Some((self.folder.clone(), Arc::clone(&english)));
        Ok(english)
    }
}

impl Annotator for Model {
    fn annotate(
        &self,
        document: &Document,
        sentences: &[Range<usize>],
    ) -> Result<Annotation, AnnotateError> {
        if self.stop.is_set() {
            return Err(AnnotateError::Other("interrupted".into()));
        }
        match self.english.get_or_init(|| self.load()) {
            Ok(english) => english.annotate(document, sentences),
            Err(error) => Err(AnnotateError::Other(error.to_string().into())),
        }
    }
}
