//! Scoring the moves of a transition system: spaCy's `TransitionBasedParser.v2`.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Affine, Row, WIDTH, add, best, interleaved};
use crate::model::ModelError;
use crate::model::packed::{Malformed, Packed, unpack};

const HIDDEN: usize = 64;
const PIECES: usize = 2;
const UNITS: usize = HIDDEN * PIECES;

/// Picks among moves of type `M`, in a state that is described by the tokens in `SLOTS` places.
pub(crate) struct Scorer<M, const SLOTS: usize> {
    moves: Vec<M>,
    narrow: Affine,
    /// What a token adds to the hidden layer from each slot.
    slots: Affine,
    /// What each slot adds when it is empty.
    empty: Vec<f32>,
    biases: Vec<f32>,
    scores: Affine,
}

impl<M, const SLOTS: usize> Scorer<M, SLOTS> {
    /// The moves of `component`, each made from spaCy's number for its action and its label.
    pub fn moves(
        folder: &Path,
        component: &str,
        make: impl Fn(u8, &str) -> Option<M>,
    ) -> Result<Vec<M>, ModelError> {
        unpack(folder, &format!("{component}/moves"), |file| {
            let actions: BTreeMap<u8, BTreeMap<String, u64>> =
                serde_json::from_str(file.get("moves")?.text()?)?;
            let mut moves = Vec::new();
            for (&action, labels) in &actions {
                // The classes of an action are in falling order of their frequency in training.
                let mut labels: Vec<_> = labels.iter().map(|(name, count)| (count, name)).collect();
                labels.sort_unstable();
                for (_, label) in labels.into_iter().rev() {
                    let unknown = || Malformed(format!("unknown move {action} {label:?}"));
                    moves.push(make(action, label).ok_or_else(unknown)?);
                }
            }
            if moves.is_empty() { Err(Malformed::expected("moves")) } else { Ok(moves) }
        })
    }

    pub fn load(model: Packed, moves: Vec<M>) -> Result<Self, Malformed> {
        let [scores, narrow] = model.exactly("linear")?;
        let [lower] = model.exactly("precomputable_affine")?;
        let source = |place| interleaved(place, HIDDEN, PIECES);
        let by_piece = |name, count| {
            let values = lower.get(name)?.floats(count)?;
            Ok::<_, Malformed>((0..count).map(|place| values[source(place)]).collect())
        };
        let weights = lower.get("W")?.floats(SLOTS * UNITS * HIDDEN)?;
        Ok(Self {
            narrow: Affine::load(narrow, WIDTH, HIDDEN)?,
            slots: Affine::new(HIDDEN, SLOTS * UNITS, |output, row| {
                row.copy_from_slice(&weights[source(output) * HIDDEN..][..HIDDEN]);
                0.0
            }),
            empty: by_piece("pad", SLOTS * UNITS)?,
            biases: by_piece("b", UNITS)?,
            scores: Affine::load(scores, HIDDEN, moves.len())?,
            moves,
        })
    }

    /// Prepares to score the states of a sentence whose tokens have these vectors.
    pub fn sentence(&self, vectors: &[Row]) -> SentenceScorer<'_, M, SLOTS> {
        let narrowed = self.narrow.apply(vectors.as_flattened(), WIDTH);
        let tokens = self.slots.apply(&narrowed, self.narrow.stride());
        SentenceScorer { scorer: self, tokens, scores: Vec::new() }
    }
}

pub(crate) struct SentenceScorer<'a, M, const SLOTS: usize> {
    scorer: &'a Scorer<M, SLOTS>,
    tokens: Vec<f32>,
    scores: Vec<f32>,
}

impl<'a, M, const SLOTS: usize> SentenceScorer<'a, M, SLOTS> {
    /// The best move that is valid in a state.
    pub fn choose(
        &mut self,
        state: [Option<usize>; SLOTS],
        is_valid: impl Fn(&M) -> bool,
    ) -> Option<&'a M> {
        let Scorer { moves, slots, empty, biases, scores, .. } = self.scorer;
        let (mut sum, stride) = ([0.0; UNITS], slots.stride());
        for (slot, token) in state.into_iter().enumerate() {
            let row = token.map_or(&empty[..], |token| &self.tokens[token * stride..]);
            add(&mut sum, &row[slot * UNITS..][..UNITS]);
        }
        add(&mut sum, biases);
        let hidden: [f32; HIDDEN] = std::array::from_fn(|i| sum[i].max(sum[HIDDEN + i]));
        scores.apply_into(&hidden, HIDDEN, &mut self.scores);
        best(&self.scores[..moves.len()], |class| is_valid(&moves[class]))
            .map(|class| &moves[class])
    }
}
