//! A token's first vector: its word, its position and which of the two texts it is in.

use tokenizers::Encoding;

use super::norm::Norm;
use crate::Error;
use crate::files::{Config, Table, Tensors};

pub(super) struct Embedding {
    words: Table,
    positions: Table,
    first_position: usize,
    texts: Table,
    norm: Norm,
}

impl Embedding {
    pub fn load(config: &Config, tensors: &Tensors, name: &str) -> Result<Self, Error> {
        let sizes = &config.sizes;
        let table = |kind, rows| {
            tensors.table(&format!("{name}.{kind}_embeddings.weight"), rows, sizes.hidden_size)
        };
        Ok(Self {
            words: table("word", sizes.vocab_size)?,
            positions: table("position", sizes.max_position_embeddings)?,
            first_position: config.first_position(),
            texts: table("token_type", sizes.type_vocab_size)?,
            norm: Norm::load(config, tensors, name)?,
        })
    }

    pub fn rows(&self, pairs: &[Encoding]) -> Result<Vec<f32>, Error> {
        let (mut words, mut texts, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        for pair in pairs {
            self.positions.append(self.first_position, pair.len(), &mut positions)?;
            for (&word, &text) in pair.get_ids().iter().zip(pair.get_type_ids()) {
                self.words.append(word as usize, 1, &mut words)?;
                self.texts.append(text as usize, 1, &mut texts)?;
            }
        }
        words.iter_mut().zip(texts).for_each(|(word, text)| *word += text);
        self.norm.of_sum(&mut words, &positions);
        Ok(words)
    }
}
