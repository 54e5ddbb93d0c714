//! `summarize`, `batch`, `sentences` and `fit`, run as a user runs them.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const DAY_1: &str = "../../examples/flood/day1";
const DAY_2: &str = "../../examples/flood/day2";
const RAIN: &str = "Rain fell on the valley all night.";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn tersa(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tersa"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn rows(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_example_gives_a_summary_an_answer_and_an_update() {
    let text = |arguments: &[&str]| {
        let run = tersa(&[&["summarize", "--format", "json"], arguments].concat(), "");
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        rows(&run)[0]["text"].as_str().unwrap().to_owned()
    };
    let general = text(&[DAY_1, DAY_2]);
    assert!(
        general.contains("Kettlemoor Dam") && general.contains("31") && !general.contains("12 "),
        "{general}"
    );
    assert!(
        text(&[DAY_1, DAY_2, "-q", "Why did the dam fail?", "-w", "60"]).contains("spillway gates")
    );
    assert!(text(&[DAY_1, DAY_2, "-q", "Why did the dam fail?", "-w", "40"]).contains("gates"));
    assert!(text(&[DAY_1, "-w", "45"]).starts_with("At least 12 people were killed"));
    assert_eq!(text(&[DAY_2, "--known", DAY_1]).matches("31").count(), 1);
}

#[test]
fn text_output_numbers_and_lists_its_sources() {
    let input =
        format!("{}\n", json!({"id": "a", "title": "Wet", "date": "2025-03-11", "text": RAIN}));
    let run = tersa(&["summarize", "-"], &input);
    assert_eq!(run.out, format!("{RAIN} [1]\n\nSources\n[1] Wet, 2025-03-11, a\n"));
}

#[test]
fn nothing_new_is_a_success_that_says_so() {
    let run = tersa(&["summarize", DAY_1, "--known", DAY_1], "");
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    assert!(run.err.contains("nothing is new"));
}

#[test]
fn bad_inputs_are_named_and_the_rest_still_count() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::create_dir(path("empty")).unwrap();
    fs::write(path("binary.txt"), [0u8, 1, 2, 0, 255, 0, 0, 7].repeat(64)).unwrap();
    fs::write(path("good.txt"), RAIN).unwrap();
    for bad in ["empty", "missing.txt", "binary.txt"] {
        let run = tersa(&["summarize", &path(bad), &path("good.txt")], "");
        assert!(
            run.status == 1 && run.err.contains(bad) && run.out.starts_with(RAIN),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for wrong in [["--words", "0"], ["--method", "magic"], ["--language", "klingonese"]] {
        let run = tersa(&[&["summarize", DAY_1], &wrong[..]].concat(), "");
        assert!(run.status == 2 && run.err.contains(wrong[1]), "{}", run.err);
    }
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_past_failures() {
    let task = |id: usize| json!({"id": id, "documents": [{"text": format!("Rain fell for {id} hours on the valley.")}]});
    let mut lines: Vec<_> = (0..300).map(|id| task(id).to_string()).collect();
    lines[1] = "{\"id\": 1, \"documents\": [".into();
    lines[2] = json!({"id": 2, "words": 0, "documents": [RAIN]}).to_string();
    lines[3] = json!({"id": 3, "words": "7", "documents": [RAIN]}).to_string();
    let run = tersa(&["batch", "-"], &lines.join("\n"));
    let found = rows(&run);
    assert!(found.iter().map(|row| row["id"].as_u64()).eq((0..300).map(Some)));
    assert!(run.status == 1 && found[1]["error"].as_str().unwrap().contains(":2"), "{}", found[1]);
    assert_eq!(found.iter().filter(|row| row.get("error").is_some()).count(), 2);
    assert_eq!(tersa(&["batch", "-", "--threads", "1"], &lines.join("\n")).out, run.out);
}

#[test]
fn sentences_shows_offsets() {
    let found = rows(&tersa(&["sentences", "-"], "Dr. Lee left. She was late."));
    assert_eq!(
        (&found[1]["start"], &found[1]["end"], &found[1]["text"]),
        (&json!(14), &json!(27), &json!("She was late."))
    );
}

#[test]
fn sentences_says_where_each_is_and_reports_bad_blocks() {
    let block =
        json!({"start": 0, "end": 9, "kind": "turn", "page": 2, "speaker": "Ana", "time": 3.5});
    let records = [("short", "Go."), ("whole", "We\u{1f}agree.")]
        .map(|(id, text)| json!({"id": id, "text": text, "blocks": [block]}).to_string());
    let run = tersa(&["sentences", "-"], &records.join("\n"));
    assert!(run.status == 1 && run.err.contains("document short: 0..9"), "{}", run.err);
    let mut expected = block;
    (expected["document"], expected["text"]) = ("whole".into(), "We agree.".into());
    assert_eq!(rows(&run), [expected]);
}

#[test]
fn fitted_weights_learn_what_the_references_prefer() {
    let things = ["bridge", "school", "clinic", "mill", "tower", "market"];
    let task = |thing: &str| {
        let wanted = format!("Repairs to the {thing} will cost 40 or 50 or 60 crowns.");
        let text = format!(
            "The old {thing} was closed after the winter storm. Local people gathered outside in the rain. {wanted}"
        );
        json!({"words": 12, "query": thing, "documents": [text], "references": [wanted]})
            .to_string()
            + "\n"
    };
    let folder = tempfile::tempdir().unwrap();
    let weights = folder.path().join("weights.json").to_str().unwrap().to_owned();
    assert_eq!(tersa(&["fit", "-", "-o", &weights], &things.map(task).concat()).status, 0);
    let chosen = |options: &[&str]| {
        rows(&tersa(&[&["batch", "-"], options].concat(), &task("chapel")))[0]["text"].to_string()
    };
    assert!(chosen(&[]).contains("winter storm"));
    assert!(chosen(&["--weights", &weights]).contains("Repairs"));
}

#[test]
fn completions_and_the_man_page_name_the_commands() {
    for arguments in [&["completions", "bash"][..], &["completions", "zsh"], &["man"]] {
        assert!(tersa(arguments, "").out.contains("summarize"));
    }
}

#[test]
fn a_part_that_was_not_read_is_named_in_the_report_and_fails_nothing() {
    let json = json!({"news": [{"text": RAIN}], "more": ["The bridge was shut for a week."]});
    let run = tersa(&["summarize", "-", "--format", "html"], &json.to_string());
    assert_eq!(run.status, 0);
    assert!(run.err.contains("stdin: could not read the text under \"more\""), "{}", run.err);
    assert!(run.out.contains("Could not be read, or not in full:"));
}
