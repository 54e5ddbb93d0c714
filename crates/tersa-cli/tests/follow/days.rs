//! A story from its first briefing until it is forgotten.

use std::fs;

use crate::support::{DIVERS, FERRY, Home, STORM, sentences};

#[test]
fn each_run_gives_only_what_is_new() {
    let home = Home::following();
    home.tersa("follow storm").is_nothing_new();
    home.write("news/2.txt", format!("{STORM} {DIVERS}"));
    assert_eq!(home.said("follow storm"), DIVERS);
    home.tersa("follow storm").is_nothing_new();
    home.write("news/copy.txt", STORM);
    home.write("news/3.txt", "On Monday the harbour of Lindvik was closed by a storm.");
    home.tersa("follow storm").is_nothing_new();
    let empty = home.tersa("follow storm --format json").json();
    assert_eq!((&empty["text"], &empty["notices"][0]), (&"".into(), &"nothing-new".into()));
    let quiet = home.tersa("follow storm --quiet --format html");
    assert_eq!((quiet.status, &*quiet.out, &*quiet.err), (Some(0), "", ""));
}

#[test]
fn a_changed_article_counts_for_what_changed() {
    let toll = |count| format!("{STORM} The storm has killed {count} people along the coast.");
    let home = Home::with(&[("live.txt", &toll(12))]);
    let settle = || std::thread::sleep(std::time::Duration::from_millis(80));
    settle();
    home.tersa("follow storm live.txt").output();
    // The size stays, and the time is set back as some programs that copy files do.
    let before = home.path("live.txt").metadata().unwrap().modified().unwrap();
    home.write("live.txt", toll(31));
    if cfg!(unix) {
        let file = fs::File::options().write(true).open(home.path("live.txt"));
        file.unwrap().set_modified(before).unwrap();
    }
    settle();
    assert_eq!(home.said("follow storm"), "The storm has killed 31 people along the coast.");
}

#[test]
fn a_dry_run_uses_nothing_up() {
    let home = Home::following();
    home.write("more.txt", DIVERS);
    let before = fs::read(home.store()).unwrap();
    assert_eq!(home.said("follow storm more.txt --dry-run"), DIVERS);
    assert!(fs::read(home.store()).unwrap() == before);
}

#[test]
fn a_run_that_gives_no_summary_uses_nothing_up() {
    let home = Home::with(&[("news/1.txt", STORM), ("news/2.txt", DIVERS)]);
    home.tersa("follow storm news --words 2").fails(1, "no sentence fits");
    home.tersa("follow storm --words 90 --query harbuor").fails(0, "answers the query");
    assert!(home.said("follow storm --words 90").contains(DIVERS));
}

#[test]
fn an_article_off_the_query_is_not_news() {
    let home = Home::with(&[("news/1.txt", STORM)]);
    home.tersa("follow storm news --query Lindvik").output();
    home.write("news/2.txt", "Ada Brandt won the chess championship in Tolmar.");
    home.tersa("follow storm").is_nothing_new();
}

#[test]
fn a_bad_file_is_named_and_the_rest_is_read() {
    let home = Home::following();
    home.write("news/2.txt", DIVERS);
    home.write("news/3.txt", "");
    let run = home.tersa("follow storm");
    run.fails(1, "3.txt: holds no text");
    assert_eq!(sentences(&run.out), DIVERS);
}

#[test]
fn stories_are_listed_shown_exported_and_forgotten() {
    let home = Home::following();
    home.write("news/2.txt", format!("{STORM} {DIVERS}"));
    home.write("ferry.txt", FERRY);
    home.tersa("follow storm").output();
    home.tersa("follow ferry ferry.txt -w 40").output();

    let list = home.tersa("stories").output();
    assert!(list.starts_with("ferry: 1 briefing, 1 document, last read 2"), "{list}");
    assert!(list.contains("  --words=40\nstorm: 2 briefings, 2 documents"), "{list}");

    for format in ["text", "markdown", "json", "html"] {
        let timeline = home.tersa(&format!("timeline storm --format {format}")).output();
        assert!(timeline.contains("trawlers sank") && timeline.contains(DIVERS), "{timeline}");
        assert!(!timeline.contains(FERRY));
    }
    assert_eq!(home.tersa("timeline storm --last 1 --format json").json()["text"], DIVERS);

    let export = home.tersa("export storm").json();
    let (briefing, sentence) = (&export["briefings"][1], &export["briefings"][1]["sentences"][0]);
    let [index, start, end] =
        ["index", "start", "end"].map(|key| sentence[key].as_u64().unwrap() as usize);
    assert_eq!(&briefing["documents"][index]["text"].as_str().unwrap()[start..end], DIVERS);

    home.tersa("forget storm").output();
    assert!(!fs::read(home.store()).unwrap().windows(8).any(|bytes| bytes == b"trawlers"));
    for command in ["follow", "timeline", "export", "forget"] {
        home.tersa(&format!("{command} storm")).fails(1, "no story is called \"storm\"");
    }
    home.tersa("follow ferry").is_nothing_new();
    assert!(home.said("follow storm news").contains("trawlers"));
}

#[test]
fn the_page_of_a_story_has_its_past() {
    let home = Home::following();
    home.write("news/2.txt", DIVERS);
    let page = home.tersa("follow storm --format html").output();
    assert!(page.starts_with("<!doctype html>") && page.contains(DIVERS));
    assert!(page.contains("trawlers sank"));
}
