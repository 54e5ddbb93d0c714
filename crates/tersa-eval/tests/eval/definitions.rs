//! The fast metrics against their definitions, written out plainly, on random texts.

use std::collections::HashMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tersa_eval::rouge::{Metric, Rouge, Settings};

type Text = Vec<Vec<u16>>;

fn text(terms: u16, sentence: usize) -> impl Strategy<Value = Text> {
    vec(vec(0..terms, 0..sentence), 0..5)
}

fn texts() -> impl Strategy<Value = (Text, Text)> {
    let sizes = prop_oneof![Just((3, 8)), Just((12, 30)), Just((9, 200)), Just((700, 500))];
    sizes.prop_flat_map(|(terms, sentence)| (text(terms, sentence), text(terms, sentence)))
}

fn hits(metric: Metric, summary: &Text, reference: &Text) -> f64 {
    let spell = |text: &Text| -> String {
        let line =
            |line: &Vec<u16>| line.iter().map(|n| format!("{n} ")).collect::<String>() + "\n";
        text.iter().map(line).collect()
    };
    let rouge = Rouge::new(Settings { metrics: vec![metric], ..Settings::default() }).unwrap();
    rouge.overlaps(&spell(summary), &[spell(reference)]).unwrap()[0].hits
}

fn shared(summary: &Text, reference: &Text, units: impl Fn(&[u16]) -> Vec<Vec<u16>>) -> f64 {
    let mut counts = HashMap::<_, [u32; 2]>::new();
    for (side, text) in [summary, reference].into_iter().enumerate() {
        units(&text.concat())
            .into_iter()
            .for_each(|unit| counts.entry(unit).or_default()[side] += 1);
    }
    counts.values().map(|[a, b]| f64::from(*a.min(b))).sum()
}

/// Lin's (2004) table for the weighted subsequence, which at weight 1 is the plain one.
fn mark(x: &[u16], y: &[u16], weight: f64, marked: &mut [bool]) {
    let f = |k: usize| (k as f64).powf(weight);
    let mut c = vec![vec![(0.0_f64, 0); y.len() + 1]; x.len() + 1];
    for i in 1..=x.len() {
        for j in 1..=y.len() {
            let (before, k) = c[i - 1][j - 1];
            c[i][j] = match x[i - 1] == y[j - 1] {
                true => (before + f(k + 1) - f(k), k + 1),
                false => (c[i - 1][j].0.max(c[i][j - 1].0), 0),
            };
        }
    }
    let (mut i, mut j) = (x.len(), y.len());
    while i > 0 && j > 0 {
        if x[i - 1] == y[j - 1] {
            (i, j) = (i - 1, j - 1);
            marked[i] = true;
        } else if c[i - 1][j].0 >= c[i][j - 1].0 {
            i -= 1;
        } else {
            j -= 1;
        }
    }
}

/// The hits of ROUGE-L, and of ROUGE-W at this weight.
fn united(summary: &Text, reference: &Text, weight: f64) -> (f64, f64) {
    let mut unused = summary.concat();
    let (mut plain, mut weighted) = (0.0, 0.0);
    for x in reference {
        let mut marked = vec![false; x.len() + 1];
        summary.iter().for_each(|y| mark(x, y, weight, &mut marked));
        let mut run = 0.0_f64;
        for i in (0..x.len()).filter(|&i| marked[i]) {
            let Some(place) = unused.iter().position(|&term| term == x[i]) else { continue };
            unused.swap_remove(place);
            (plain, run) = (plain + 1.0, run + 1.0);
            if !marked[i + 1] {
                weighted += std::mem::take(&mut run).powf(weight);
            }
        }
    }
    (plain, weighted)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn ngrams((summary, reference) in texts(), n in 1..6_usize) {
        let runs = |terms: &[u16]| terms.windows(n).map(<[u16]>::to_vec).collect();
        prop_assert_eq!(hits(Metric::N(n), &summary, &reference), shared(&summary, &reference, runs));
    }

    #[test]
    fn skip_bigrams((summary, reference) in texts(), gap in 0..12_usize) {
        let pairs = |terms: &[u16]| {
            let from = |i: usize| terms[i + 1..].iter().take(gap + 1).map(move |&b| vec![terms[i], b]);
            (0..terms.len()).flat_map(from).collect()
        };
        let found = hits(Metric::S(Some(gap)), &summary, &reference);
        prop_assert_eq!(found, shared(&summary, &reference, pairs));
    }

    #[test]
    fn subsequences((summary, reference) in texts()) {
        prop_assert_eq!(hits(Metric::L, &summary, &reference), united(&summary, &reference, 1.0).0);
    }

    #[test]
    fn weighted_subsequences((summary, reference) in texts(), weight in 0.5..3.0) {
        let expected = united(&summary, &reference, weight).1;
        prop_assert_eq!(hits(Metric::W(weight), &summary, &reference), expected);
    }

    #[test]
    fn any_text_scores_from_0_to_1(summary in "(\\PC|[a-c \n]){0,80}", reference in "(\\PC|[a-c \n]){0,80}") {
        for score in Rouge::default().score(&summary, &[&reference, &summary]).unwrap() {
            prop_assert!(score.to_array().iter().all(|figure| (0.0..=1.0).contains(figure)));
        }
    }
}
