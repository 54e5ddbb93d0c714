//! The store in which tersa follows stories from day to day: one SQLite file.
//!
//! ```
//! use tersa::{Document, Summarizer};
//! use tersa_follow::{Store, Terms};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut store = Store::open(folder.path().join("stories.db"))?;
//! let story = store.amend("storm", |_| ())?;
//! let monday = "A storm closed the harbour of Lindvik on Monday.";
//! let mut said = Vec::new();
//! for text in [monday.to_owned(), format!("{monday} Divers cleared the channel overnight.")] {
//!     let update = store.update(&story)?;
//!     let told = update.brief(vec![Document::new(text)], &Terms::new(&|_| Summarizer::new()))?;
//!     said.push(told.digest.summaries()[0].text.clone());
//!     update.commit()?;
//! }
//! assert_eq!(said, [monday, "Divers cleared the channel overnight."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod blocks;
mod briefing;
mod call;
mod documents;
mod error;
mod intake;
mod journal;
mod more;
mod news;
mod pending;
mod rehearsal;
mod rests;
mod revision;
mod secrets;
mod shown;
mod spans;
mod store;
mod story;
mod terms;
mod update;
mod upgrade;

pub use briefing::Briefing;
pub use call::{Call, Setting};
pub use error::{Cause, Error};
pub use store::Store;
pub use story::{Overview, Story};
pub use terms::{Terms, Told};
pub use update::Update;
