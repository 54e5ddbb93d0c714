//! The ROUGE options that `score` and `evaluate` share.

use tersa_eval::rouge::{Alphabet, Combine, Limit, Settings, Stemming, StopWords};

#[derive(clap::Args)]
#[command(next_help_heading = "ROUGE")]
pub struct RougeArgs {
    /// Compare words as they are, without stemming
    #[arg(long)]
    no_stem: bool,
    /// Stem without WordNet's irregular forms, as many installations of ROUGE-1.5.5 do
    #[arg(long, conflicts_with = "no_stem")]
    empty_exceptions: bool,
    /// Leave out the words of the SMART stop list
    #[arg(long)]
    drop_stop_words: bool,
    /// Keep only ASCII letters and digits, as ROUGE-1.5.5 does
    #[arg(long)]
    ascii: bool,
    /// Read only the first N words of the summary and of each reference
    #[arg(long, value_name = "N")]
    limit_words: Option<usize>,
    /// Read only the first N bytes of the summary and of each reference
    #[arg(long, value_name = "N", conflicts_with = "limit_words")]
    limit_bytes: Option<usize>,
    /// Treat a text as one sentence in ROUGE-L and ROUGE-W, not as a sentence on each line
    #[arg(long)]
    whole_text: bool,
    /// Score against the reference with the highest recall, not against all of them together
    #[arg(long)]
    best_reference: bool,
    /// The weight of precision in the F-measure, from 0 to 1
    #[arg(long, default_value_t = 0.5)]
    alpha: f64,
}

impl RougeArgs {
    /// The settings, with the default metrics.
    pub fn settings(&self) -> Settings {
        Settings {
            alphabet: if self.ascii { Alphabet::Ascii } else { Alphabet::Unicode },
            stemming: stemming(!self.no_stem, self.empty_exceptions),
            stop_words: self.drop_stop_words.then(StopWords::smart),
            limit: self.limit_words.map(Limit::Words).or(self.limit_bytes.map(Limit::Bytes)),
            sentence_per_line: !self.whole_text,
            combine: if self.best_reference { Combine::Best } else { Combine::Pool },
            alpha: self.alpha,
            ..Settings::default()
        }
    }
}

pub fn stemming(stem: bool, empty_exceptions: bool) -> Stemming {
    match (stem, empty_exceptions) {
        (false, _) => Stemming::None,
        (true, true) => Stemming::Porter,
        (true, false) => Stemming::WordNet,
    }
}
