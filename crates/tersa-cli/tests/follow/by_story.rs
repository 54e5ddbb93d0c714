//! Telling stories apart.

use serde_json::{Value, json};
use tersa::Document;
use tersa::stories::{are_unrelated, group};

use crate::support::{Babble, Home, sentence};

const FLOOD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/flood");
const CHESS: [(&str, &str); 3] = [
    (
        "What a night",
        "Ada Brandt won the national chess championship in Tolmar on Sunday. Brandt beat the defending champion, Ivo Reyl, in a rook ending. The chess federation will send Brandt to the olympiad.",
    ),
    (
        "Brandt wins <chess> championship",
        "The chess championship ended with a victory for Ada Brandt. Ivo Reyl resigned the final game after six hours. The tournament in Tolmar drew ninety players from twelve clubs.",
    ),
    (
        "Reyl takes a break",
        "Ivo Reyl will take a year away from chess after losing the championship to Ada Brandt. Reyl had held the title for a decade. Brandt praised Reyl as the finest teacher in Tolmar.",
    ),
];
const BEES: &str = "Beekeepers expect a poor honey harvest because a cold spring kept the bees in their hives. Lime trees flowered three weeks late across the orchards.";

fn mixed() -> Home {
    let home = Home::with(&[("news/bees.txt", BEES)]);
    let line = |(title, text)| json!({ "title": title, "text": text }).to_string() + "\n";
    home.write("news/chess.jsonl", CHESS.map(line).concat());
    for file in std::fs::read_dir(format!("{FLOOD}/day1")).unwrap().map(Result::unwrap) {
        home.write(
            &format!("news/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    home
}

fn sizes(digest: &Value) -> Vec<usize> {
    let stories = digest["stories"].as_array().unwrap().iter();
    stories.map(|story| story["documents"].as_array().unwrap().len()).collect()
}

#[test]
fn each_story_is_summarized_under_its_headline_from_the_largest() {
    let digest = mixed().tersa("summarize news --by-story --format json --with-documents").json();
    assert_eq!(sizes(&digest), [5, 3, 1]);
    assert_eq!(digest["stories"][1]["headline"], CHESS[1].0);
    assert!(digest["stories"][2]["headline"].as_str().unwrap().starts_with("Beekeepers expect"));
    for story in digest["stories"].as_array().unwrap() {
        assert!((1..=50).contains(&story["words"].as_u64().unwrap()));
        for sentence in story["sentences"].as_array().unwrap() {
            let is_its = |source: &Value| source["index"] == sentence["index"];
            assert!(story["documents"].as_array().unwrap().iter().any(is_its));
            let document = &digest["documents"][sentence["index"].as_u64().unwrap() as usize];
            assert_eq!(document["id"], sentence["document"]);
        }
    }
}

#[test]
fn a_headline_stays_text_in_every_format() {
    let home = mixed();
    let output =
        |format| home.tersa(&format!("summarize news --by-story --format {format}")).output();
    assert!(output("text").contains("\n== Brandt wins <chess> championship (3 documents)\n"));
    assert!(
        output("markdown").contains("\n## Brandt wins \\<chess\\> championship (3 documents)\n")
    );
    let page = output("html");
    assert!(page.contains("Brandt wins &") && !page.contains("<chess>"));
}

#[test]
fn an_update_has_only_the_stories_with_news() {
    let home = mixed();
    let first = home.tersa("follow all news --by-story --format json").json();
    assert_eq!(sizes(&first), [5, 3, 1]);
    let news = "The chess federation gave Ada Brandt a silver trophy.";
    home.write(
        "news/trophy.txt",
        format!("{} {news}", first["stories"][1]["text"].as_str().unwrap()),
    );
    home.write("news/bees-again.txt", format!("{BEES} {BEES}"));
    let update = home.tersa("follow all").json();
    assert_eq!((sizes(&update), &update["stories"][0]["text"]), (vec![1], &news.into()));
    assert!(home.tersa("timeline all").output().contains("(3 documents)"));
    home.tersa("summarize news --known news --by-story").is_nothing_new();
}

#[test]
fn a_story_does_not_repeat_a_known_document_of_another_story() {
    let aside = "The mayor of Eskerton opened a new swimming pool for the schools.";
    let home = mixed();
    home.write("news/bees.txt", format!("{BEES} {aside}"));
    let chess = CHESS.map(|(_, text)| text).join(" ");
    home.write("read.txt", format!("{}\n\n{aside}", vec![chess; 8].join("\n\n")));
    let update = home.tersa("summarize news --known read.txt --by-story").output();
    assert!(update.contains("Lime trees") && !update.contains("swimming"), "{update}");
}

#[test]
fn a_plain_run_points_to_it_only_when_documents_are_unrelated() {
    let home = mixed();
    home.tersa("summarize news").fails(0, "--by-story");
    for call in ["news --by-story", "news --query chess", "news/chess.jsonl"] {
        assert_eq!(home.tersa(&format!("summarize {call}")).err, "");
    }
    let with_a_stray = crate::support::run(home.command("summarize news/bees.txt").arg(FLOOD));
    assert_eq!(with_a_stray.err, "");
    home.tersa("summarize news --by-story --query chess").fails(2, "cannot be used with");
}

#[test]
fn planted_stories_of_any_size_come_apart() {
    let mut babble = Babble(4);
    let planted: Vec<_> = [400, 60].into_iter().chain((0..100).map(|at| 1 + at % 6)).collect();
    let common = babble.words(60);
    let mut labelled = Vec::new();
    for (story, &size) in planted.iter().enumerate() {
        let own = babble.words(15);
        for _ in 0..size {
            let word = |at: usize| match at % 4 {
                0 | 2 => own[babble.below(own.len())].clone(),
                1 => common[babble.below(common.len())].clone(),
                _ => babble.word(),
            };
            let text = sentence(&(0..90).map(word).collect::<Vec<_>>());
            labelled.insert(babble.below(labelled.len() + 1), (story, Document::new(text)));
        }
    }
    let (labels, documents): (Vec<_>, Vec<_>) = labelled.into_iter().unzip();
    let groups = group(&documents, Some(tersa::Language::ENGLISH)).unwrap();
    assert_eq!(groups.len(), planted.len());
    assert!(groups.iter().all(|group| group.iter().all(|&at| labels[at] == labels[group[0]])));
    assert!(groups.is_sorted_by(|one, next| one.len() >= next.len()));
}

#[test]
fn documents_without_words_are_no_trouble() {
    assert!(group(&[], None).unwrap().is_empty());
    let blank = ["", "…", "the of"].map(Document::new);
    assert_eq!(group(&blank, None).unwrap(), [[0], [1], [2]]);
    assert!(!are_unrelated(&blank, None));
}
