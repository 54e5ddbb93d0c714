//! The network of BERT (Devlin et al., 2019) with a head that gives one number, for prediction only.
//!
//! Pairs lie end to end with no padding, a row for each token. Only attention looks beyond a row,
//! and only within its own pair.

mod attention;
mod embedding;
mod head;
mod layer;
mod linear;
mod norm;

use tokenizers::Encoding;

use crate::Error;
use crate::files::{Config, Family, Tensors};
use embedding::Embedding;
use head::Head;
use layer::Layer;
pub(crate) use layer::Workspace;

pub(crate) struct Network {
    embedding: Embedding,
    layers: Vec<Layer>,
    head: Head,
}

impl Network {
    pub fn load(config: &Config, tensors: &Tensors) -> Result<Self, Error> {
        let (body, pooler, classifier) = match config.family {
            Family::Bert => ("bert", "bert.pooler.dense", "classifier"),
            Family::Roberta => ("roberta", "classifier.dense", "classifier.out_proj"),
        };
        let layer = |at| Layer::load(config, tensors, &format!("{body}.encoder.layer.{at}"));
        Ok(Self {
            embedding: Embedding::load(config, tensors, &format!("{body}.embeddings"))?,
            head: Head::load(config, tensors, pooler, classifier)?,
            layers: (0..config.sizes.num_hidden_layers).map(layer).collect::<Result<_, _>>()?,
        })
    }

    pub fn logits(&self, pairs: &[Encoding], workspace: &mut Workspace) -> Result<Vec<f32>, Error> {
        let lengths: Vec<_> = pairs.iter().map(Encoding::len).collect();
        let mut rows = self.embedding.rows(pairs)?;
        for (at, layer) in self.layers.iter().enumerate() {
            // The head reads only a pair's first token, so the last layer computes no other.
            layer.apply(&mut rows, &lengths, at + 1 == self.layers.len(), workspace);
        }
        Ok(self.head.logits(&rows))
    }
}
