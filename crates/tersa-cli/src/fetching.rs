//! The message and the bar that show a model being fetched.

use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;
use tersa_syntax::model::Progress;

use crate::console;

/// Its bar goes when all has come, or when it is dropped.
#[derive(Default)]
pub struct Fetching(Mutex<Option<ProgressBar>>);

impl Fetching {
    pub fn show(&self, model: &str, progress: Progress) {
        let mut bar = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match progress {
            Progress::Trying(source) => {
                *bar = None;
                console::say(format_args!("getting the model {model} from {source}"));
            }
            Progress::Received { bytes, total } if bytes < total => {
                let new = || console::progress(Some(total), "bytes");
                bar.get_or_insert_with(new).set_position(bytes);
            }
            _ => *bar = None,
        }
    }
}
