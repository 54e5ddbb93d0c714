//! Which passages and edited forms could be printed, and at what cost.

mod answers;
mod forms;
mod frame;
mod lists;
mod passage;
mod table;

pub(crate) use forms::{Form, Shortlist};
pub(crate) use passage::Passage;
pub(crate) use table::Offers;
