use tersa_eval::rouge::{
    Alphabet, Combine, Limit, MAX_ALIGNED_WORDS, Metric, Rouge, RougeError, Score, Settings,
    Stemming, StopWords,
};

fn only(metric: &str) -> Settings {
    Settings { metrics: vec![metric.parse().unwrap()], ..Settings::default() }
}

fn score(settings: Settings, summary: &str, references: &[&str]) -> Score {
    Rouge::new(settings).unwrap().score(summary, references).unwrap()[0]
}

fn recall(metric: &str, summary: &str, reference: &str) -> f64 {
    score(only(metric), summary, &[reference]).recall
}

#[test]
fn unites_the_subsequences_of_sentences() {
    // The first sentence gives a b, and the second a c e.
    assert_eq!(recall("L", "a b f g h\na c h i e", "a b c d e"), 0.8);
    let whole = Settings { sentence_per_line: false, ..only("L") };
    assert_eq!(score(whole, "c d\na b", &["a b c d"]).recall, 0.5);
    assert_eq!(recall("L", "c d\na b", "a b c d"), 1.0);
}

#[test]
fn weighs_words_that_stand_together() {
    // A run of 4 weighs 16 and four runs of 1 weigh 4, of a summary that weighs 49.
    let precision = |summary| score(only("W-2"), summary, &["a b c d e f g"]).precision;
    assert_eq!(precision("a b c d x y z"), 0.57143);
    assert_eq!(precision("a x c y e z g"), 0.28571);
}

#[test]
fn counts_skip_bigrams() {
    assert_eq!(recall("S*", "b a c d", "a b c d"), 0.83333);
    assert_eq!(recall("S1", "a x x b", "a b"), 0.0);
    assert_eq!(recall("S2", "a x x b", "a b"), 1.0);
    // The reference's units are a, b and three pairs, since the last word is not counted.
    assert_eq!(recall("SU4", "c b a", "a b c"), 0.2);
}

#[test]
fn pools_references_or_takes_the_best() {
    let references = ["a b c d e f", "a x"];
    let pooled = score(only("1"), "a b", &references);
    assert_eq!(pooled, Score { recall: 0.375, precision: 0.75, f: 0.5 });
    let best = score(Settings { combine: Combine::Best, ..only("1") }, "a b", &references);
    assert_eq!(best, Score { recall: 0.5, precision: 0.5, f: 0.5 });
}

#[test]
fn stems_as_the_script_does() {
    let same = |stemming, a, b| score(Settings { stemming, ..only("1") }, a, &[b]).f == 1.0;
    assert!(same(Stemming::WordNet, "agreement", "agreem"));
    assert!(same(Stemming::WordNet, "Children", "child"));
    assert!(!same(Stemming::Porter, "children", "child"));
    assert!(same(Stemming::Porter, "internationalization", "internationalize"));
    assert!(!same(Stemming::None, "floods", "flood"));
    assert!(!same(Stemming::WordNet, "men", "man"));
}

#[test]
fn drops_stop_words_and_cuts_texts() {
    let smart = Settings { stop_words: Some(StopWords::smart()), ..only("2") };
    assert_eq!(score(smart, "rain in the valley", &["rain over a valley"]).f, 1.0);
    assert_eq!(recall("2", "rain in the valley", "rain over a valley"), 0.0);
    let cut = |limit| score(Settings { limit: Some(limit), ..only("1") }, "a b\ncé d", &["a b x"]);
    assert_eq!(cut(Limit::Words(3)).precision, 0.66667);
    assert_eq!(cut(Limit::Bytes(3)).precision, 1.0);
    assert_eq!(cut(Limit::Bytes(5)).precision, 0.66667);
}

#[test]
fn keeps_the_words_of_every_script() {
    for text in
        ["नदी में बाढ़ आई।", "ارتفع منسوب النهر", "Η βροχή σταμάτησε.", "河水上涨了", "น้ำท่วมเมือง"]
    {
        assert_eq!(score(only("2"), text, &[text]).f, 1.0, "{text}");
        let ascii = Settings { alphabet: Alphabet::Ascii, ..only("1") };
        assert_eq!(score(ascii, text, &[text]).f, 0.0, "{text}");
    }
    // Vowel signs and viramas are parts of their words.
    assert_eq!(recall("1", "विद्यालय", "विद्यालय बंद"), 0.5);
    assert_eq!(recall("1", "काम", "कम"), 0.0);
    assert_eq!(recall("1", "河水", "河水上涨2米"), 0.33333);
    assert_eq!(recall("2", "CAFE\u{301} ΟΔΌΣ", "café οδός"), 1.0);
    assert_eq!(recall("3", "“it’s”—done", "\"it's\" - done"), 1.0);
    assert_eq!(recall("1", "cafè", "café"), 0.0);
}

#[test]
fn tells_long_words_apart() {
    for length in [14, 15, 16, 63, 64, 200] {
        let [x, y] = ["x", "z"].map(|last| "k".repeat(length) + last);
        assert_eq!(recall("1", &x, &format!("{x} {y}")), 0.5, "{length}");
    }
}

#[test]
fn empty_texts_score_zero() {
    for metric in ["1", "2", "4", "L", "W", "S*", "SU4"] {
        for (summary, reference) in [("", ""), ("a b", ""), ("", "a b"), ("...", "?\n\n!")] {
            assert_eq!(score(only(metric), summary, &[reference]), Score::default(), "{metric}");
        }
    }
}

#[test]
fn refuses_what_it_cannot_score() {
    let none: [&str; 0] = [];
    assert_eq!(Rouge::default().score("a", &none), Err(RougeError::NoReferences));
    let long = "a ".repeat(MAX_ALIGNED_WORDS + 1);
    assert!(matches!(Rouge::default().score(&long, &["a"]), Err(RougeError::TooLong { .. })));
    assert_eq!(recall("SU4", &long, "a a"), 1.0);
    assert!(Rouge::new(Settings { alpha: f64::NAN, ..Settings::default() }).is_err());
    for name in ["", "0", "W-0", "W-nan", "SUx", "bleu", "é"] {
        assert!(name.parse::<Metric>().is_err(), "{name}");
    }
}

#[test]
fn names_metrics_and_settings() {
    for (typed, name) in [("rouge2", "ROUGE-2"), ("R-su4", "ROUGE-SU4"), ("w", "ROUGE-W-1.2")] {
        assert_eq!(typed.parse::<Metric>().unwrap().to_string(), name);
        assert_eq!(name.parse::<Metric>(), typed.parse());
    }
    let settings = Settings { limit: Some(Limit::Words(100)), ..Settings::default() };
    assert!(settings.to_string().contains("|stem:wordnet+porter|stop:kept|limit:100words|"));
}

#[test]
fn many_pairs_score_as_each_alone_whatever_came_before() {
    // Together these have more words than a thread remembers.
    let text = |from: usize| (from..from + 900).map(|n| format!("w{n} ")).collect::<String>();
    let pairs: Vec<_> = (0..150).map(|n| (text(n * 1000), [text(n * 1000 + n)])).collect();
    for (n, scores) in Rouge::new(only("1")).unwrap().score_all(&pairs).unwrap().iter().enumerate()
    {
        assert!((scores[0].recall - (900 - n) as f64 / 900.0).abs() < 1e-5);
    }
}
