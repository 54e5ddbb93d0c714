//! A summary for each story among the documents.

use serde::{Deserialize, Serialize};

use super::cluster;
use super::headline::headline;
use super::profile::Profiles;
use super::repeats::Repeats;
use crate::assess::{Assessments, Novelty};
use crate::similar::Space;
use crate::{Document, Error, Request, Source, Summarizer, Summary, tuning};

/// The last known documents are grouped with the new ones, to show where each story stands: as many
/// as there are new ones, and this many more. The others only keep a summary from repeating them.
const GROUPED_KNOWN: usize = 1000;

/// Documents that tell one story, and their summary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// The title that best says what the story is, or else how one of its documents begins.
    pub headline: String,
    /// All of its documents, cited or not.
    pub documents: Vec<Source>,
    /// The summary, which is empty if no sentence fits the budget. Its indices count among all the
    /// documents, not among this story's.
    #[serde(flatten)]
    pub summary: Summary,
}

impl Summarizer<'_> {
    /// Groups the documents by story and summarizes each within the budget, the largest first.
    ///
    /// The budget is 50 words unless one was given. An update leaves out the stories in which
    /// nothing is new.
    pub fn summarize_stories(&self, documents: &[Document]) -> Result<Vec<Story>, Error> {
        let grouped = documents.len().saturating_add(GROUPED_KNOWN);
        let latest = &self.known[self.known.len().saturating_sub(grouped)..];
        let (language, all) = (self.request.language, documents.iter().chain(latest));
        let profiles = Profiles::new(all, tuning::OPENING_BYTES, language)?;
        let is_general = self.known.is_empty() && self.request.query().is_none();
        let analysis = (!self.known.is_empty()).then(|| self.analyse(documents)).transpose()?;
        let space = analysis.as_ref().map(Space::new);
        let assessed = space.as_ref().map(Assessments::of_form);
        let repeats = assessed.as_ref().map(|assessed| Repeats(Novelty::new(assessed)));
        let (mut stories, mut failure) = (Vec::new(), None);
        for group in cluster::groups(&profiles, cluster::same_story) {
            let (members, known) =
                group.split_at(group.partition_point(|&at| at < documents.len()));
            if members.is_empty() {
                continue;
            }
            let known = known.iter().map(|at| latest[at - documents.len()].clone()).collect();
            let named = |&at: &usize| documents[at].clone().with_id(documents[at].name(at));
            let own: Vec<_> = members.iter().map(named).collect();
            let summary = match self.summarize_story((members, &own), known, repeats.as_ref()) {
                Ok(summary) if summary.sentences.is_empty() => continue,
                Ok(summary) => summary,
                Err(Error::NoText) => continue,
                Err(error @ Error::BudgetTooSmall { .. }) => {
                    failure.get_or_insert(error);
                    Summary::default()
                }
                Err(error) => return Err(error),
            };
            let profiled: Vec<_> =
                own.iter().zip(members.iter().map(|&at| &profiles.all[at])).collect();
            let headline = headline(&profiled, language);
            let documents =
                own.iter().zip(members).map(|(own, &index)| Source::of(own, index)).collect();
            stories.push(Story { headline, documents, summary });
        }
        stories.sort_by_key(|story| std::cmp::Reverse(story.documents.len()));
        match failure {
            Some(error) if stories.iter().all(|story| story.summary.text.is_empty()) => Err(error),
            None if stories.is_empty() && is_general => Err(Error::NoText),
            _ => Ok(stories),
        }
    }

    /// The summary of the documents at `members`, which are `own`, as an update on `known` and on
    /// whatever else they repeat.
    fn summarize_story(
        &self,
        (members, own): (&[usize], &[Document]),
        mut known: Vec<Document>,
        repeats: Option<&Repeats>,
    ) -> Result<Summary, Error> {
        let summarize = |known: &[Document]| {
            let mut settings: Summarizer<'_> = self.clone();
            settings.request.default_to(Request::STORY_WORDS);
            Ok(renumbered(settings.known(known).summarize(own)?, members))
        };
        // Most repeats are of the story's own past, so only a summary that has another is made again.
        let first = summarize(&known);
        let is_in_doubt = |it: &&Repeats| first.as_ref().map_or(true, |first| it.are_in(first));
        let Some(repeats) = repeats.filter(is_in_doubt) else { return first };
        for &member in members {
            known.extend(repeats.of(member)?);
        }
        summarize(&known)
    }
}

/// Turns indices among a story's documents into indices among all.
fn renumbered(mut summary: Summary, members: &[usize]) -> Summary {
    let renumber = |index: &mut usize| *index = members[*index];
    for sentence in &mut summary.sentences {
        renumber(&mut sentence.index);
        sentence.also.iter_mut().for_each(|citation| renumber(&mut citation.index));
    }
    summary.sources.iter_mut().for_each(|source| renumber(&mut source.index));
    summary.ranking.iter_mut().for_each(|ranked| renumber(&mut ranked.place.index));
    summary
}
