//! The script's output lines.

use std::io::{self, Write};

use super::Instance;
use crate::rouge::{Score, Settings};
use crate::statistics::Bootstrap;

/// The script's `-t`: what is averaged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// Each summary's score.
    #[default]
    Summaries,
    /// The counts of all summaries together.
    Tokens,
    /// Nothing: the total counts are printed.
    RawCounts,
}

/// Prints a peer's results as the script does.
#[derive(Clone, Debug)]
pub struct Printer {
    /// The name of each metric. The script repeats the numbers in them as they were typed.
    pub labels: Vec<String>,
    /// The confidence, as it was typed.
    pub confidence: String,
    /// How averages and intervals are drawn.
    pub bootstrap: Bootstrap,
    /// What is averaged.
    pub counting: Counting,
    /// The script's `-d`: whether each evaluation gets a line.
    pub details: bool,
}

impl Printer {
    /// Writes a block for each metric of the `settings` that `instances` were scored with.
    pub fn print(
        &self,
        peer: &str,
        instances: &[Instance],
        settings: &Settings,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut order: Vec<usize> = (0..instances.len()).collect();
        order.sort_by_key(|&index| numeric_order(&instances[index].key));
        for (index, (label, metric)) in self.labels.iter().zip(&settings.metrics).enumerate() {
            let row = |instance: &Instance| {
                let overlap = instance.overlaps[index];
                match self.counting {
                    Counting::Summaries => {
                        overlap.score(metric.weight(), settings.alpha).to_array()
                    }
                    _ => [overlap.reference, overlap.summary, overlap.hits],
                }
            };
            let rows: Vec<_> = instances.iter().map(row).collect();
            let tag = format!("{peer} {label}");
            writeln!(out, "{:-<45}", "")?;
            self.print_totals(&tag, &rows, settings.alpha, out)?;
            if self.details {
                writeln!(out, "{:.<45}", "")?;
                for &index in &order {
                    let [r, p, f] = rows[index].map(|value| match self.counting {
                        Counting::Summaries => format!("{value:.5}"),
                        _ => perl_number(value),
                    });
                    writeln!(out, "{tag} Eval {} R:{r} P:{p} F:{f}", instances[index].key)?;
                }
            }
        }
        Ok(())
    }

    fn print_totals(
        &self,
        tag: &str,
        rows: &[[f64; 3]],
        alpha: f64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let intervals = match self.counting {
            Counting::Summaries => self.bootstrap.means(rows),
            Counting::Tokens => {
                self.bootstrap.estimate(rows, |totals| Score::of_totals(totals, alpha).to_array())
            }
            Counting::RawCounts => {
                let total = |column: usize| rows.iter().fold(0.0, |total, row| total + row[column]);
                let [m, p, h] = [0, 1, 2].map(|column| total(column).trunc());
                return writeln!(out, "{tag} M_count: {m} P_count: {p} H_count: {h}");
            }
        };
        for (name, interval) in ['R', 'P', 'F'].iter().zip(intervals) {
            write!(out, "{tag} Average_{name}: {:.5} ", interval.average)?;
            writeln!(
                out,
                "({}%-conf.int. {:.5} - {:.5})",
                self.confidence, interval.low, interval.high
            )?;
        }
        Ok(())
    }
}

/// Keys that start with digits are ordered by that number, and the others as text around them.
fn numeric_order(key: &str) -> (u8, usize, &str) {
    let digits = key.bytes().take_while(u8::is_ascii_digit).count();
    let number = key[..digits].trim_start_matches('0');
    match digits {
        0 if key < "0" => (0, 0, key),
        0 => (2, 0, key),
        _ => (1, number.len(), number),
    }
}

/// A count as Perl prints it, which is `%.15g`.
fn perl_number(count: f64) -> String {
    let scientific = format!("{count:.14e}");
    let rounded: f64 = scientific.parse().unwrap_or(count);
    if rounded < 1e15 { rounded.to_string() } else { format!("{rounded:e}").replace('e', "e+") }
}
