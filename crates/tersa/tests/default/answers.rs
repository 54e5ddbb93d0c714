//! Questions on one fact. The texts are made up.

use std::error::Error as StdError;
use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use tersa::{
    Budget, Document, Error, Language, Layout, Notice, Scorer, Scores, Summarizer, Summary,
};

use crate::documents;

const MUSEUM: &str = "The Tolmar museum stands on the north bank of the river. It was built as a \
    granary. Its collection has over four thousand maps. Oda Lindqvist founded the museum in 1911. \
    Admission costs nine crowns for adults. School classes visit on most mornings. The café serves \
    soup and cake.";
const FERRY: &str = "The ferry to Varn leaves every hour. Bicycles travel free on the lower deck. \
    The crossing takes forty minutes. In winter the last boat sails at six.";

fn ask(query: &str, documents: &[Document]) -> Summary {
    Summarizer::new().query(query).summarize(documents).unwrap()
}

fn best(query: &str, text: &str) -> String {
    let summarizer = Summarizer::new().query(query).budget(Budget::Sentences(1));
    summarizer.summarize(&documents(&[text])).unwrap().text
}

#[test]
fn the_answer_comes_first_and_the_summary_stops() {
    let cases = [
        ("How long does the crossing take?", "The crossing takes forty minutes."),
        ("How much is admission?", "Admission costs nine crowns for adults."),
        ("Who founded the museum?", "Oda Lindqvist founded the museum in 1911."),
    ];
    for (query, answer) in cases {
        let summary = ask(query, &documents(&[MUSEUM, FERRY]));
        assert_eq!(summary.sentences[0].text, answer);
        assert!(summary.sentences.len() <= 2, "{}", summary.text);
    }
}

#[test]
fn words_match_by_meaning() {
    let texts = [
        "Parking is behind the hotel.",
        "Pets are welcome in the garden rooms.",
        "Breakfast starts at seven.",
    ];
    assert_eq!(ask("Can I bring my dog?", &documents(&texts)).text, texts[1]);
}

#[test]
fn a_question_in_two_parts_gets_both() {
    let summary =
        ask("Who founded the museum, and how long is the crossing?", &documents(&[MUSEUM, FERRY]));
    assert!(
        summary.text.contains("Oda Lindqvist") && summary.text.contains("forty minutes"),
        "{summary}"
    );
}

#[test]
fn a_question_in_two_steps_gets_both() {
    let articles = [
        ("Ivo Brandt", "Ivo Brandt was a sculptor. Brandt was born in Oske in 1902."),
        ("Grey Harvest", "Grey Harvest is a novel by Maren Holt. The book won no prize."),
        ("Tolmar", "Tolmar is a port. Many sailors were born there."),
        (
            "Maren Holt",
            "Maren Holt was a novelist and a teacher. Holt was born in Lindvik in 1931.",
        ),
    ];
    let articles = articles.map(|(title, text)| Document::new(text).with_title(title));
    let text = ask("Where was the author of Grey Harvest born?", &articles).text;
    assert!(text.contains("a novel by Maren Holt") && text.contains("born in Lindvik"), "{text}");
}

#[test]
fn what_tells_two_questions_apart_counts_in_full() {
    let twins = [
        ["pump PX-210-A", "pump PX-210-C"],
        ["pump PX-210-A", "pump PX-201-A"],
        ["the F# build", "the F build"],
        ["the C++ build", "the C# build"],
        ["room 14", "room 41"],
    ];
    for names in twins {
        let sentences = [0, 1].map(|at| {
            format!("The check of {} is done by {}.", names[at], ["Ada Voss", "Ivo Brandt"][at])
        });
        for (name, expected) in names.iter().zip(&sentences) {
            let summary = ask(&format!("Who checks {name}?"), &documents(&[&sentences.join(" ")]));
            assert_eq!(&summary.text, expected);
        }
    }
    let steps = ["To log in, scan your badge at the gate.", "To log out, press the red key twice."];
    assert_eq!(best("How do I log in?", &steps.join(" ")), steps[0]);
    assert_eq!(best("How do I log out?", &steps.join(" ")), steps[1]);
}

#[test]
fn a_question_that_nothing_answers_is_declined() {
    let query = "Which team won the chess championship on the river?";
    let several = ask(query, &documents(&[MUSEUM, FERRY].repeat(4)));
    assert_eq!((several.text.as_str(), several.notices), ("", vec![Notice::QueryUnmatched]));
    let (query, lone) = ("Who discovered penicillin?", documents(&[FERRY]));
    assert_eq!(ask(query, &lone).notices, [Notice::QueryIgnored]);
    let context = Summarizer::new().query(query).layout(Layout::Context).summarize(&lone).unwrap();
    assert_eq!((context.text.as_str(), context.notices), ("", vec![Notice::QueryUnmatched]));
}

#[test]
fn an_answer_is_given_though_what_it_leans_on_does_not_fit() {
    let text = "The old lighthouse on the northern point was lit for the first time in the winter of 1871. \
        It was automated in 1988. Seals rest on the rocks below.";
    let summarizer = Summarizer::new().query("When was the lighthouse automated?");
    let given =
        |words| summarizer.clone().words(words).summarize(&documents(&[text])).unwrap().text;
    assert_eq!(given(8), "It was automated in 1988.");
    assert!(given(30).ends_with("1871. It was automated in 1988."));
}

#[test]
fn a_sentence_that_leans_on_nothing_printed_has_its_title() {
    let articles = [
        Document::new("The Oske is a river in the north.").with_title("Oske"),
        Document::new("It runs for 212 kilometres to the sea.").with_title("Varn River"),
    ];
    let summary = ask("How many kilometres does the Varn run?", &articles);
    assert_eq!(summary.sentences[0].text, "Varn River: It runs for 212 kilometres to the sea.");
}

#[test]
fn a_retrievers_score_or_else_its_order_settles_a_tie() {
    let shops =
        ["Oske", "Varn"].map(|town| Document::new(format!("The shop opens at nine in {town}.")));
    let first = |layout, scores: [Option<f64>; 2], order: [usize; 2]| {
        let given = order.map(|at| {
            let mut shop = shops[at].clone();
            shop.score = scores[at];
            shop
        });
        let summarizer = Summarizer::new().query("When does the shop open?").layout(layout);
        order[summarizer.budget(Budget::Sentences(1)).summarize(&given).unwrap().sentences[0].index]
    };
    for order in [[0, 1], [1, 0]] {
        assert_eq!(first(Layout::Context, [None; 2], order), order[0]);
        assert_eq!(first(Layout::Context, [Some(-7.0), Some(-2.0)], order), 1);
        assert_eq!(first(Layout::Prose, [Some(0.9), None], order), 0);
    }
}

/// Gives each sentence a score by its text, and keeps how many it was given in each call.
struct Judge(fn(&str) -> f32, Scores, Mutex<Vec<usize>>);

impl Scorer for Judge {
    fn score(
        &self,
        _: &str,
        sentences: &[String],
        _: Language,
    ) -> Result<Vec<f32>, Box<dyn StdError + Send + Sync>> {
        self.2.lock().unwrap().push(sentences.len());
        Ok(sentences.iter().map(|it| self.0(it)).collect())
    }

    fn scores(&self) -> Scores {
        self.1
    }
}

#[test]
fn a_scorer_is_called_once_and_believed() {
    let many = String::from_iter(
        (1..=30).map(|n| format!("Gate {n} of the harbour is painted every spring. ")),
    );
    let texts = documents(&[MUSEUM, FERRY, &many]);
    let judged = |score, scores| {
        let judge = Arc::new(Judge(score, scores, Mutex::default()));
        let summarizer = Summarizer::new().query("What can visitors eat at the museum?");
        let summary = summarizer.scorer(judge.clone()).summarize(&texts);
        (summary, judge.2.lock().unwrap().clone())
    };
    let (summary, calls) = judged(|it| f32::from(it.contains("Bicycles")), Scores::Ranks);
    let first = summary.unwrap().sentences.remove(0);
    assert_eq!(
        (&*first.text, first.relevance, calls),
        ("Bicycles travel free on the lower deck.", Some(1.0), vec![41])
    );
    let (summary, calls) =
        judged(|it| if it.contains("soup") { 8.0 } else { -10.0 }, Scores::Logits);
    let text = summary.unwrap().text;
    assert!(text.starts_with("The café") && calls.len() == 1 && calls[0] < 20, "{text}");
    assert!(matches!(judged(|_| f32::NAN, Scores::Logits).0, Err(Error::Scorer(_))));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(12), failure_persistence: None, cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn any_question_keeps_the_budget_and_has_chances(
        query in "((who|when|and|the|museum|ferry|C\\+\\+|off|7|河|é|\\?|-) ?){1,90}",
        words in 12..60usize,
    ) {
        let summary = Summarizer::new().query(&query).words(words).summarize(&documents(&[MUSEUM, "", FERRY])).unwrap();
        prop_assert!(summary.words <= words);
        for sentence in &summary.sentences {
            prop_assert_eq!(sentence.relevance.is_some(), summary.notices.is_empty());
            prop_assert!(sentence.relevance.is_none_or(|it| (0.0..=1.0).contains(&it)) && sentence.score.is_finite());
        }
    }
}
