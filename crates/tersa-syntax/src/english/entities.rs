//! Named entities, by moves that begin, continue and close them from left to right.

use std::path::Path;

use tersa::syntax::{EntityKind, Token};

use crate::model::ModelError;
use crate::model::packed::unpack;
use crate::network::{Encoder, Row, Scorer};

#[derive(Clone, Copy)]
enum Move {
    Begin(EntityKind),
    Inside(EntityKind),
    Last(EntityKind),
    Unit(EntityKind),
    Outside,
    /// Keeps to a span that spaCy's caller has ruled out, of which we have none.
    Blocked,
}

pub(super) struct Recognizer {
    /// Entities have an encoder of their own.
    pub encoder: Encoder,
    scorer: Scorer<Move, 3>,
}

impl Recognizer {
    pub fn load(folder: &Path) -> Result<Self, ModelError> {
        let moves = Scorer::<_, 3>::moves(folder, "ner", |action, label| {
            match (action, EntityKind::from_name(label)) {
                (1, kind) => kind.map(Move::Begin),
                (2, kind) => kind.map(Move::Inside),
                (3, kind) => kind.map(Move::Last),
                (4, kind) => Some(kind.map_or(Move::Blocked, Move::Unit)),
                (5, _) => Some(Move::Outside),
                _ => None,
            }
        })?;
        unpack(folder, "ner/model", |model| {
            Ok(Self { encoder: Encoder::load::<4>(model)?, scorer: Scorer::load(model, moves)? })
        })
    }

    /// Marks the entities among the tokens of a sentence, which have these vectors.
    pub fn mark(&self, vectors: &[Row], tokens: &mut [Token]) {
        let mut scorer = self.scorer.sentence(vectors);
        let mut open: Option<(usize, EntityKind)> = None;
        for at in 0..tokens.len() {
            let has_more = at + 1 < tokens.len();
            let allows = |step: &Move| match (*step, open) {
                (Move::Begin(_), None) => has_more,
                (Move::Inside(kind), Some((_, open))) => has_more && kind == open,
                (Move::Last(kind), Some((_, open))) => kind == open,
                (Move::Unit(_) | Move::Outside, None) => true,
                _ => false,
            };
            let state = [Some(at), open.map(|(first, _)| first), open.map(|_| at - 1)];
            let (kind, still_open) = match scorer.choose(state, allows) {
                Some(&Move::Begin(kind)) => (Some(kind), Some((at, kind))),
                Some(&Move::Inside(kind)) => (Some(kind), open),
                Some(&(Move::Last(kind) | Move::Unit(kind))) => (Some(kind), None),
                _ => (None, None),
            };
            tokens[at].entity = kind;
            tokens[at].starts_entity = kind.is_some() && open.is_none();
            open = still_open;
        }
    }
}
