//! What is known of each sentence: whether it is content, what it leans on, whether it bears on
//! the query, whether it is news, and how salient it is.

pub(crate) mod answer;
mod boilerplate;
mod cleanup;
mod disputes;
mod fault;
mod figures;
mod form;
mod formulas;
mod introductions;
mod lead_in;
mod leaning;
mod novelty;
mod placing;
mod points;
mod relevance;
mod salience;
mod screen;
mod strays;
mod table;
mod twins;
mod view;

pub(crate) use disputes::rivals;
pub(crate) use fault::Fault;
pub(crate) use figures::Revision;
pub(crate) use introductions::Introductions;
pub(crate) use novelty::{Change, Novelty};
pub(crate) use placing::announcement;
pub(crate) use points::Gravity;
pub use salience::{FUNCTION_WORDS, Kind};
pub(crate) use salience::{MEASURES, Measures, Salience};
pub(crate) use screen::Screen;
pub(crate) use strays::strays;
pub(crate) use table::Assessments;
