//! Cross-encoders, which read a query and a sentence together and say how well the one answers the
//! other, and token budgets by a Hugging Face tokenizer.
//!
//! BERT and XLM-RoBERTa models run from their own files, in 8 bits on the kernels of
//! [RTen](https://github.com/robertknight/rten).
//!
//! ```no_run
//! use std::sync::Arc;
//!
//! let summary = tersa::Summarizer::new()
//!     .query("How do I get my money back?")
//!     .scorer(Arc::new(tersa_rerank::Reranker::new()))
//!     .summarize(&["We ship on Mondays. Refunds go to the card that paid.".into()])?;
//! # Ok::<(), tersa::Error>(())
//! ```

mod cross_encoder;
mod error;
mod files;
pub mod model;
mod network;
mod reranker;
mod tokenizer;

pub use cross_encoder::CrossEncoder;
pub use error::Error;
pub use reranker::Reranker;
pub use tokenizer::token_counter;
