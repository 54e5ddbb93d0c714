//! `tersa rouge-1.5.5`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::ArgAction;
use tersa_eval::rouge::{Alphabet, Combine, Limit, Metric, Rouge, Settings, StopWords};
use tersa_eval::script::{Configuration, Counting, Format, Printer, score_peer};
use tersa_eval::statistics::Bootstrap;

use super::rouge_args::stemming;
use super::wrong_call;
use crate::console::{Outcome, say};

/// The id of the one peer of a `-z` list, unless another is given.
const LIST_PEER: &str = "X";

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Args {
    /// The XML configuration or, with -z, a list with a peer's file and its models' on each line
    configuration: PathBuf,
    /// The peer to evaluate
    system_id: Option<String>,
    /// Evaluate all peers
    #[arg(short = 'a')]
    all: bool,
    /// Compute ROUGE-1 up to ROUGE-N
    #[arg(short = 'n', value_name = "N", default_value_t = 0, hide_default_value = true)]
    longest_ngram: u8,
    /// Do not compute ROUGE-L
    #[arg(short = 'x')]
    without_lcs: bool,
    /// Compute ROUGE-W with this weight, usually 1.2
    #[arg(short = 'w', value_parser = as_typed::<f64>)]
    weight: Option<(f64, String)>,
    /// Compute ROUGE-S with up to GAP words between a pair, or any number if GAP is negative
    #[arg(short = '2', allow_hyphen_values = true, value_parser = as_typed::<isize>)]
    gap: Option<(isize, String)>,
    /// Compute ROUGE-SU in place of ROUGE-S
    #[arg(short = 'u')]
    only_su: bool,
    /// Compute ROUGE-SU as well as ROUGE-S
    #[arg(short = 'U')]
    also_su: bool,
    /// Stem words
    #[arg(short = 'm')]
    stem: bool,
    /// Stem as an installation whose WordNet-2.0.exc.db is empty does
    #[arg(long)]
    empty_exceptions: bool,
    /// Leave out stop words
    #[arg(short = 's')]
    drop_stop_words: bool,
    /// Read only the first WORDS words of each file
    #[arg(short = 'l', conflicts_with = "bytes")]
    words: Option<usize>,
    /// Read only the first BYTES bytes of each file
    #[arg(short = 'b')]
    bytes: Option<usize>,
    /// A: pool the models. B: take the best one
    #[arg(short = 'f', value_parser = ["A", "B"], default_value = "A")]
    formula: String,
    /// The weight of precision in the F-measure
    #[arg(short = 'p', default_value_t = 0.5)]
    alpha: f64,
    /// 0: average over summaries. 1: average over tokens. 2: print raw counts
    #[arg(short = 't', value_parser = clap::value_parser!(u8).range(0..=2), default_value_t = 0)]
    counting: u8,
    /// The confidence of the intervals, in percent
    #[arg(short = 'c', value_parser = as_typed::<f64>, default_value = "95")]
    confidence: (f64, String),
    /// The number of resamples
    #[arg(short = 'r', default_value_t = 1000)]
    resamples: u32,
    /// Print the scores of each evaluation
    #[arg(short = 'd')]
    details: bool,
    /// Read a list of files in this format: SPL, SEE or ISI
    #[arg(short = 'z')]
    format: Option<Format>,
    /// The script's data folder. Its smart_common_words.txt, if any, replaces the built-in list
    #[arg(short = 'e', env = "ROUGE_EVAL_HOME")]
    folder: Option<PathBuf>,
    #[arg(short = 'H', action = ArgAction::HelpLong, hide = true)]
    long_help: (),
    #[arg(short = '3', hide = true)]
    basic_elements: Option<String>,
    #[arg(short = 'v', hide = true)]
    verbose: bool,
    #[arg(short = 'M', hide = true)]
    stem_models: bool,
}

/// A number and its spelling, which the script repeats in its output.
fn as_typed<T: std::str::FromStr>(text: &str) -> Result<(T, String), T::Err> {
    Ok((text.parse()?, text.to_owned()))
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        self.refuse_unsupported()?;
        let (metrics, labels) = self.metrics().into_iter().unzip();
        let rouge = Rouge::new(self.settings(metrics)?).map_err(wrong_call)?;
        let printer = Printer {
            labels,
            confidence: self.confidence.1.clone(),
            bootstrap: Bootstrap::new(self.resamples, self.confidence.0).map_err(wrong_call)?,
            counting: [Counting::Summaries, Counting::Tokens, Counting::RawCounts]
                [usize::from(self.counting)],
            details: self.details,
        };
        let configuration = self.read_configuration()?;
        let mut out = BufWriter::new(io::stdout().lock());
        for peer in self.peers(&configuration)? {
            let result = score_peer(&rouge, &configuration, peer)?;
            result.warnings.iter().for_each(say);
            printer.print(peer, &result.instances, rouge.settings(), &mut out)?;
        }
        out.flush()?;
        Ok(Outcome::Done)
    }

    fn refuse_unsupported(&self) -> anyhow::Result<()> {
        let refusal = if self.basic_elements.is_some() {
            "-3 (Basic Elements) is not supported; use `tersa evaluate --metrics BE`"
        } else if self.verbose {
            "-v (the script's debugging output) is not supported; -d prints each evaluation"
        } else if self.stem_models {
            "-M (stemming the models alone) is not supported; -m stems peers and models"
        } else if self.format.is_none() && !self.all && self.system_id.is_none() {
            "name the peer to evaluate after the configuration, or use -a for all of them"
        } else {
            return Ok(());
        };
        Err(wrong_call(refusal))
    }

    /// The metrics in the script's order, with their labels.
    fn metrics(&self) -> Vec<(Metric, String)> {
        let ngrams = (1..=self.longest_ngram.into()).map(Metric::N);
        let plain = ngrams.chain((!self.without_lcs).then_some(Metric::L));
        let mut metrics: Vec<_> = plain.map(|metric| (metric, metric.to_string())).collect();
        if let Some((weight, typed)) = &self.weight {
            metrics.push((Metric::W(*weight), format!("ROUGE-W-{typed}")));
        }
        if let Some((gap, typed)) = &self.gap {
            let gap = usize::try_from(*gap).ok();
            let typed = if gap.is_some() { typed } else { "*" };
            if !self.only_su {
                metrics.push((Metric::S(gap), format!("ROUGE-S{typed}")));
            }
            if self.only_su || self.also_su {
                metrics.push((Metric::Su(gap), format!("ROUGE-SU{typed}")));
            }
        }
        metrics
    }

    fn settings(&self, metrics: Vec<Metric>) -> anyhow::Result<Settings> {
        // To the script, a limit of 0 is no limit.
        let [words, bytes] = [self.words, self.bytes].map(|limit| limit.filter(|&n| n > 0));
        Ok(Settings {
            metrics,
            alphabet: Alphabet::Ascii,
            stemming: stemming(self.stem, self.empty_exceptions),
            stop_words: self.drop_stop_words.then(|| self.stop_words()).transpose()?,
            limit: words.map(Limit::Words).or(bytes.map(Limit::Bytes)),
            sentence_per_line: true,
            combine: if self.formula == "B" { Combine::Best } else { Combine::Pool },
            alpha: self.alpha,
        })
    }

    fn stop_words(&self) -> anyhow::Result<StopWords> {
        let own = self.folder.as_ref().map(|folder| folder.join("smart_common_words.txt"));
        Ok(match own.filter(|path| path.exists()) {
            Some(path) => StopWords::from_list(&tersa_read::read_text(path)?),
            None => StopWords::smart(),
        })
    }

    fn read_configuration(&self) -> anyhow::Result<Configuration> {
        let text = tersa_read::read_text(&self.configuration)?;
        let peer = self.system_id.as_deref().unwrap_or(LIST_PEER);
        let configuration = match self.format {
            Some(format) => Configuration::from_list(&text, format, peer),
            None => Configuration::from_xml(&text),
        };
        configuration.with_context(|| self.configuration.display().to_string())
    }

    fn peers<'a>(&self, configuration: &'a Configuration) -> anyhow::Result<Vec<&'a str>> {
        let peers = configuration.peers();
        let Some(wanted) = self.system_id.as_deref().filter(|_| !self.all) else {
            return Ok(peers.into_iter().collect());
        };
        match peers.get(wanted) {
            Some(peer) => Ok(vec![peer]),
            None => bail!("{} has no peer {wanted}", self.configuration.display()),
        }
    }
}
