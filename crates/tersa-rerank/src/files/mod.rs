//! The files of a model, as the `transformers` library saves them.

mod config;
mod tensors;

pub(crate) use config::{Config, Family};
pub(crate) use tensors::{Table, Tensors};

pub(crate) const CONFIG: &str = "config.json";
pub(crate) const TOKENIZER: &str = "tokenizer.json";
pub(crate) const WEIGHTS: &str = "model.safetensors";
