//! Where another source says otherwise.

use super::Assessments;
use crate::similar::{Neighbour, Neighbours, Relation, Respects, compare};
use crate::tuning;

/// For each of some sentences, the `candidates` of other sources that contradict it and are not
/// known to be older. The text streams past an index of the few.
pub(crate) fn rivals(
    assessed: &Assessments,
    sentences: &[usize],
    is_candidate: impl Fn(usize) -> bool,
) -> Vec<Vec<usize>> {
    let (corpus, mut rivals) = (assessed.corpus, vec![Vec::new(); sentences.len()]);
    if corpus.parts.len() < 2 {
        return rivals;
    }
    let few = Neighbours::new(
        assessed.analysis.vocabulary.len(),
        sentences.iter().map(|&at| assessed.tokens(at)),
    );
    let mut compared = vec![0; sentences.len()];
    let mut reaffirmed = vec![None; sentences.len()];
    for other in (0..corpus.len()).filter(|&at| is_candidate(at)) {
        let close = few.of(assessed.tokens(other), tuning::CHANGED_PERCENT);
        for found in close.into_iter().filter(Neighbour::may_be_changed) {
            let [ours, theirs] =
                [sentences[found.at], other].map(|at| corpus.sentences[at].document);
            let dates = corpus.parts[ours].document.date.zip(corpus.parts[theirs].document.date);
            if ours == theirs
                || dates.is_some_and(|(ours, theirs)| ours.is_after(&theirs))
                || compared[found.at] >= tuning::RIVALS_COMPARED
            {
                continue;
            }
            compared[found.at] += usize::from(found.shared < found.senses);
            let relation =
                compare(&assessed.statement(other), &assessed.statement(sentences[found.at]));
            if relation == Relation::Same
                && let Some((_, theirs)) = dates
            {
                reaffirmed[found.at] = reaffirmed[found.at].max(Some(theirs));
            }
            // On another day, the same thing at another time is another event.
            let is_later = dates.is_some_and(|(ours, theirs)| theirs.is_after(&ours));
            if relation.contradicts()
                && !(is_later && matches!(relation, Relation::Changed(Respects::TIME)))
            {
                rivals[found.at].push(other);
                compared[found.at] += 1;
            }
        }
    }
    // What has been said again since its rival is how things stand.
    for (rivals, latest) in rivals.iter_mut().zip(reaffirmed) {
        rivals.retain(|&at| {
            !latest
                .zip(corpus.part(at).document.date)
                .is_some_and(|(it, theirs)| it.is_after(&theirs))
        });
    }
    rivals
}
