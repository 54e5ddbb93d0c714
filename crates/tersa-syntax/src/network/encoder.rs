//! From words to vectors in context, as spaCy's `Tok2Vec.v2` does it.

use super::Row;
use super::convolution::Convolution;
use super::embedding::{Embedding, FEATURES};
use crate::model::packed::{Malformed, Packed};

/// The number of convolutions. Each sees one token further on either side.
const DEPTH: usize = 4;

pub(crate) struct Encoder {
    embedding: Embedding,
    convolutions: Vec<Convolution>,
}

impl Encoder {
    /// The encoder in a Thinc model, which uses the first `N` features.
    pub fn load<const N: usize>(model: Packed) -> Result<Self, Malformed> {
        let maxouts = model.exactly::<{ DEPTH + 1 }>("maxout")?;
        let norms = model.exactly::<{ DEPTH + 1 }>("layernorm")?;
        let convolutions = (1..=DEPTH).map(|i| Convolution::load(maxouts[i], norms[i]));
        Ok(Self {
            embedding: Embedding::load(&model.exactly::<N>("hashembed")?, maxouts[0], norms[0])?,
            convolutions: convolutions.collect::<Result<_, _>>()?,
        })
    }

    /// A vector for each token. A sentence lists its tokens as indices into `words`.
    pub fn encode(&self, words: &[[u64; FEATURES]], sentences: &[Vec<usize>]) -> Vec<Row> {
        let embedded = self.embedding.embed(words);
        // spaCy pads a text with zeros once, and the padding goes through the layers like tokens.
        // Each layer here drops the outermost row on either side, which no token can see any more.
        let padding: [Row; DEPTH] = [[0.0; _]; _];
        let mut lengths: Vec<usize> = sentences.iter().map(|s| s.len() + 2 * DEPTH).collect();
        let mut rows = Vec::with_capacity(lengths.iter().sum());
        for sentence in sentences {
            rows.extend(padding);
            rows.extend(sentence.iter().map(|&word| embedded[word]));
            rows.extend(padding);
        }
        for convolution in &self.convolutions {
            rows = convolution.apply(&rows, &lengths);
            lengths.iter_mut().for_each(|length| *length -= 2);
        }
        rows
    }
}
