//! One model, loaded.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::Error;
use crate::files::{CONFIG, Config, TOKENIZER, Tensors, WEIGHTS};
use crate::network::{Network, Workspace};
use crate::tokenizer::Tokenizer;

/// Attention takes time by the square of the length, so a model that could read more gets this many.
const MOST_TOKENS: usize = 512;
/// Pairs go through the network together, end to end. More would not stay in a core's cache.
const PAIRS_AT_ONCE: usize = 3;

/// A BERT or XLM-RoBERTa model that gives one logit for a query and a sentence.
pub struct CrossEncoder {
    tokenizer: Tokenizer,
    network: Network,
}

impl CrossEncoder {
    /// Loads a folder with `config.json`, `tokenizer.json` and `model.safetensors`.
    pub fn load(folder: &Path) -> Result<Self, Error> {
        Self::from_files(|name| {
            let path = folder.join(name);
            if path.is_file() { Ok(path) } else { Err(Error::NotAModel(path)) }
        })
    }

    /// Asks for each file only when those before it are sound, so that the weights of a model that
    /// cannot be run are never downloaded.
    pub(crate) fn from_files(find: impl Fn(&str) -> Result<PathBuf, Error>) -> Result<Self, Error> {
        let config = Config::read(&find(CONFIG)?)?;
        let tokenizer =
            Tokenizer::read(&find(TOKENIZER)?, Some(config.positions().min(MOST_TOKENS)))?;
        let network = Network::load(&config, &Tensors::open(&find(WEIGHTS)?)?)?;
        Ok(Self { tokenizer, network })
    }

    /// Whether its vocabulary is that of the English BERT.
    pub fn is_english(&self) -> bool {
        self.tokenizer.is_english()
    }

    /// The logit of each sentence, which depends neither on the others nor on the number of threads.
    /// The work is shared among the threads of the current `rayon` pool.
    pub fn score(&self, query: &str, sentences: &[String]) -> Result<Vec<f32>, Error> {
        let score = |workspace: &mut Workspace, group: &[String]| {
            let pairs = group.iter().map(|text| self.tokenizer.pair(query, text));
            self.network.logits(&pairs.collect::<Result<Vec<_>, _>>()?, workspace)
        };
        let groups: Vec<_> =
            sentences.par_chunks(PAIRS_AT_ONCE).map_init(Workspace::default, score).collect();
        Ok(groups.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
    }
}
