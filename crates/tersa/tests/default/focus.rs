use tersa::{Notice, Summarizer};

use crate::documents;

const BEES: &str = "Honey bees pollinate most orchard crops. A hive of bees holds one queen and thousands of workers.";
const RATES: &str =
    "The central bank raised interest rates on Thursday. Mortgage lenders followed within hours.";
const MATCH: &str =
    "Rovers won the cup final after extra time. The goalkeeper saved two penalties.";

#[test]
fn other_subjects_stay_out_though_there_is_room() {
    let paragraphs = [RATES, BEES, MATCH].join("\n\n");
    let one_paragraph = [RATES, BEES, MATCH].join(" ");
    for texts in [&[RATES, BEES, MATCH][..], &[&paragraphs], &[&one_paragraph]] {
        let summary = Summarizer::new().query("What do bees do?").summarize(&documents(texts));
        assert_eq!(summary.unwrap().text, BEES);
    }
}

#[test]
fn an_unmatched_query_gives_nothing_for_several_documents_and_a_general_summary_for_one() {
    let summarizer = Summarizer::new().query("information on volcanoes");
    let several = summarizer.summarize(&documents(&[BEES, RATES])).unwrap();
    assert_eq!((several.text.as_str(), several.notices), ("", vec![Notice::QueryUnmatched]));
    let single = summarizer.summarize(&documents(&[BEES])).unwrap();
    assert_eq!((single.text.as_str(), single.notices), (BEES, vec![Notice::QueryIgnored]));
}

#[test]
fn a_question_without_a_subject_gives_a_general_summary() {
    let summary =
        Summarizer::new().query("What happened?").summarize(&documents(&[BEES, RATES])).unwrap();
    assert_eq!((summary.sentences.len(), summary.notices), (4, vec![Notice::QueryWithoutSubject]));
}

#[test]
fn the_answer_comes_before_the_scene_when_only_one_fits() {
    let report = "A flood swept through the town of Varnholt on Monday night. \
        The flood closed both bridges in the town. \
        The paper mill lost its whole stock of pulp in the flood.";
    let summarizer = Summarizer::new().query("What happened to the paper mill?").words(13);
    assert!(
        summarizer.summarize(&documents(&[report])).unwrap().text.starts_with("The paper mill")
    );
}
