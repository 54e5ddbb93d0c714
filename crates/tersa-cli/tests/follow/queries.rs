//! Options that narrow a briefing must lose nothing.

use serde_json::json;

use crate::support::{BEES, CHESS, DIVERS, FERRY, Home, quoted, sentences, sorted};

fn plain(home: &Home) -> Vec<String> {
    sorted(quoted(&home.tersa("follow storm --format json").json()))
}

#[test]
fn a_query_for_one_run_consumes_only_what_it_showed() {
    let home = Home::following();
    home.write("news/2.txt", format!("{CHESS} {DIVERS}"));
    home.write("news/3.txt", BEES);
    assert_eq!(home.said("follow storm --query divers --sentences 1"), DIVERS);
    // The articles are new even though the source no longer has them.
    ["news/2.txt", "news/3.txt"].iter().for_each(|it| std::fs::remove_file(home.path(it)).unwrap());
    assert_eq!(plain(&home), sorted([CHESS, BEES]));
    home.tersa("follow storm").is_nothing_new();
}

#[test]
fn a_mistyped_query_consumes_nothing_and_says_so() {
    for news in [vec![DIVERS], vec![DIVERS, BEES]] {
        let home = Home::following();
        let input: String =
            news.iter().map(|it| json!({ "text": it }).to_string() + "\n").collect();
        let run = home.piped("follow storm - --query divres", &input);
        run.fails(0, "answers the query");
        assert_eq!(run.out, "");
        assert_eq!(plain(&home), sorted(news));
    }
}

/// A story about divers that has set aside [`BEES`] and [`CHESS`].
fn narrow() -> Home {
    let home = Home::with(&[("news/1.txt", DIVERS), ("news/2.txt", BEES)]);
    assert_eq!(home.said("follow storm news --query divers"), DIVERS);
    home.write("news/3.txt", CHESS);
    home.tersa("follow storm").is_nothing_new();
    home
}

#[test]
fn what_a_remembered_query_left_out_is_new_to_another() {
    let home = narrow();
    assert_eq!(home.said("follow storm --query honey --dry-run"), BEES);
    assert_eq!(home.said("follow storm --query chess --save"), CHESS);
    home.tersa("follow storm").is_nothing_new();
    assert_eq!(home.said("follow storm --unset query"), BEES);
}

#[test]
fn what_a_remembered_query_left_out_is_reached_by_more() {
    let home = narrow();
    home.tersa("follow storm --more").fails(0, "--query '' goes on with the 2 articles left");
    assert_eq!(home.more("storm --query honey"), [[BEES]]);
    assert_eq!(home.more("storm --query="), [[CHESS]]);
}

#[test]
fn a_plain_run_does_not_load_what_its_query_has_set_aside() {
    let home = narrow();
    home.sql().execute("UPDATE documents SET blocks = x'ff' WHERE text = ?", [BEES]).unwrap();
    let news = "The divers will raise the sunken trawler with a crane.";
    home.write("news/4.txt", news);
    assert_eq!(home.said("follow storm"), news);
    home.tersa("follow storm --unset query").fails(1, "the store is damaged");
}

#[test]
fn a_mistyped_first_query_can_be_corrected() {
    let home = Home::with(&[("news/1.txt", DIVERS), ("news/2.txt", BEES)]);
    home.tersa("follow storm news --query divres").fails(0, "answers the query");
    home.tersa("follow storm").is_nothing_new();
    assert_eq!(home.said("follow storm --query divers --save"), DIVERS);
}

#[test]
fn known_documents_for_one_run_make_nothing_done() {
    let home = Home::following();
    home.write("read.txt", format!("{FERRY} {CHESS}"));
    home.write("news/2.txt", FERRY);
    home.write("news/3.txt", DIVERS);
    let briefing = home.tersa("follow storm --known read.txt").output();
    assert!(sentences(&briefing) == DIVERS && !briefing.contains("No room"), "{briefing}");
    assert!(home.more("storm --known read.txt").is_empty());
    assert_eq!(home.more("storm"), [[FERRY]]);
}

#[test]
fn since_for_one_run_leaves_older_articles_as_they_were() {
    let home = Home::following();
    let dated = |date, text| json!({ "date": date, "text": text }).to_string() + "\n";
    let kept = dated("2024-03-01", BEES) + &dated("2024-03-09", DIVERS);
    home.piped("follow storm - --query divres", &kept).output();
    home.write("news/2.jsonl", dated("2024-03-02", CHESS));
    assert_eq!(home.said("follow storm --since 2024-03-05"), DIVERS);
    home.tersa("follow storm --more --since 2024-03-05").fails(0, "apart from 1 article");
    assert_eq!(plain(&home), sorted([BEES, CHESS]));
}
