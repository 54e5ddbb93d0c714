//! Fitting the estimate of answers, on made-up tasks.

use std::error::Error;

use tersa::answer::{reranking_clues, sheet, shortlist};
use tersa::{Document, Language, Scorer, Task};
use tersa_eval::fit::answers::{Asked, fit};

/// It knows the answer by its text.
struct Oracle;

impl Scorer for Oracle {
    fn score(
        &self,
        _: &str,
        sentences: &[String],
        _: Language,
    ) -> Result<Vec<f32>, Box<dyn Error + Send + Sync>> {
        Ok(sentences.iter().map(|it| if it.contains("crowns") { 5.0 } else { -5.0 }).collect())
    }
}

fn asked(thing: &str, place: usize) -> Asked {
    let mut sentences = vec![format!("The {thing} is popular."), "Rain fell all day.".into()];
    sentences.insert(place, format!("A new {thing} costs 40 crowns."));
    let query = Some(format!("What does a new {thing} cost?"));
    let task =
        Task { query, documents: vec![Document::from_sentences(sentences)], ..Task::default() };
    Asked { task, answers: vec!["40 CROWNS".into()], evidence: Vec::new() }
}

#[test]
fn the_networks_learn_which_sentence_answers() {
    let set = ["kettle", "ladder", "saddle"]
        .into_iter()
        .zip(0..)
        .map(|(thing, place)| asked(thing, place));
    let networks = fit(&[set.collect()], &Oracle).unwrap();
    for place in 0..3 {
        let sheet = sheet(&asked("violin", place).task).unwrap();
        let (ranks, odds) = networks.sentence.of_rows(&sheet.clues.rows);
        let rows = shortlist(&ranks);
        assert!(rows[0] == place && odds[place] > 0.0 && odds[rows[1]] < 0.0);
        let clues = reranking_clues(&sheet.clues, (&ranks, &odds), &rows, &[5.0, -5.0, -5.0]);
        assert_eq!(shortlist(&networks.reranked.of_rows(&clues).0)[0], 0);
    }
    assert!(fit(&[], &Oracle).is_err());
}
