//! What is remembered of a call.

use serde_json::{Value, json};

use crate::support::{DIVERS, FERRY, Home, STORM, run, sentences};

fn remembered(home: &Home, key: &str) -> Value {
    home.tersa("stories --format json").json()[key].take()
}

#[test]
fn paths_hold_from_another_folder_after_the_first_is_gone() {
    let home = Home::with(&[("news/1.txt", STORM), ("read.txt", FERRY), ("a/x", ""), ("b/x", "")]);
    let from =
        |folder: &str, arguments: &str| run(home.command(arguments).current_dir(home.path(folder)));
    from("a", "follow storm ../news/ --known ../read.txt --format json").json();
    std::fs::remove_dir_all(home.path("a")).unwrap();
    home.write("news/2.txt", format!("{FERRY} {DIVERS}"));
    assert_eq!(from("b", "follow storm").json()["text"], DIVERS);
}

#[test]
fn options_last_when_they_come_with_sources_or_are_saved() {
    let home = Home::with(&[("news/1.txt", STORM)]);
    let option = |name: &str, value: &str| json!({ "name": name, "values": [value] });
    home.tersa("follow storm news -w 30 --query=-Lindvik").output();
    let first = json!([option("query", "-Lindvik"), option("words", "30")]);
    assert_eq!(remembered(&home, "options"), first);
    home.tersa("follow storm --sentences 1 --by-story").output();
    assert_eq!(remembered(&home, "options"), first);
    home.tersa("follow storm --sentences 1 --unset query --save").output();
    assert_eq!(remembered(&home, "options"), json!([option("sentences", "1")]));
    home.write("news/2.txt", format!("{DIVERS} {FERRY}"));
    assert!([DIVERS, FERRY].contains(&&*home.said("follow storm")));
    home.tersa("follow storm --unset query").fails(2, "--query is not a remembered option");
}

#[test]
fn sources_are_added_and_dropped() {
    let home = Home::following();
    home.write("more.txt", DIVERS);
    assert_eq!(home.said("follow storm more.txt ./news/"), DIVERS);
    home.tersa("follow storm mistyped").fails(1, "mistyped: no such file");
    assert_eq!(remembered(&home, "sources").as_array().unwrap().len(), 2);
    std::fs::remove_file(home.path("more.txt")).unwrap();
    home.tersa("follow storm").fails(1, "more.txt: no such file");
    std::fs::remove_file(home.path("news/1.txt")).unwrap();
    home.tersa("follow storm --drop more.txt").is_nothing_new();
    home.tersa("follow storm --drop more.txt").fails(2, "is not a source of this story");
}

#[test]
fn standard_input_is_read_once() {
    let home = Home::with(&[]);
    assert_eq!(sentences(&home.piped("follow storm -", STORM).output()), STORM);
    let update = home.piped("follow storm -", &format!("{STORM} {DIVERS}"));
    assert_eq!(sentences(&update.output()), DIVERS);
    assert_eq!(remembered(&home, "sources"), json!([]));
    home.tersa("follow storm --known -").fails(2, "a file that lasts");
}

#[test]
fn an_earlier_since_finds_what_a_later_one_left_out() {
    let dated = |date, text| json!({ "date": date, "text": text }).to_string() + "\n";
    let home =
        Home::with(&[("news.jsonl", &(dated("2024-03-01", STORM) + &dated("2024-03-09", DIVERS)))]);
    std::thread::sleep(std::time::Duration::from_millis(80));
    assert_eq!(home.said("follow storm news.jsonl --since 2024-03-05"), DIVERS);
    // The file is not opened again, or this would tell of the older document.
    home.tersa("follow storm").is_nothing_new();
    assert_eq!(home.said("follow storm --unset since"), STORM);
}

#[test]
fn a_wrong_call_starts_no_story() {
    let home = Home::with(&[("news/1.txt", STORM)]);
    home.tersa("follow storm nowhere").fails(1, "nowhere: no such file");
    home.tersa("follow storm news --known nowhere").fails(1, "--known could not be read");
    home.tersa("follow https://example.org/feed").fails(2, "give the story a name");
    home.tersa("stories").fails(0, "no story is followed");
    assert!(!home.store().exists());
}
