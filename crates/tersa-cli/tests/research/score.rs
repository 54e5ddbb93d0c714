use serde_json::json;

use crate::Folder;

#[test]
fn prints_scores_and_a_signature() {
    let folder =
        Folder::with(&[("s", "The children crossed.\n"), ("r", "A child crosses the bridge.")]);
    let text = folder.tersa("score s r").output();
    assert!(text.contains("ROUGE-1        0.60000   1.00000   0.75000\n"), "{text}");
    assert!(text.contains("|stem:wordnet+porter|"));
    let plain = folder.tersa("score s r --no-stem --metrics rouge1 --format json").json();
    assert_eq!(plain["scores"]["ROUGE-1"]["recall"], 0.2);
    assert!(plain["signature"].as_str().unwrap().contains("|stem:no|"));
}

#[test]
fn the_encoding_of_a_file_does_not_matter() {
    let text = "नदी में बाढ़ आई।\r\n";
    let folder = Folder::with(&[("s", text)]);
    let utf16 = format!("\u{feff}{text}");
    folder.write("r", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let scores = &folder.tersa("score s r --format json").json()["scores"];
    assert_eq!(scores["ROUGE-2"], json!({"recall": 1.0, "precision": 1.0, "f": 1.0}));
}

#[test]
fn averages_files_with_a_summary_on_each_line() {
    let folder = Folder::with(&[("s", "a b\nc\n\n"), ("r", "a b\nc d e f\n"), ("short", "a b\n")]);
    let scores = &folder.tersa("score s r --by-line --format json").json()["scores"];
    assert_eq!(scores["ROUGE-1"]["recall"], 0.625);
    folder.tersa("score s short --by-line").fails(1, "s has 2 lines, but short has 1");
}

#[test]
fn reports_bad_calls_and_files() {
    let folder = Folder::with(&[("s", "a")]);
    folder.tersa("score s missing.txt").fails(1, "missing.txt");
    folder.tersa("score s s --metrics bleu").fails(2, "not a ROUGE metric");
    folder.tersa("score s s --alpha 2").fails(2, "alpha");
    folder.tersa("score - -").fails(2, "standard input");
}
