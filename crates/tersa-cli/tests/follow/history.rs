//! What was shown long ago.

use crate::support::{Babble, DIVERS, Home, STORM, quoted};

/// A story that showed `old`, and then more documents than are grouped with new ones.
fn long_after(old: &str) -> Home {
    let home = Home::with(&[("old.txt", old), ("news/0.jsonl", &Babble(1).documents(1100))]);
    home.tersa("follow storm old.txt").output();
    home.tersa("follow storm news --by-story --sentences 1").output();
    home.tersa("follow storm --unset by-story --unset sentences").is_nothing_new();
    home
}

#[test]
fn nothing_is_repeated_however_long_ago_it_was_shown() {
    let home = long_after(STORM);
    let reworded = "During the night, two trawlers sank at the northern quay.";
    home.write("news/1.txt", format!("{STORM} {DIVERS} {reworded}"));
    let by_story = home.tersa("follow storm --by-story --dry-run --format json").json();
    assert_eq!(quoted(&by_story), [DIVERS]);
    assert_eq!(home.said("follow storm"), DIVERS);
}

#[test]
fn one_story_does_not_know_what_another_has_read() {
    assert_eq!(Home::following().said("follow other news"), STORM);
}
