//! What matters: for each bigram of stems, the chance that a person's summary would hold it.
//!
//! The chance comes from a small network over features of the bigram, its words and its sentences.
//! [`Weights`] holds the networks, and [`examples`] gives what they are fitted to.

mod concepts;
mod evidence;
mod features;
mod network;
mod signals;

pub(crate) use evidence::Evidence;
pub use features::{FEATURE_NAMES, FEATURES, FUNCTION_WORDS, Features};
pub use network::{HIDDEN, INPUTS, Kind, Network, Weights};

use crate::summarizer::Job;
use crate::{Error, Summarizer, Task};

/// The bigrams of one task that selection could choose, and whether its references hold them.
#[derive(Clone, Debug, Default)]
pub struct Examples {
    /// Which network the examples are for.
    pub kind: Kind,
    /// Each bigram's features.
    pub features: Vec<Features>,
    /// For each bigram, the share of the references that hold it.
    pub labels: Vec<f32>,
}

/// What a task with references teaches.
pub fn examples(task: &Task) -> Result<Examples, Error> {
    let settings = Summarizer::new().for_task(task)?;
    let job = Job::new(&settings, &task.documents, &task.references)?;
    let evidence = Evidence::gather(&job)?;
    let mut labels = vec![0.0; evidence.concepts.len()];
    for reference in job.references {
        let terms = job.analysis.terms_of(reference);
        let mut held: Vec<_> = terms
            .windows(2)
            .filter_map(|pair| evidence.concepts.find(pair[0]?, pair[1]?))
            .collect();
        held.extend(terms.iter().filter_map(|&term| evidence.concepts.find(term?, term?)));
        held.sort_unstable();
        held.dedup();
        held.into_iter()
            .for_each(|concept| labels[concept as usize] += 1.0 / job.references.len() as f32);
    }
    Ok(Examples { kind: evidence.kind, features: evidence.features().collect(), labels })
}
