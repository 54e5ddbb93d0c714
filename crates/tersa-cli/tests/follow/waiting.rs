//! What a briefing has no room for, and `--more`.

use serde_json::{Value, json};

use crate::support::{BEES, Babble, CHESS, DIVERS, FERRY, Home, STORM, quoted, sorted};

const DAM: [&str; 3] = [
    "The Kettlemoor Dam burst above Varnholt and flooded forty farms.",
    "Engineers had warned for years of deep cracks in the Kettlemoor Dam above Varnholt.",
    "Varnholt will sue the foreign owner of the Kettlemoor Dam for negligence.",
];
const MARKUP: &str = "<chess> *final* \u{1b}[2J";

fn lines(documents: impl IntoIterator<Item = Value>) -> String {
    documents.into_iter().map(|document| document.to_string() + "\n").collect()
}

/// Three articles on a dam and one each on chess and bees, of which a briefing holds one sentence.
fn crowded() -> Home {
    let titled = DAM.map(|text| ("Kettlemoor Dam", text)).into_iter();
    let titled = titled.chain([(MARKUP, CHESS), ("Little honey", BEES)]);
    let documents = titled.map(|(title, text)| json!({ "title": title, "text": text }));
    let home = Home::with(&[("news/0.txt", FERRY)]);
    home.tersa("follow all news --sentences 1").output();
    home.write("news/1.jsonl", lines(documents));
    home
}

#[test]
fn a_briefing_ends_with_what_it_had_no_room_for_in_every_format() {
    let home = crowded();
    let output = |format| home.tersa(&format!("follow all --dry-run --format {format}"));
    let briefing = output("json").json();
    assert!(DAM.contains(&briefing["text"].as_str().unwrap()), "{briefing}");
    let headlines = [MARKUP, "Little honey"];
    let waiting = json!({ "articles": 4, "quoted": 0, "headlines": headlines, "more_stories": 0 });
    assert_eq!(briefing["waiting"], waiting);
    let text = "\n\nNo room for 4 articles; --more goes on. Stories not touched:\n\
        - <chess> *final* [2J\n- Little honey\n";
    assert!(output("text").output().ends_with(text));
    let markdown = "\n\nNo room for 4 articles; `--more` goes on. Stories not touched:\n\n\
        - \\<chess\\> \\*final\\* \\[2J\n- Little honey\n";
    assert!(output("markdown").output().ends_with(markdown));
    let page = output("html").output();
    assert!(page.contains("No room for 4 articles") && page.contains(">Little honey</li>"));
    assert!(page.contains("*final*") && !page.contains("<chess>") && !page.contains('\u{1b}'));
}

#[test]
fn the_list_of_headlines_is_bounded() {
    let home = Home::with(&[("news.jsonl", &Babble(5).documents(30))]);
    let briefing = home.tersa("follow all news.jsonl --sentences 1").output();
    let (_, ending) =
        briefing.split_once("No room for 29 articles, nor for the rest of 1 ").unwrap();
    assert!(ending.lines().count() == 12 && ending.ends_with("\n- and 19 more\n"), "{ending}");
}

#[test]
fn more_gives_untouched_stories_first_and_ends_with_a_message() {
    let home = crowded();
    let first = home.said("follow all");
    home.tersa("follow all").is_nothing_new();
    // It needs no source.
    std::fs::remove_dir_all(home.path("news")).unwrap();
    let rehearsed = home.said("follow all --more --dry-run");
    let more = home.more("all").concat();
    assert_eq!(more[0], rehearsed);
    assert_eq!(sorted(&more[..2]), sorted([CHESS, BEES]));
    assert_eq!(sorted(more[2..].iter().chain([&first])), sorted(DAM));
    let end = home.tersa("follow all --more");
    assert_eq!(
        (end.status, &*end.out, &*end.err),
        (Some(0), "", "tersa: nothing more is waiting\n")
    );
    let quiet = home.tersa("follow all --more --quiet --format html");
    assert_eq!((quiet.status, &*quiet.out, &*quiet.err), (Some(0), "", ""));
}

#[test]
fn the_rest_of_a_quoted_article_comes_last() {
    let home = Home::with(&[("news/1.txt", STORM)]);
    let first = home.tersa("follow storm news --sentences 1").output();
    assert!(first.ends_with("\nNo room for the rest of 1 quoted article; --more goes on.\n"));
    home.write("news/2.jsonl", lines([json!({ "text": CHESS }), json!({ "text": BEES })]));
    home.tersa("follow storm").output();
    let more = home.more("storm").concat();
    assert!(more.len() == 2 && [CHESS, BEES].contains(&&*more[0]), "{more:?}");
    assert!(STORM.contains(&more[1]) && !first.contains(&more[1]), "{more:?}");
}

#[test]
fn a_fact_that_was_never_shown_is_news_when_a_later_article_has_it() {
    let home = crowded();
    home.tersa("follow all").output();
    home.write("news/2.txt", format!("{FERRY} {BEES}"));
    // Both articles with it are then done, so this briefing leaves nothing out.
    let briefing = home.tersa("follow all --format json").json();
    assert_eq!((&briefing["text"], &briefing["waiting"]), (&BEES.into(), &Value::Null));
    let next = home.tersa("follow all --more --format json").json();
    assert_eq!((&next["text"], &next["waiting"]["articles"]), (&CHESS.into(), &2.into()));
}

#[test]
fn an_article_that_only_repeats_the_briefing_is_not_counted() {
    let home = Home::following();
    home.write("news/2.txt", DIVERS);
    home.write("news/3.txt", format!("{DIVERS}\n\n{STORM}"));
    assert!(!home.tersa("follow storm").output().contains("No room"));
    assert!(home.more("storm").is_empty());
}

#[test]
fn more_goes_by_story_and_is_not_remembered() {
    let home = crowded();
    home.tersa("follow all").output();
    let more = home.tersa("follow all --more --by-story --format json --save").json();
    assert_eq!(sorted(quoted(&more)), sorted([CHESS, BEES]));
    assert_eq!(more["waiting"]["articles"], 2);
    assert!(!home.tersa("stories").output().contains("more"));
    home.tersa("follow all --format text").is_nothing_new();
    home.tersa("follow all news --more").fails(2, "cannot be used with");
}

#[test]
fn a_briefing_from_earlier_documents_is_in_the_timeline_and_the_export() {
    let home = crowded();
    home.tersa("follow all").output();
    let more = home.said("follow all --more");
    let timeline = home.tersa("timeline all --last 1").output();
    assert!(timeline.contains(&format!("from 1 earlier document\n\n{more} [1]")), "{timeline}");
    let briefing = home.tersa("export all").json()["briefings"][2].take();
    let [document] = &briefing["documents"].as_array().unwrap()[..] else { panic!("{briefing}") };
    assert_eq!((&document["text"], &briefing["sentences"][0]["index"]), (&more.into(), &0.into()));
    assert!(home.tersa("stories").output().starts_with("all: 3 briefings, 6 documents"));
}

#[test]
fn a_sentence_that_is_too_long_holds_nothing_up_and_is_not_lost() {
    let home = Home::with(&[("news/1.txt", DAM[1]), ("news/2.txt", &format!("{DIVERS} {CHESS}"))]);
    home.tersa("follow all news --words 10").output();
    assert_eq!(home.more("all").len(), 1);
    home.tersa("follow all --more").fails(0, "a larger one goes on with the 1 article left");
    assert_eq!(home.more("all --words 20"), [[DAM[1]]]);
}

#[test]
fn more_repeats_nothing_with_a_method_that_ignores_what_is_known() {
    let home = Home::with(&[("news.txt", &format!("{CHESS} {BEES} {DIVERS}"))]);
    assert_eq!(home.said("follow all news.txt --method lead --sentences 1"), CHESS);
    assert_eq!(home.more("all"), [[BEES], [DIVERS]]);
}

#[test]
fn more_reaches_beyond_the_documents_that_it_takes_at_once() {
    let mut babble = Babble(6);
    let texts: Vec<_> = (0..620).map(|_| crate::support::sentence(&babble.words(8))).collect();
    let home = Home::with(&[("news.jsonl", &lines(texts.iter().map(|it| json!({ "text": it }))))]);
    let first = home.said("follow all news.jsonl --sentences 1");
    let next = home.tersa("follow all --more --dry-run --format json").json();
    assert_eq!(next["waiting"]["articles"], 618);
    let more = home.more("all --by-story").concat();
    assert_eq!(sorted(more.iter().chain([&first])), sorted(&texts));
}
