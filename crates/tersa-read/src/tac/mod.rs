//! The corpora of NIST's Text Analysis and Document Understanding Conferences.
//!
//! ```no_run
//! use tersa_read::tac::Corpus;
//!
//! let corpus = Corpus {
//!     topics: "UpdateSumm09_test_topics.xml".into(),
//!     documents: vec!["UpdateSumm09_test_docs_files".into()],
//!     references: vec!["ROUGE/models".into()],
//!     ..Corpus::default()
//! };
//! let (tasks, errors) = corpus.load()?;
//! # Ok::<(), tersa_read::ReadError>(())
//! ```

mod documents;
mod search;
mod sgml;
mod summaries;
mod topics;

use std::path::PathBuf;

use rustc_hash::FxHashSet;
use tersa::{Document, Task};

pub(crate) use documents::parse as parse_documents;
pub use summaries::{SummaryFile, read_summaries, run_file_name};

use crate::bytes::name_of;
use crate::{Cause, ReadError, read_text};

/// The attribute of `<s>` that is taken to say whether a sentence of clean data is used.
pub const SENTENCE_FLAG: &str = "stype";

/// Where the parts of a corpus are.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    /// The file of topics.
    pub topics: PathBuf,
    /// Folders or files in which to find the documents by their ids.
    pub documents: Vec<PathBuf>,
    /// Folders of reference summaries, named like `D0901-A.M.100.A.C`.
    pub references: Vec<PathBuf>,
    /// The attribute to use in place of [`SENTENCE_FLAG`].
    pub sentence_flag: Option<String>,
}

impl Corpus {
    /// A task for each document set, named as the set is, with the topic's earlier sets known.
    ///
    /// A document or a reference that cannot be found is an error beside the tasks, and a set
    /// with no documents gives no task. Only topics that cannot be read end the loading.
    pub fn load(&self) -> Result<(Vec<Task>, Vec<ReadError>), ReadError> {
        let name = name_of(&self.topics);
        let sets =
            topics::parse(&read_text(&self.topics)?).map_err(|cause| cause.at(&name, None))?;
        let wanted: FxHashSet<_> =
            sets.iter().flat_map(|set| &set.documents).map(|id| id.to_ascii_uppercase()).collect();
        let flag = self.sentence_flag.as_deref().unwrap_or(SENTENCE_FLAG);
        let (found, mut errors) = search::find(&self.documents, &wanted, flag);
        let mut references = Vec::new();
        for folder in &self.references {
            let (mut summaries, mut failures) = read_summaries(folder);
            references.append(&mut summaries);
            errors.append(&mut failures);
        }
        // NIST names people by letters and systems by numbers, and may keep both in one folder.
        references.retain(|summary| summary.author.starts_with(char::is_alphabetic));

        let mut tasks = Vec::new();
        let mut known: Vec<Document> = Vec::new();
        for (place, set) in sets.iter().enumerate() {
            if place > 0 && sets[place - 1].topic != set.topic {
                known.clear();
            }
            let lacks = |what: String| Cause::Lacks { set: set.id.clone(), what }.at(&name, None);
            let lookup = |id: &String| found.get(&id.to_ascii_uppercase());
            let documents: Vec<_> = set.documents.iter().filter_map(lookup).cloned().collect();
            let absent: Vec<_> = set.documents.iter().filter(|id| lookup(id).is_none()).collect();
            match absent[..] {
                [] => {}
                [id] => errors.push(lacks(format!("the document {id}"))),
                [id, ..] => errors.push(lacks(format!("{} documents, from {id}", absent.len()))),
            }
            let own: Vec<_> = references.iter().filter(|file| file.is_for(&set.id)).collect();
            if own.is_empty() && !self.references.is_empty() {
                errors.push(lacks("reference summaries".to_owned()));
            }
            // Some years have references at several lengths.
            let lengths = own.iter().filter_map(|file| file.words);
            let words = lengths.min_by_key(|words| words.abs_diff(set.words)).unwrap_or(set.words);
            let of_length = own.iter().filter(|file| file.words.is_none_or(|own| own == words));
            let task = Task {
                id: set.id.clone().into(),
                query: set.query.clone(),
                words: Some(words),
                language: Some("en".to_owned()),
                guide: set.guide.map(str::to_owned),
                known: known.clone(),
                references: of_length.map(|file| file.text.clone()).collect(),
                documents,
            };
            known.extend_from_slice(&task.documents);
            if !task.documents.is_empty() {
                tasks.push(task);
            }
        }
        Ok((tasks, errors))
    }
}
