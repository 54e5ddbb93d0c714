//! The story store.

use serde_json::Value;

use crate::support::{DIVERS, Home, quoted, sentences};
use crate::{holds, json, released, text};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(json).collect()
}

/// What the release exported of each story.
fn exports(home: &Home) -> Vec<Value> {
    let exports = lines(&text(home, "exports.jsonl"));
    assert_eq!(exports.len(), 5);
    exports
}

fn name(export: &Value) -> &str {
    export["name"].as_str().unwrap()
}

fn briefings(export: &Value) -> &[Value] {
    export["briefings"].as_array().unwrap()
}

#[test]
fn every_story_option_briefing_and_document_is_there() {
    let home = released();
    let listed = lines(&home.tersa("stories --format json").output());
    holds(&listed.into(), &lines(&text(&home, "stories.jsonl")).into(), "stories");
    for then in exports(&home) {
        holds(&home.tersa(&format!("export {}", name(&then))).json(), &then, name(&then));
    }
}

#[test]
fn a_timeline_shows_every_sentence_in_every_format() {
    let home = released();
    let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
    for export in exports(&home) {
        let stories = briefings(&export).iter().filter_map(|it| it["stories"].as_array()).flatten();
        let summaries = briefings(&export).iter().chain(stories);
        let said: Vec<_> =
            summaries.filter_map(|it| it["sentences"].as_array()).flatten().collect();
        assert!(!said.is_empty());
        for format in ["text", "markdown", "json", "html"] {
            let shown = home.tersa(&format!("timeline {} --format {format}", name(&export)));
            let shown = letters(&shown.output());
            for sentence in &said {
                assert!(shown.contains(&letters(sentence["text"].as_str().unwrap())), "{sentence}");
            }
        }
    }
}

#[test]
fn following_goes_on_and_repeats_nothing() {
    let home = released();
    let then = exports(&home).into_iter().find(|it| name(it) == "flood").unwrap();
    let documents = briefings(&then).iter().flat_map(|it| it["documents"].as_array().unwrap());
    let read: Vec<_> = documents.map(|it| it["text"].as_str().unwrap()).collect();
    let again = read.iter().map(|text| serde_json::json!({ "text": text }).to_string() + "\n");
    home.write("news/again.jsonl", again.collect::<String>());
    home.tersa("follow flood news --drop /srv/flood/news").is_nothing_new();

    let shown: Vec<_> = briefings(&then).iter().flat_map(quoted).collect();
    home.write("news/roundup.txt", format!("{}\n\n{DIVERS}", shown.join("\n\n")));
    assert_eq!(sentences(&home.tersa("follow flood").output()), DIVERS);

    let mut now = home.tersa("export flood").json();
    assert_eq!(now["briefings"].as_array_mut().unwrap().pop().unwrap()["text"], DIVERS);
    holds(&now["briefings"], &then["briefings"], "briefings");
}

#[test]
fn what_was_never_shown_waits_and_what_was_shown_is_known() {
    let home = released();
    let then = exports(&home).into_iter().find(|it| name(it) == "flood").unwrap();
    let shown: Vec<_> = briefings(&then).iter().flat_map(quoted).collect();
    let more = home.more("flood --words 200").concat();
    assert!(more.iter().all(|sentence| !shown.contains(sentence)), "{more:?}");
    for unshown in ["declared a state of emergency", "Shelters are open", "17 other earth dams"] {
        assert!(!shown.concat().contains(unshown));
        assert_eq!(more.iter().filter(|it| it.contains(unshown)).count(), 1, "{unshown}: {more:?}");
    }

    // The stories that were not updated have been upgraded too, and are whole.
    for then in exports(&home).iter().filter(|it| name(it) != "flood") {
        holds(&home.tersa(&format!("export {}", name(then))).json(), then, name(then));
    }
    let mut now = home.tersa("export flood").json();
    now["briefings"].as_array_mut().unwrap().truncate(briefings(&then).len());
    holds(&now, &then, "flood");
    assert_eq!(home.more("mixed"), [["The Kettlemoor Dam was built in 1962."]]);
}

#[test]
fn remembered_options_still_apply() {
    let home = released();
    let body = "A storm closed the harbour of Lindvik on Friday. Two trawlers sank at the quay. \
        Navy divers cleared the shipping channel of wreckage.";
    let records = [
        serde_json::json!({ "id": "storm", "date": "2025-03-14", "body": body, "text": "Not this." }),
        serde_json::json!({ "id": "old", "date": "2025-02-01", "body": "The zoo bought a camel." }),
    ];
    home.write("wire.jsonl", records.map(|it| it.to_string()).join("\n"));
    let update = home.tersa("follow mixed wire.jsonl --drop /srv/flood/wire.jsonl --format json");
    let update = update.json();
    let [story] = &update["stories"].as_array().unwrap()[..] else { panic!("{update}") };
    assert_eq!(story["sources"][0]["id"], "storm");
    assert_eq!(story["sentences"].as_array().unwrap().len(), 2);
}
