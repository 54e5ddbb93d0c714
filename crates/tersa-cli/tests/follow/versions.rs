//! An article that changes at its address.

use crate::support::{BEES, CHESS, DIVERS, FERRY, Home, sorted};

const SUNK: &str = "Two trawlers sank at the northern quay during the night.";

fn toll(count: u32) -> String {
    format!("The storm has killed {count} people along the coast.")
}

/// A page whose first sentence alone was shown.
fn page(rest: &[&str]) -> Home {
    let home = Home::with(&[("page.txt", &format!("{CHESS} {}", rest.join(" ")))]);
    assert_eq!(home.said("follow page page.txt --method lead --sentences 1"), CHESS);
    home.tersa("follow page --unset method").is_nothing_new();
    home
}

#[test]
fn a_trivial_edit_gives_no_briefing_and_loses_nothing() {
    let home = page(&[DIVERS, SUNK]);
    home.write("page.txt", format!("{CHESS}\n\n{DIVERS}\n\n{SUNK}\n"));
    home.tersa("follow page").is_nothing_new();
    let moved = "During the night, two trawlers sank at the northern quay.";
    home.write("page.txt", format!("{CHESS} {DIVERS} {moved}"));
    home.tersa("follow page").is_nothing_new();
    assert_eq!(sorted(home.more("page").concat()), sorted([DIVERS, moved]));
}

#[test]
fn a_change_is_not_crowded_out_and_the_old_figure_never_comes() {
    let home = page(&[DIVERS, SUNK, FERRY, &toll(12)]);
    home.write("page.txt", [CHESS, DIVERS, SUNK, FERRY, &toll(31)].join(" "));
    assert_eq!(home.said("follow page --sentences 5"), toll(31));
    assert_eq!(sorted(home.more("page").concat()), sorted([DIVERS, SUNK, FERRY]));
}

#[test]
fn a_sentence_that_a_page_drops_before_it_was_shown_still_comes() {
    let home = page(&[DIVERS, SUNK]);
    home.write("page.txt", [CHESS, SUNK, BEES].join(" "));
    assert_eq!(home.said("follow page --sentences 5"), BEES);
    assert_eq!(sorted(home.more("page").concat()), sorted([DIVERS, SUNK]));
}

#[test]
fn a_change_that_no_plain_run_has_seen_outlasts_the_next_change() {
    let home = page(&[DIVERS]);
    home.write("page.txt", [CHESS, DIVERS, BEES].join(" "));
    home.tersa("follow page --query hnoey").fails(0, "answers the query");
    home.write("page.txt", [CHESS, DIVERS, BEES].join("\n\n"));
    assert_eq!(home.said("follow page --sentences 5"), BEES);
}

#[test]
fn what_a_changed_page_never_showed_is_news_in_another_article() {
    let home = page(&[DIVERS, SUNK]);
    home.write("page.txt", [CHESS, DIVERS, SUNK, BEES].join(" "));
    home.write("other.txt", DIVERS);
    let briefing = home.said("follow page other.txt --sentences 5");
    assert!(briefing.contains(DIVERS) && briefing.contains(BEES), "{briefing}");
    assert!(!briefing.contains(SUNK), "{briefing}");
}

#[test]
fn another_article_at_the_same_address_replaces_nothing() {
    let home = page(&[DIVERS]);
    home.write("page.txt", BEES);
    assert_eq!(home.said("follow page"), BEES);
    assert_eq!(home.more("page"), [[DIVERS]]);
}
