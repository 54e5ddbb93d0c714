use tersa_read::{DateOrder, ReadOptions};

use crate::support::{complaint, documents, encodings, outline, read, read_with};

const EXPECTED: [&str; 2] =
    ["Flood|2024-03-25|The café flooded, twice.", "Repair|2024-04-02|It was “mended”; at last."];

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = "title,date,text\nFlood,2024-03-25,\"The café flooded, twice.\"\n\
        Repair,2024-04-02,It was “mended”; at last.\n";
    let others = [
        "sep=;\nNews, spring\n;;\n Headline ;Published At;BODY;\n\nFlood;25/03/2024;The café flooded, twice.;\n\
         ;;;\nRepair;02/04/2024;\"It was “mended”; at last.\";\n",
        "\tsummary\tcontent\ttitle\tdate\n0\tShort.\tThe café flooded, twice.\tFlood\t45376\n\
         1\tShort.\t<p>It was “mended”; at last.</p>\tRepair\t45384",
        "Title|Date|Text\nFlood|3/25/24|The café flooded, twice.\nRepair|4/2/24|It was “mended”; at last.",
    ];
    for bytes in encodings(clean).into_iter().chain(others.map(Vec::from)) {
        assert_eq!(outline(&documents("a.csv", bytes)), EXPECTED);
    }
    assert_eq!(outline(&documents("piped", clean)), EXPECTED);
}

#[test]
fn json_reads_the_same_in_each_wrapping() {
    let one = r#"{"title": "Flood", "date": "2024-03-25", "text": "The café flooded, twice."}"#;
    let two = r#"{"headline": "Repair", "publishedAt": 1712059200, "content": null,
        "body": {"rendered": "<p>It was “mended”; at last.</p>"}}"#;
    for (name, json) in [
        ("a.jsonl", format!("{one}\n\n{}\n", two.replace('\n', ""))),
        ("piped", format!("{one}\n{}", two.replace('\n', ""))),
        ("a.jsonl", format!("{one}\r{}", two.replace('\n', ""))),
        ("a.json", format!("[{one},\n{two}]")),
        ("a.json", format!(r#"{{"message": "ok", "tags": [1], "articles": [{one}, {two}]}}"#)),
        ("a.json", format!(r#"{{"response": {{"docs": [{one}, {two}]}}}}"#)),
    ] {
        for bytes in encodings(&json) {
            assert_eq!(outline(&documents(name, bytes)), EXPECTED, "{json}");
        }
    }
}

#[test]
fn unusual_columns_are_listed_and_can_be_chosen() {
    let options = ReadOptions { text_column: Some("Bericht".into()), ..ReadOptions::default() };
    for (name, table) in [
        ("a.csv", "autor,bericht\nAnna,Es regnete.\n"),
        ("a.json", r#"[{"autor": "Anna", "bericht": "Es regnete."}]"#),
    ] {
        let message = complaint(&read(name, table));
        assert!(
            message.ends_with(r#"choose among "autor", "bericht" with --text-column"#),
            "{message}"
        );
        assert_eq!(outline(&read_with(name, table, &options).documents), ["||Es regnete."]);
    }
}

#[test]
fn one_column_needs_no_name_and_no_quotes() {
    for table in ["Remarks\nRain, then hail.\nSun.\n", "Rain, then hail.\nSun.\n"] {
        assert_eq!(outline(&documents("a.csv", table)), ["||Rain, then hail.", "||Sun."]);
    }
}

#[test]
fn a_quotation_at_the_start_of_a_tsv_cell_is_kept() {
    let read = documents("a.tsv", "id\ttext\n1\t\"Never,\" she said.\n");
    assert_eq!(read[0].text, "\"Never,\" she said.");
}

#[test]
fn dates_that_could_go_either_way_are_not_guessed() {
    let table = "date,text\n01/02/2024,Rain.\n03/04/2024,Sun.\n";
    let reading = read("a.csv", table);
    assert!(complaint(&reading).contains("a.csv:2: the date \"01/02/2024\""));
    assert_eq!(outline(&reading.documents), ["||Rain.", "||Sun."]);
    let options = ReadOptions { date_order: Some(DateOrder::MonthFirst), ..ReadOptions::default() };
    let ordered = read_with("a.csv", table, &options).documents;
    assert_eq!(outline(&ordered), ["|2024-01-02|Rain.", "|2024-03-04|Sun."]);
}

#[test]
fn a_bad_line_is_named_and_the_others_count() {
    for (name, content, place) in [
        (
            "a.jsonl",
            "{\"text\": \"Rain.\"}\n{\"text\": \n{\"text\": \"Sun.\"}",
            "a.jsonl:2: not valid JSON",
        ),
        ("a.jsonl", "{\"text\": \"Rain.\"}\n\n7\n\"Sun.\"", "a.jsonl:3: not valid as a document"),
        (
            "a.csv",
            "id,text\n1,Rain.\n\n2,Hail, then snow.\n3,Sun.",
            "a.csv:4: not valid CSV: 3 cells",
        ),
        ("a.csv", "id,text\n1,Rain.\n2,Sun.\n3,\"Hail.\n4,Fog.", "a.csv:4: not valid CSV: a quote"),
    ] {
        let reading = read(name, content);
        assert!(complaint(&reading).contains(place), "{}", complaint(&reading));
        assert_eq!(outline(&reading.documents), ["||Rain.", "||Sun."]);
    }
}

#[test]
fn a_flood_of_faults_is_counted() {
    let errors = read("a.jsonl", "{\n".repeat(1000).replacen('{', "{\"", 1)).errors;
    assert_eq!(errors.len(), 21);
    assert!(errors[20].to_string().ends_with("980 more records could not be read"));
}

#[test]
fn deep_json_is_refused() {
    assert!(complaint(&read("a.json", "[".repeat(100_000))).contains("recursion limit"));
}

#[test]
fn a_record_is_known_by_its_id_or_its_url_or_its_line() {
    let lines = r#"{"id": 7, "text": "A."}
        {"url": "https://bulletin.example/b", "text": "B."}
        {"sentences": ["C.", "D."]}
        {"id": 7, "text": "E."}"#;
    let read = documents("a.jsonl", lines);
    assert_eq!(
        [&read[0].id, &read[1].id, &read[3].id],
        ["7", "https://bulletin.example/b", "7 (2)"]
    );
    assert!(read[2].id.ends_with("a.jsonl:3"));
    assert_eq!(read[2].spans, Some(vec![0..2, 3..5]));
}
