//! Passwords, tokens and folders stay out of what the command prints.

use serde_json::json;
use tersa_testing::{Server, ok, redirect, response};

use super::{feed, teaser};
use crate::support::{DIVERS, FERRY, Home, Run, STORM};

/// Every secret here has this in it.
const SECRET: &str = "Se5a8m3";
const FORMATS: [&str; 4] = ["text", "markdown", "json", "html"];

#[track_caller]
fn keeps_secret(run: Run) -> String {
    let said = run.out + &run.err;
    assert!(!said.is_empty() && !said.contains(SECRET), "{said}");
    said
}

#[track_caller]
fn shows_story_without_secrets(home: &Home) {
    for format in FORMATS {
        let timeline = keeps_secret(home.tersa(&format!("timeline storm --format {format}")));
        assert!(timeline.contains("trawlers"), "{timeline}");
    }
    for command in ["stories", "stories --format json", "export storm"] {
        keeps_secret(home.tersa(command));
    }
}

#[test]
fn a_feed_that_repeats_its_token_gives_it_away_nowhere() {
    let server = Server::start(|request| {
        let link = |tail: &str| format!("http://127.0.0.1:{}{tail}", request.port);
        let title = format!("For the reader {SECRET}");
        match request.target.split_once('?').unwrap_or_default() {
            ("/feed", _) => ok(feed([
                teaser(&link(&format!("/a?id=7&abo={SECRET}"))),
                teaser(&link(&format!("/gone/{SECRET}?t={SECRET}"))),
                json!({ "id": "no-link", "title": title, "content_text": DIVERS }),
            ])),
            ("/a", query) if query.ends_with(SECRET) => ok(STORM),
            ("/moved", _) => redirect(&format!("/rss?ticket=9{SECRET}")),
            ("/rss", _) => ok(format!(
                "<rss><channel><item><link>#1</link><title>{FERRY}</title></item></channel></rss>"
            )),
            ("/astray", _) => redirect(&format!("http://[?token={SECRET}")),
            _ => response(404, &[], ""),
        }
    });
    let sources =
        [&*format!("/feed?abo={SECRET}"), "/moved?p=1", "/astray?p=1", &format!("/x?{SECRET}")];
    let sources = sources.map(|path| server.url(path).replace("//", &format!("//ada:@{SECRET}x@")));
    let (home, sources) = (Home::with(&[]), sources.join(" "));
    for format in FORMATS {
        let call =
            format!("summarize {sources} --format {format} --by-story --with-documents --explain");
        let said = keeps_secret(home.tersa(&call));
        assert!(
            said.contains("trawlers") && said.contains("/a?id=7") && said.contains("Tolmar"),
            "{said}"
        );
    }
    for command in ["sentences", "follow storm"] {
        keeps_secret(home.tersa(&format!("{command} {sources}")));
    }
    shows_story_without_secrets(&home);
}

#[test]
fn a_wrong_call_repeats_no_secret() {
    let (home, server) = (Home::following(), Server::start(|_| response(404, &[], "")));
    let urls = [
        server.url(&format!("/?abo={SECRET}")),
        server.url("/").replace("//", &format!("//ada:{SECRET}#{SECRET}@")),
        format!("http://ada:{SECRET}@[?abo={SECRET}"),
        format!("htps://ada:{SECRET}@127.0.0.1/"),
        format!("127.0.0.1/feed?abo={SECRET}"),
    ];
    for call in [
        "URL",
        "summarize URL",
        "summarize news --words URL",
        "summarize news --knwon=URL",
        "summarize news --guide URL",
        "summarize news --known URL",
        "batch URL",
        "timeline URL",
        "follow storm URL",
        "follow storm --known URL --save",
        "follow storm --drop URL&p=1",
    ] {
        for url in &urls {
            keeps_secret(home.tersa(&call.replace("URL", url)));
        }
    }
    keeps_secret(home.tersa("stories"));
}

#[test]
fn a_source_is_dropped_by_the_name_that_it_is_listed_under() {
    let (home, server) = (Home::with(&[]), Server::start(|_| ok(STORM)));
    let [a, b] = ["/?abo=anna", "/?abo=bert"].map(|it| server.url(it).replace("//", "//ada:x@"));
    home.said(&format!("follow storm {a} {b}"));
    let listed = home.tersa("stories --format json").json()["sources"].clone();
    assert_eq!(listed, json!([server.url("/?abo=REDACTED"), server.url("/?abo=REDACTED-2")]));
    server.requests();
    home.said(&format!("follow storm --drop {}", listed[1].as_str().unwrap()));
    assert_eq!(server.targets(), ["/?abo=anna"]);
    let drop = format!("follow storm --drop {}", server.url("/?abo=anna"));
    home.tersa(&drop).fails(0, "has no sources");
}

#[test]
fn what_the_first_release_stored_is_shown_without_secrets() {
    let (home, dump) = (Home::with(&[]), include_str!("version-1-secrets.sql"));
    assert!(dump.matches(SECRET).count() > 5);
    home.sql().execute_batch(dump).unwrap();
    shows_story_without_secrets(&home);
    let before = home.tersa("export storm").json();
    let source = before["sources"][0].as_str().unwrap();
    home.tersa(&format!("follow storm --drop {source}")).fails(0, "has no sources");
    shows_story_without_secrets(&home);
    assert_eq!(home.tersa("export storm").json()["briefings"], before["briefings"]);
}

#[test]
fn what_the_first_release_never_showed_comes_without_secrets() {
    let home = Home::with(&[]);
    home.sql().execute_batch(include_str!("version-1-secrets.sql")).unwrap();
    for form in ["text --dry-run", "markdown --dry-run", "html --dry-run", "json --with-documents"]
    {
        // Only `--context` quotes a sentence that is an address.
        let more =
            keeps_secret(home.tersa(&format!("follow storm --more --context --format {form}")));
        assert!(more.contains("Your own feed"), "{more}");
    }
    shows_story_without_secrets(&home);
}

#[test]
fn a_report_names_failed_files_and_hosts_and_no_folder() {
    let home = Home::with(&[("merger/1.txt", STORM), ("merger/bad.pdf", "%PDF-1.4")]);
    std::fs::create_dir(home.path("merger-empty")).unwrap();
    let server = Server::start(|_| response(404, &[], ""));
    let sources =
        format!("merger merger-empty merger-gone merger/lost.txt {}", server.url("/merger"));
    for command in ["summarize", "follow storm"] {
        let page = home.tersa(&format!("{command} {sources} --format html --explain")).out;
        for shown in ["1.txt", "bad.pdf", "lost.txt", &format!("127.0.0.1:{}", server.port)] {
            assert!(page.contains(&format!(">{shown}<")), "{shown}");
        }
        assert!(!page.contains("merger"), "{page}");
    }
}
