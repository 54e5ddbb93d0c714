//! `summarize` and `batch`.

use serde_json::{Value, json};

use crate::support::{Babble, DIVERS, Home, STORM, sentences};

const CONLLU: &str = "# text = Le port ferme.\n\
    1\tLe\tle\tDET\t_\t_\t2\tdet\t_\t_\n\
    2\tport\tport\tNOUN\t_\t_\t3\tnsubj\t_\t_\n\
    3\tferme\tfermer\tVERB\t_\t_\t0\troot\t_\tSpaceAfter=No\n\
    4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_\n\n";

#[test]
fn piped_text_needs_no_source() {
    assert_eq!(sentences(&Home::with(&[]).piped("summarize", STORM).output()), STORM);
}

#[test]
fn known_input_that_cannot_be_read_is_a_failure() {
    let home = Home::with(&[("old.txt", STORM), ("new.txt", &format!("{STORM} {DIVERS}"))]);
    let none = home.tersa("summarize new.txt --known lost.txt");
    none.fails(1, "--known could not be read, so there is no update");
    assert_eq!(none.out, "");
    let part = home.tersa("summarize new.txt --known lost.txt --known old.txt");
    part.fails(1, "lost.txt: no such file");
    assert_eq!(sentences(&part.out), DIVERS);
}

#[test]
fn annotated_input_is_summarized_as_its_text() {
    let task = json!({ "documents": [CONLLU] }).to_string();
    let home = Home::with(&[("port.conllu", CONLLU), ("tasks.jsonl", &task)]);
    assert_eq!(home.said("summarize port.conllu"), "Le port ferme.");
    assert_eq!(home.tersa("batch tasks.jsonl").json()["text"], "Le port ferme.");
}

#[test]
fn the_english_model_is_given_no_other_language() {
    let french = "Le fleuve a débordé pendant la nuit et les habitants ont quitté leurs maisons.";
    let home = Home::with(&[("fleuve.txt", french), ("port.conllu", CONLLU)]);
    let parsed = "summarize --method llr-dep --model nowhere";
    home.tersa(&format!("{parsed} fleuve.txt")).fails(1, "the language is fr");
    home.tersa(&format!("{parsed} fleuve.txt --language en")).fails(1, "nowhere");
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let mut babble = Babble(5);
    let task = |id: usize| {
        let documents = babble.documents(id % 7);
        let documents: Vec<Value> = documents.lines().map(|line| line.parse().unwrap()).collect();
        json!({ "id": id, "documents": documents }).to_string() + "\n"
    };
    let home = Home::with(&[("tasks.jsonl", &(0..80).map(task).collect::<String>())]);
    let [one, five] =
        [1, 5].map(|threads| home.tersa(&format!("batch tasks.jsonl --threads {threads}")));
    one.fails(1, "tasks.jsonl:8: there is no text");
    assert_eq!((one.out.lines().count(), &one.out), (80, &five.out));
}
