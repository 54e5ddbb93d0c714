//! What the third network is told of a sentence that a cross-encoder has scored.

use super::clues::Clues;
use super::network::{sigmoid, softmax};
use crate::tuning::{self, WIDEST_SCORE};

/// The number of clues to a scored sentence.
pub const RERANKED_CLUES: usize = 11 + Clues::FOR_RERANKING;

/// The rows that are worth scoring, given their logits: the best, the best first.
pub fn shortlist(ranks: &[f32]) -> Vec<usize> {
    let mut rows = Vec::from_iter(0..ranks.len());
    rows.sort_by(|&a, &b| ranks[b].total_cmp(&ranks[a]));
    rows.truncate(tuning::RERANKED);
    rows
}

/// The clues to the shortlisted `rows`, which have these `scores`. `ranks` and `odds` are what the
/// first network gave all the rows.
pub fn reranking_clues(
    clues: &Clues,
    (ranks, odds): (&[f32], &[f32]),
    rows: &[usize],
    scores: &[f32],
) -> Vec<[f32; RERANKED_CLUES]> {
    // Another model may have a wider range than those that this was fitted to.
    let scores =
        Vec::from_iter(scores.iter().map(|score| score.clamp(-WIDEST_SCORE, WIDEST_SCORE)));
    let (shares, their_shares) = (softmax(ranks), softmax(&scores));
    let best_of = |is_among: &dyn Fn(usize) -> bool| {
        rows.iter()
            .zip(&scores)
            .filter(|it| is_among(*it.0))
            .map(|it| *it.1)
            .fold(-WIDEST_SCORE, f32::max)
    };
    let best = best_of(&|_| true);
    let of_row = |(place, &row): (usize, &usize)| {
        let (score, (document, sentence)) = (scores[place], clues.place(row));
        let in_document = best_of(&|it| clues.place(it).0 == document);
        let before = best_of(&|it| clues.place(it) == (document, sentence.wrapping_sub(1)));
        let own = [
            shares[row].max(1e-6).ln() / 2.0,
            shares[row],
            odds[row] / 3.0,
            sigmoid(odds[row]),
            score / 4.0,
            sigmoid(score),
            (score - best) / 4.0,
            their_shares[place],
            best / 6.0,
            (in_document - best) / 4.0,
            (before + WIDEST_SCORE) / WIDEST_SCORE,
        ];
        let mut all = own.into_iter().chain(clues.for_reranking(row));
        std::array::from_fn(|_| all.next().unwrap_or_default())
    };
    rows.iter().enumerate().map(of_row).collect()
}
