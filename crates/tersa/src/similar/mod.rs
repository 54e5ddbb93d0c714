//! Whether two sentences say the same, differ in a stated respect, or speak of different things.

mod agreement;
mod claim;
mod compare;
mod copies;
mod counts;
mod gist;
mod index;
mod meanings;
mod neighbours;
mod published;
mod space;
mod statement;
mod thesaurus;
mod vectors;

pub(crate) use agreement::agreeing;
pub(crate) use claim::Claim;
pub(crate) use compare::{Relation, Respects, compare};
pub(crate) use copies::{Copies, are_spelled_alike, fingerprint};
pub(crate) use counts::{Count, counts, is_month, is_year};
pub(crate) use gist::{Gist, Signature, may_contrast};
pub(crate) use index::Index;
pub(crate) use meanings::{Direction, Meaning};
pub(crate) use neighbours::{Neighbour, Neighbours};
pub(crate) use published::{Cosine, Nearest, Redundancy, Repeat, SharedTokens};
pub(crate) use space::Space;
pub(crate) use statement::Statement;
pub(crate) use vectors::{Vectors, content_terms};
