use tempfile::TempDir;
use tersa::Task;
use tersa_read::{TaskError, TaskLines};

use crate::support::{encodings, write};

fn tasks(bytes: impl AsRef<[u8]>) -> Vec<Result<Task, TaskError>> {
    let folder = TempDir::new().unwrap();
    let lines = TaskLines::open(write(&folder, "t.jsonl", bytes)).unwrap();
    lines.map(|line| line.unwrap().parse()).collect()
}

#[test]
fn every_encoding_gives_the_same_untouched_text() {
    let line = r#"{"documents": [{"text": "The café’s roof\r\nfell on Rene\u0301."}]}"#;
    for bytes in encodings(&format!("{line}\n\n  \n{line}")) {
        let texts: Vec<_> =
            tasks(bytes).into_iter().map(|task| task.unwrap().documents.remove(0).text).collect();
        assert_eq!(texts, ["The café’s roof\r\nfell on Rene\u{301}."; 2]);
    }
}

#[test]
fn a_broken_line_gives_its_place_and_id_and_the_rest_are_read() {
    let tasks = tasks("\n{\"id\": \"t1\", \"documents\": [\n{\"id\": 2}\n{\"documents\": []}\n");
    let [Err(cut), Err(bare), Ok(_)] = &tasks[..] else { panic!("{tasks:?}") };
    assert_eq!((&cut.id, cut.error.line), (&"t1".into(), Some(2)));
    assert_eq!(bare.id, 2);
    assert!(bare.to_string().contains("t.jsonl:3: not valid as a task: missing field `documents`"));
}

#[test]
fn a_json_array_gives_one_error_that_says_so() {
    let folder = TempDir::new().unwrap();
    let lines = TaskLines::open(write(&folder, "t.json", "[\n{\"documents\": []}\n]\n")).unwrap();
    let [Err(error)] = &lines.collect::<Vec<_>>()[..] else { panic!("expected one error") };
    assert!(error.to_string().ends_with("put one task on each line"));
}
