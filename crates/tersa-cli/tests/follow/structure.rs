//! The blocks that a store keeps, and how one of version 1 comes to hold them.

use std::fs;
use std::sync::Barrier;

use rusqlite::Connection;
use serde_json::json;
use tersa::{Block, BlockKind, Document, Summarizer};
use tersa_follow::{Store, Terms};

use crate::support::{Babble, DIVERS, FERRY, Home, STORM, sentence};

/// A document with a block to each line, in which every field of a block is used.
fn transcript(lines: &[&str]) -> Document {
    let mut document = Document::default();
    for (at, line) in (0..).zip(lines) {
        let span = document.text.len()..document.text.len() + line.len();
        let mut block = Block::new(span.clone(), BlockKind::Turn);
        (block.speaker, block.time) = (Some("Åsa".into()), Some(f64::from(at) * 2.5));
        (block.page, block.number, block.level) = (Some(at / 10 + 1), Some(at), 1);
        block.cells.push(span);
        document.blocks.push(block);
        document.text.extend([line, "\n"]);
    }
    document
}

/// Briefs on a document.
fn read(store: &mut Store, document: &Document) {
    let story = store.amend("storm", |_| ()).unwrap();
    let update = store.update(&story).unwrap();
    update.brief(vec![document.clone()], &Terms::new(&|_| Summarizer::new())).unwrap();
    update.commit().unwrap();
}

fn open(home: &Home) -> Store {
    Store::open(home.store()).unwrap()
}

fn of_version_1() -> Home {
    let home = Home::with(&[]);
    home.sql().execute_batch(include_str!("version-1.sql")).unwrap();
    home
}

fn number(sql: &Connection, query: &str) -> i64 {
    sql.query_row(query, [], |row| row.get(0)).unwrap()
}

#[test]
fn blocks_come_back_in_an_export_and_take_little_room() {
    let mut babble = Babble(4);
    let lines: Vec<_> = (0..1000).map(|_| sentence(&babble.words(8))).collect();
    let document = transcript(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    let home = Home::with(&[]);
    read(&mut open(&home), &document);
    let export = home.tersa("export storm").json();
    assert_eq!(export["briefings"][0]["documents"][0]["blocks"], json!(document.blocks));
    let size = number(&home.sql(), "SELECT length(blocks) FROM documents");
    assert!(size < document.text.len() as i64 / 3, "{size} bytes");
}

#[test]
fn an_excerpt_keeps_what_its_sentences_stand_under_and_nothing_else() {
    let text = "# Plans\n\n## Free\n\nIt is for students.\n\n## Team\n\nIt is for firms.\n\n\
        | Seats | Price |\n|---|---|\n| 5 | 30 |\n| 20 | 90 |\n";
    let mut document = Document::new(text).with_title("Prices");
    document.date = "2024-03-25".parse().ok();
    let row = tersa::sentences(&document, None).pop().unwrap();
    let excerpt = tersa::stories::excerpt(&document, &[row]).unwrap();
    assert_eq!((&excerpt.title, excerpt.date), (&document.title, document.date));
    let texts = |block: &Block| -> Vec<_> {
        let whole = block.cells.is_empty().then_some(&block.span);
        block.cells.iter().chain(whole).map(|span| &excerpt.text[span.clone()]).collect()
    };
    let blocks: Vec<_> = excerpt.blocks.iter().map(|block| (block.kind, texts(block))).collect();
    let expected = [
        (BlockKind::Heading, vec!["Plans"]),
        (BlockKind::Heading, vec!["Team"]),
        (BlockKind::Header, vec!["Seats", "Price"]),
        (BlockKind::Row, vec!["20", "90"]),
    ];
    assert_eq!(blocks, expected);

    let talk = transcript(&[DIVERS, FERRY]);
    let excerpt = tersa::stories::excerpt(&talk, &[talk.blocks[1].span.clone()]).unwrap();
    assert_eq!((&*excerpt.text, excerpt.blocks[0].speaker.as_deref()), (FERRY, Some("Åsa")));
}

#[test]
fn damaged_blocks_are_an_error() {
    let home = Home::following();
    for bytes in ["x'ff00'", "x''"] {
        home.sql().execute_batch(&format!("UPDATE documents SET blocks = {bytes}")).unwrap();
        home.tersa("export storm").fails(1, "the store is damaged");
    }
}

#[test]
fn a_secret_is_hidden_in_a_speakers_name_also_once_its_source_is_gone() {
    let (home, token) = (Home::with(&[]), "x7Kq2m9Zt");
    let mut document = transcript(&[DIVERS]);
    document.blocks[0].speaker = Some(token.into());
    read(&mut open(&home), &document);
    for sources in [vec![format!("https://a.example/?token={token}")], Vec::new()] {
        open(&home).amend("storm", |call| call.sources = sources).unwrap();
        let export = home.tersa("export storm").json();
        assert_eq!(export["briefings"][0]["documents"][0]["blocks"][0]["speaker"], "*********");
    }
    let bytes = fs::read(home.store()).unwrap();
    assert!(!bytes.windows(token.len()).any(|bytes| bytes == token.as_bytes()));
}

#[test]
fn an_upgrade_keeps_all_and_gives_the_columns_of_a_new_store() {
    let (home, document) = (of_version_1(), transcript(&[FERRY]));
    let before = home.tersa("export storm").json();
    // It has read documents by the old columns when another run adds the new one.
    let reader = open(&home);
    let story = reader.story("storm").unwrap().unwrap();
    let latest = || reader.documents(reader.briefings(&story).unwrap().last().unwrap()).unwrap();
    assert!(latest()[0].blocks.is_empty());
    read(&mut open(&home), &document);
    assert_eq!(latest()[0].blocks, document.blocks);
    let mut after = home.tersa("export storm").json();
    after["briefings"].as_array_mut().unwrap().pop();
    assert_eq!(after, before);
    let columns = |home: &Home| -> String {
        let query = "SELECT json_group_array(json_array(t.name, c.name, c.type, c.\"notnull\"))
            FROM (SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name) AS t,
                pragma_table_info(t.name) AS c";
        home.sql().query_row(query, [], |row| row.get(0)).unwrap()
    };
    assert_eq!(columns(&home), columns(&Home::following()));
    assert_eq!(number(&home.sql(), "PRAGMA user_version"), 3);
}

#[test]
fn a_text_that_has_gained_a_part_since_version_1_repeats_nothing_and_replaces_nothing() {
    let home = of_version_1();
    home.write("a.md", format!("{STORM}\n\n{FERRY}\n"));
    assert_eq!(home.said("follow storm a.md"), FERRY);
    assert_eq!(home.tersa("export storm").json()["briefings"][0]["documents"][0]["text"], STORM);
}

#[test]
fn a_store_of_version_1_is_read_without_being_written() {
    let home = of_version_1();
    let bytes = home.freeze();
    for (command, shown) in
        [("stories", "2 documents"), ("timeline storm", DIVERS), ("export storm", STORM)]
    {
        assert!(home.tersa(command).output().contains(shown), "{command}");
    }
    assert!(home.piped("follow storm - --dry-run", FERRY).output().contains(FERRY));
    home.piped("follow storm -", FERRY).fails(1, "readonly");
    assert!(fs::read(home.store()).unwrap() == bytes);
}

#[test]
fn runs_that_start_together_upgrade_once() {
    let (home, start) = (of_version_1(), Barrier::new(4));
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let (mut store, start) = (open(&home), &start);
            scope.spawn(move || {
                start.wait();
                read(&mut store, &transcript(&[&sentence(&Babble(seed).words(8))]));
            });
        }
    });
    assert_eq!(number(&home.sql(), "SELECT count(blocks) FROM documents"), 4);
}

/// Follows a file, then makes each change to it, and checks all that each run says.
fn check_edits(name: &str, text: &str, first: &[&str], edits: &[(&str, &str, &str)]) {
    let (home, mut text) = (Home::with(&[(name, text)]), text.to_owned());
    let briefing = home.said(&format!("follow storm {name}"));
    first.iter().for_each(|part| assert!(briefing.contains(part), "{part} in {briefing}"));
    for (old, new, news) in edits {
        home.tersa("follow storm").is_nothing_new();
        text = text.replace(old, new);
        home.write(name, &text);
        assert_eq!(home.said("follow storm"), *news);
    }
}

#[test]
fn only_the_changed_row_step_or_command_of_a_manual_is_news() {
    let manual = "# Acme manual\n\nThe Acme service stores the keys of every team.\n\n\
        | Plan | Requests | Storage |\n|---|---|---|\n| Free | 60 | 1 GB |\n| Team | 600 | 100 GB |\n\n\
        To rotate a key:\n\n1. Open the console and sign in.\n2. Stop the nightly export job.\n\n\
        Check the result with this command:\n\n```sh\nacme keys list\n```\n";
    let first = ["Plan: Team; Requests: 600;", "2. Stop the nightly export job.", "acme keys list"];
    let edits = [
        ("600", "900", "Plan: Team; Requests: 900; Storage: 100 GB"),
        (
            "Stop the nightly export job",
            "Pause the billing queue",
            "To rotate a key: 2. Pause the billing queue.",
        ),
        (
            "list",
            "verify --strict",
            "Check the result with this command: acme keys verify --strict [1]",
        ),
    ];
    check_edits("manual.md", manual, &first, &edits);
}

#[test]
fn only_the_changed_turn_of_a_transcript_is_news() {
    let cues = "WEBVTT\n\n00:03.000 --> 00:06.000\n<v Ana>The board will dredge the channel\n\n\
        00:06.000 --> 00:09.000\n<v Ana>before the winter storms arrive.\n\n\
        00:10.000 --> 00:15.000\n<v Bo>The dredging will cost 4 million crowns this year.\n";
    let first = ["Ana: The board will dredge the channel before the winter", "Bo: The dredging"];
    let news = "Bo: The dredging will cost 7 million crowns this year.";
    check_edits("talk.vtt", cues, &first, &[("4 million", "7 million", news)]);
}
