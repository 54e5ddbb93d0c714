//! `config.json`: the kind and the sizes of a model.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::Error;

/// The families differ in their tensors' names and in how they number positions.
#[derive(Clone, Copy)]
pub(crate) enum Family {
    Bert,
    Roberta,
}

pub(crate) struct Config {
    pub family: Family,
    pub sizes: Sizes,
}

#[derive(Deserialize)]
pub(crate) struct Sizes {
    pub vocab_size: usize,
    pub type_vocab_size: usize,
    pub max_position_embeddings: usize,
    pub hidden_size: usize,
    pub intermediate_size: usize,
    pub num_attention_heads: usize,
    pub num_hidden_layers: usize,
    pub layer_norm_eps: Option<f32>,
    pad_token_id: Option<u16>,
}

/// A model with fewer positions has no room for a query and a sentence.
const FEWEST_POSITIONS: usize = 16;

impl Config {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path).map_err(Error::io(path))?;
        Self::parse(&bytes).map_err(|cause| Error::unusable(path, cause))
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |cause| format!("not a model's configuration: {cause}");
        let json: Value = serde_json::from_slice(bytes).map_err(damaged)?;
        let family = match json["model_type"].as_str() {
            Some("bert") => Family::Bert,
            Some("xlm-roberta") => Family::Roberta,
            _ => {
                let found = &json["model_type"];
                return Err(format!(
                    "model_type is {found}, and only bert and xlm-roberta are run"
                ));
            }
        };
        for (key, usual) in [("hidden_act", "gelu"), ("position_embedding_type", "absolute")] {
            if !json[key].is_null() && json[key] != usual {
                return Err(format!("{key} is {}, and only {usual} is run", json[key]));
            }
        }
        let labels = json["id2label"].as_object().map(|labels| labels.len() as u64);
        if labels.or(json["num_labels"].as_u64()) != Some(1) {
            return Err("not a cross-encoder, which has one label in id2label".into());
        }
        let config = Self { family, sizes: Sizes::deserialize(json).map_err(damaged)? };
        let Sizes { hidden_size, num_attention_heads: heads, .. } = config.sizes;
        let Sizes { intermediate_size, num_hidden_layers, .. } = config.sizes;
        if [hidden_size, heads, intermediate_size, num_hidden_layers].contains(&0)
            || !hidden_size.is_multiple_of(heads)
            || config.positions() < FEWEST_POSITIONS
        {
            return Err("no model can have these sizes".into());
        }
        Ok(config)
    }

    /// RoBERTa's positions start after the padding token's number.
    pub fn first_position(&self) -> usize {
        match self.family {
            Family::Bert => 0,
            Family::Roberta => usize::from(self.sizes.pad_token_id.unwrap_or(1)) + 1,
        }
    }

    /// How many tokens the model can read at once.
    pub fn positions(&self) -> usize {
        self.sizes.max_position_embeddings.saturating_sub(self.first_position())
    }
}
