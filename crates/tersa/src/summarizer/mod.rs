//! The way from a request and documents to a summary.

mod log;
mod stages;

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

pub use stages::{examples, sheet};

use crate::objective::Weights;
use crate::syntax::Annotator;
use crate::terms::Background;
use crate::{
    Budget, Document, Error, Guide, Language, Layout, Method, Notice, Request, Scorer, Summary,
    Task,
};

/// Makes summaries. Cloning one is cheap, and one can serve many threads.
///
/// ```
/// use tersa::{Document, Summarizer};
///
/// let read = [Document::new("A storm closed the harbour of Lindvik on Monday.")];
/// let today = [Document::new(
///     "A storm closed the harbour of Lindvik on Monday. Divers cleared the channel overnight.",
/// )];
/// let summary = Summarizer::new().known(&read).words(50).summarize(&today)?;
/// assert_eq!(summary.text, "Divers cleared the channel overnight.");
/// # Ok::<(), tersa::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Summarizer<'k> {
    pub(crate) request: Request,
    pub(crate) known: &'k [Document],
    guide: Option<Guide>,
    annotator: Option<Arc<dyn Annotator>>,
    pub(crate) scorer: Option<Arc<dyn Scorer>>,
}

impl<'k> Summarizer<'k> {
    /// A summarizer for general summaries of 100 words by the `coverage` method.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks a request, and has `read` give the text of each file that it names.
    pub fn from_request<E: From<Error> + Display>(
        mut request: Request,
        read: impl Fn(&Path) -> Result<String, E>,
    ) -> Result<Self, E> {
        request.check()?;
        let named = |path: &Path, cause: &dyn Display| format!("{}: {cause}", path.display());
        if let (Some(path), Method::Coverage(method)) =
            (request.weights.take(), &mut request.method)
        {
            let weights = Weights::from_json(&read(&path)?).map(Arc::new);
            method.weights = Some(weights.map_err(|cause| Error::File(named(&path, &cause)))?);
        }
        if let Some(path) = request.background.take() {
            let counts = Background::from_json(&read(&path)?).map(Arc::new);
            let counts = counts.map_err(|cause| Error::File(named(&path, &cause)))?;
            let method = request.method.with_background(counts);
            request.method = method.map_err(|cause| Error::Setting(named(&path, &cause)))?;
        }
        // A built-in name wins over a file of that name, which `./attack` still reaches.
        let guide = request.guide.take().map(|path| {
            path.to_string_lossy().parse().or_else(|unknown| match read(&path) {
                Ok(text) => Guide::from_toml(&text).map_err(|it| Error::Setting(named(&path, &it))),
                Err(_) if path.file_stem() == Some(path.as_os_str()) => {
                    Err(Error::Setting(format!("{unknown}, and no file has that name")))
                }
                Err(cause) => Err(Error::Setting(cause.to_string())),
            })
        });
        Ok(Self { request, guide: guide.transpose()?, ..Self::default() })
    }

    fn with(mut self, change: impl FnOnce(&mut Request)) -> Self {
        change(&mut self.request);
        self
    }

    /// Focuses on a title, a narrative or a question. A blank one is no query.
    pub fn query(self, query: impl Into<String>) -> Self {
        self.with(|request| request.query = Some(query.into()))
    }

    /// Sets the budget in words.
    pub fn words(self, words: usize) -> Self {
        self.budget(Budget::Words(words))
    }

    /// Sets the budget in any unit.
    pub fn budget(self, budget: Budget) -> Self {
        self.with(|request| request.set_budget(budget))
    }

    /// Makes the summary an update for a reader who has read `known`.
    pub fn known(self, known: &'k [Document]) -> Self {
        Self { known, ..self }
    }

    /// Names the language, which is otherwise detected.
    pub fn language(self, language: Language) -> Self {
        self.with(|request| request.language = Some(language))
    }

    /// Says what the units of a document are.
    pub fn layout(self, layout: Layout) -> Self {
        self.with(|request| request.context = layout == Layout::Context)
    }

    /// Chooses the method. If it ignores the query, the known documents or the guide, the summary
    /// has a [`Notice`] that says so.
    pub fn method(self, method: Method) -> Self {
        self.with(|request| request.method = method)
    }

    /// Covers the aspects of a guide, and fills [`Summary::aspects`]. It needs an annotator.
    ///
    /// A method other than `coverage` chooses as it always does, and its summary is only checked
    /// against the guide.
    pub fn guide(self, guide: Guide) -> Self {
        Self { guide: Some(guide), ..self }
    }

    /// Lets sentences be shortened and their names and pronouns mended, which needs an annotator.
    /// Unless this is called, there is editing when there is a guide. It is for English, and for the
    /// method `coverage`.
    pub fn edit(self, edit: bool) -> Self {
        self.with(|request| request.edit = Some(edit))
    }

    /// Gives a published method tersa's readability rules, which `coverage` always has.
    pub fn readable(self, readable: bool) -> Self {
        self.with(|request| request.readable = readable)
    }

    /// Fills [`Summary::ranking`].
    pub fn explain(self, explain: bool) -> Self {
        self.with(|request| request.explain = explain)
    }

    /// Fills [`Sentence::also`](crate::Sentence::also).
    pub fn corroborate(self, corroborate: bool) -> Self {
        self.with(|request| request.corroborate = corroborate)
    }

    /// Supplies the annotator that some methods, guides and editing need.
    pub fn annotator(self, annotator: Arc<dyn Annotator>) -> Self {
        Self { annotator: Some(annotator), ..self }
    }

    /// Supplies a model that says how well sentences answer the query. It is for the method
    /// `coverage`, and a summary with no query has a [`Notice`] that it was not used.
    pub fn scorer(self, scorer: Arc<dyn Scorer>) -> Self {
        Self { scorer: Some(scorer), ..self }
    }

    /// Whether [`summarize`](Self::summarize) needs an annotator.
    pub fn needs_annotator(&self) -> bool {
        self.guide.is_some() || self.edits() || self.request.method.needs_annotator()
    }

    /// Whether [`summarize_task`](Self::summarize_task) needs an annotator for this task.
    pub fn needs_annotator_for(&self, task: &Task) -> bool {
        self.needs_annotator() || guide_name(task).is_some()
    }

    /// A published method keeps its sentences as they are, so a guide turns on no editing there.
    fn edits(&self) -> bool {
        let Request { edit, method, .. } = &self.request;
        edit.unwrap_or(self.guide.is_some() && matches!(method, Method::Coverage(_)))
    }

    /// Fails if the settings go against each other, as [`summarize`](Self::summarize) would.
    pub fn check(&self) -> Result<(), Error> {
        self.request.check()?;
        Err(Error::Setting(match (&self.scorer, &self.request.method) {
            (None, _) if self.request.reranks() => {
                "reranking needs a cross-encoder, and none was supplied as the scorer".into()
            }
            (None, _) | (_, Method::Coverage(_)) => return Ok(()),
            (Some(_), method) => format!("a scorer is for coverage, not for {}", method.name()),
        }))
    }

    /// Summarizes the documents.
    pub fn summarize(&self, documents: &[Document]) -> Result<Summary, Error> {
        self.checked(documents, &[])
    }

    /// Summarizes a task. What the task sets takes the place of this summarizer's setting.
    pub fn summarize_task(&self, task: &Task) -> Result<Summary, Error> {
        self.for_task(task)?.checked(&task.documents, &task.references)
    }

    fn checked(&self, documents: &[Document], references: &[String]) -> Result<Summary, Error> {
        self.check()?;
        let mut summary = self.run(documents, references)?;
        // Not an error: a batch or a followed story may have a query only now and then.
        if self.scorer.is_some() && self.request.query().is_none() {
            summary.notices.push(Notice::RerankUnused);
        }
        Ok(summary)
    }

    /// This summarizer with the settings that a task has.
    fn for_task<'t>(&self, task: &'t Task) -> Result<Summarizer<'t>, Error>
    where
        'k: 't,
    {
        let mut settings: Summarizer<'t> = self.clone();
        if let Some(query) = &task.query {
            settings = settings.query(query);
        }
        if let Some(words) = task.words {
            settings = settings.words(words);
        }
        if let Some(code) = task.language.as_deref().filter(|code| !code.is_empty()) {
            settings = settings.language(code.parse()?);
        }
        if let Some(name) = guide_name(task) {
            settings = settings.guide(name.parse()?);
        }
        if !task.known.is_empty() {
            settings = settings.known(&task.known);
        }
        Ok(settings)
    }
}

fn guide_name(task: &Task) -> Option<&str> {
    task.guide.as_deref().filter(|name| !name.trim().is_empty())
}
