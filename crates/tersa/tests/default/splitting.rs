use serde::Deserialize;
use tersa::Document;

fn split(text: &str, language: Option<&str>) -> Vec<String> {
    let spans = tersa::sentences(&Document::new(text), language.map(|code| code.parse().unwrap()));
    spans
        .into_iter()
        .map(|span| text[span].split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

#[derive(Deserialize)]
struct Case {
    language: String,
    text: String,
    sentences: Vec<String>,
}

/// The cases were written for this project, and are model-labelled.
#[test]
fn hard_cases_split_right_with_and_without_their_language() {
    for line in include_str!("sentences.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        assert_eq!(split(&case.text, Some(&case.language)), case.sentences);
        assert_eq!(split(&case.text, None), case.sentences);
    }
}

const SENTENCES: [&str; 3] = [
    "The council voted on Tuesday to close the old harbour of Port Selden for repairs that will last two years.",
    "Fishermen said that Mayor Ida Brandvold had promised them a well-sheltered berth in the north basin.",
    "The work starts in May and will be paid for by the province, which owns the wall.",
];

#[test]
fn wrapped_lines_join_at_any_width_and_spacing() {
    for width in 30..100 {
        let mut lines = vec![String::new()];
        for word in SENTENCES.iter().flat_map(|sentence| sentence.split(' ')) {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() <= width => line.extend([word, " "]),
                _ => lines.push(format!("{word} ")),
            }
        }
        for separator in ["\n", "\r\n", "\n\n"] {
            assert_eq!(split(&lines.join(separator), None), SENTENCES, "{width} {separator:?}");
        }
    }
}

#[test]
fn a_paragraph_or_an_item_to_a_line_does_not_join() {
    let lists: [&[&str]; 4] = [
        &["Harbour to close", SENTENCES[0], "What happens next", SENTENCES[2]],
        &["apples", "pears and plums", "flour"],
        &[
            "- close the north basin before the winter storms arrive",
            "- move the fishing boats to the berths at Port Selden",
            "- rebuild the wall",
        ],
        &[
            "Close the north basin before the winter storms",
            "Move the fishing boats to the southern berths",
            "Rebuild the wall",
        ],
    ];
    for lines in lists {
        assert_eq!(split(&lines.join("\n"), None), lines);
    }
}
