use tersa_read::DateOrder;

use crate::support::{
    complaint, documents, encodings, options, outline, read, read_with, texts, unread,
};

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
    let options = options(|it| it.text_column = Some("Bericht".into()));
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
    let options = options(|it| it.date_order = Some(DateOrder::MonthFirst));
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

const FIRE: &str = "A fire destroyed two warehouses on Monday.";
const ARREST: &str = "Police arrested a former guard, 52, on Tuesday.";

/// A file in which `$1` and `$2` stand for the two texts.
fn filled(template: &str) -> String {
    template.replace("$1", FIRE).replace("$2", ARREST)
}

#[test]
fn every_record_of_json_is_read_in_its_order() {
    for json in [
        r#"{"thursday": [{"text": "$1"}], "friday": [{"body": "$2"}], "tags": [{"name": "a"}]}"#,
        r#"{"9": {"text": "$1"}, "10": {"text": "$2"}}"#,
        r#"{"stars": {"9": 5, "10": 4}, "text": {"9": "$1", "10": "$2"}}"#,
        r#"{"stars": [5, 4], "text": ["$1", "$2"]}"#,
        r#"{"columns": ["stars", "text"], "index": [0, 1], "data": [[5, "$1"], [4, "$2"]]}"#,
        r#"{"range": "A1:B3", "values": [["Stars", "Text"], [5, "$1"], [4, "$2"]]}"#,
        r#"[{"day": "Monday", "items": [{"text": "$1"}]}, {"day": "Tuesday", "items": [{"text": "$2"}]}]"#,
        r#"{"meta": {"message": "ok"}, "hits": [{"_source": {"text": "$1"}}, {"_source": {"text": "$2"}}]}"#,
        r#"{"text": "$1", "replies": [{"text": "$2"}]}"#,
        r#"{"content": [{"title": "A", "text": "$1"}, {"title": "B", "text": "$2"}]}"#,
        r#"[{"text": "$1", "tags": [{"text": "fire"}]}, {"text": "$2", "user": {"description": "I write of fires and floods."}}]"#,
        r#"[{"feedback": 1, "details": "$1"}, {"feedback": 0, "details": "$2"}]"#,
        "{\"items\": [{\"text\": \"$1\"}]}\n{\"items\": [{\"text\": \"$2\"}]}",
    ] {
        let reading = read("a.json", filled(json));
        assert_eq!(texts(&reading.documents), [FIRE, ARREST], "{json}");
        assert!(reading.errors.is_empty() && reading.notices.is_empty(), "{json} {reading:?}");
    }
}

#[test]
fn prose_in_json_that_is_not_read_is_named() {
    for json in [
        r#"{"news": [{"text": "$1"}], "more": [{"bericht": "$2", "fazit": "$2"}]}"#,
        r#"[{"text": "$1", "more": [{"text": "$2"}]}]"#,
        r#"{"news": [{"text": "$1"}], "more": ["$2"]}"#,
    ] {
        let reading = read("a.json", filled(json));
        assert_eq!(texts(&reading.documents), [FIRE], "{json}");
        assert_eq!(unread(&reading), ["the text under \"more\" as documents"]);
    }
}

#[test]
fn the_text_column_is_the_one_that_holds_text() {
    for table in [
        "rating,verified_reviews,feedback\n5,$1,1\n2,\"$2\",0",
        "response;details\nYes;$1\nNo;$2",
        "content,narrative,link\ntext/html,$1,https://a.example\ntext/html,\"$2\",https://b.example",
        "comment|what happened\nopen|$1\nclosed|$2",
        "product,review\nAcme kettle in brushed steel with a lid,$1\nAcme toaster for four slices in red,\"$2\"",
        ",0\n0,$1\n1,\"$2\"",
        "Customer comments from the survey\n$1\n$2",
        "published,text\nTRUE,$1\nFALSE,\"$2\"",
    ] {
        assert_eq!(texts(&documents("a.csv", filled(table))), [FIRE, ARREST], "{table}");
    }
    let message = complaint(&read("a.csv", filled("feedback;pros;cons\n1;$1;$2")));
    assert!(message.contains("more than one column could be the text"), "{message}");
}

#[test]
fn a_table_without_a_header_keeps_its_first_row() {
    for table in ["$1\n$2", "sep=,\n1,$1\n2,\"$2\"", "comment\t$1\nreview\t$2", "Ana;$1;5\nBo;$2;4"]
    {
        assert_eq!(texts(&documents("a.csv", filled(table))), [FIRE, ARREST], "{table}");
    }
    for rows in [
        &["Great phone", "The screen broke after a week"][..],
        &["Excellent", "Poor battery"],
        &["Good acting, story, and music", "Too long", "I love the camera"],
        &["Fine, but slow", "Cheap, and it shows"],
    ] {
        assert_eq!(texts(&documents("a.csv", rows.join("\n"))), rows);
    }
    let dated =
        documents("a.csv", "2024-03-25,The screen broke after a week\n2024-03-26,I love it");
    assert_eq!(
        outline(&dated),
        ["|2024-03-25|The screen broke after a week", "|2024-03-26|I love it"]
    );
}

#[test]
fn html_in_a_cell_is_read_and_what_only_looks_like_it_stays() {
    for (cell, expected) in [
        ("Fine.<br /><br />Tea &amp; toast weren&#39;t.", "Fine.\n\nTea & toast weren't."),
        (
            "See <a href='/x'>this</a>,\nor <ana@bulletin.example>.",
            "See this,\nor <ana@bulletin.example>.",
        ),
        (
            "If a<b and c>d, use <script> at R&D?x=1&copy=2.",
            "If a<b and c>d, use <script> at R&D?x=1&copy=2.",
        ),
        ("The <div> wrapper needs a <br>, I think.", "The <div> wrapper needs a <br>, I think."),
        ("<s>It rose.</s><s>It fell.</s>", " It rose.  It fell. "),
    ] {
        assert_eq!(texts(&documents("a.csv", format!("id,text\n1,\"{cell}\""))), [expected]);
    }
}

#[test]
fn a_text_of_figures_is_still_a_text() {
    let json = r#"{"a": [{"text": "No"}], "b": [{"body": "12 m, 37 °C"}]}"#;
    assert_eq!(texts(&documents("a.json", json)), ["No", "12 m, 37 °C"]);
}

#[test]
fn a_loosely_named_column_is_the_date_if_it_holds_dates() {
    for (table, date) in [
        ("Review Date,text\n25 March 2024,Rain.", "2024-03-25"),
        ("ts,text\n1711360800.5,Rain.", "2024-03-25"),
        ("time,text\n12:30,Rain.", ""),
    ] {
        assert_eq!(outline(&documents("a.csv", table)), [format!("|{date}|Rain.")]);
    }
}

#[test]
fn a_sentence_that_formatting_cuts_up_is_whole() {
    let json = r#"[{"text": ["Do ", {"type": "bold", "text": "not"}, " board."]}]"#;
    assert_eq!(texts(&documents("a.json", json)), ["Do not board."]);
}

#[test]
fn only_tersa_s_own_blocks_are_taken_for_blocks() {
    let (first, second) =
        ("The café on the quay was flooded.", "Its owner has left the town for good.");
    let text = format!("{first} {second}");
    let record =
        |blocks| serde_json::json!({"text": text, "spans": null, "blocks": blocks}).to_string();
    let python = serde_json::json!([
        {"text": first, "start": 0, "end": 33, "kind": "paragraph"},
        {"text": second, "start": 34, "end": 71, "kind": "paragraph"},
    ]);
    for blocks in [python, serde_json::json!([{"start": 0, "end": 4, "label": "PLACE"}])] {
        let record = record(blocks);
        for (name, file, count) in
            [("a.json", record.clone(), 1), ("a.jsonl", format!("{record}\n{record}"), 2)]
        {
            let reading = read(name, file);
            assert!(reading.errors.is_empty() && reading.notices.is_empty(), "{reading:?}");
            let found: Vec<_> =
                reading.documents.iter().map(|it| (&it.text, it.blocks.len())).collect();
            assert_eq!(found, vec![(&text, 0); count]);
        }
    }
    let own = |kind| record(serde_json::json!([{"start": 0, "end": 34, "kind": kind}]));
    assert_eq!(documents("a.json", own("note"))[0].blocks.len(), 1);
    assert!(complaint(&read("a.json", own("remark"))).contains("blocks: unknown variant"));
}

#[test]
fn a_score_is_a_records_number_and_never_a_tables() {
    let scores = |name, text: &str| Vec::from_iter(documents(name, text).iter().map(|it| it.score));
    let records = [
        r#"{"body": "It rained.", "score": 0.5}"#,
        r#"{"sentences": ["It rained."], "score": -2}"#,
        r#"{"body": "Tolmar won.", "score": "3-1"}"#,
        r#"{"body": "It was called off.", "score": null}"#,
    ];
    let expected = [Some(0.5), Some(-2.0), None, None];
    assert_eq!(scores("a.jsonl", &records.join("\n")), expected);
    assert_eq!(scores("a.json", &format!(r#"{{"hits": [{}]}}"#, records.join(","))), expected);
    for (name, table) in [
        ("a.csv", "text,score\nIt rained.,4\n"),
        ("a.json", r#"[["text", "score"], ["It rained.", 4]]"#),
        ("a.json", r#"{"columns": ["text", "score"], "data": [["It rained.", 4]]}"#),
        ("a.json", r#"{"text": {"0": "It rained."}, "score": {"0": 4}}"#),
    ] {
        assert_eq!(scores(name, table), [None], "{table}");
    }
}
