use crate::support::{complaint, document, encodings, fixture, read};

const ARTICLE: &str = "\
The river Senn broke its banks on Monday night and flooded the café on the quay.\n
Firefighters worked until morning to reach those who had stayed behind.\n
Engineers found that the embankment had not been repaired for years & was crumbling.\n
What comes next\n\nSchools stay shut\n\nRoads reopen\n
The mayor promised an inquiry, whose findings are to be published before the winter.\n
Forecasters expect the weather to improve substantially by the end of the coming weekend.";

#[test]
fn a_page_gives_only_its_article_in_any_encoding_and_under_any_name() {
    let html = String::from_utf8(fixture("page.html")).unwrap();
    let saved = encodings(&html).into_iter().chain([html.replace('é', "e&#x301;").into()]);
    for (bytes, name) in saved.zip(["a.html", "A.HTM", "a.txt", "download"].iter().cycle()) {
        let page = document(name, bytes);
        assert_eq!(page.text, ARTICLE);
        assert_eq!(page.title.as_deref(), Some("Flood closes the café"));
        assert_eq!(page.date.unwrap().to_string(), "2024-03-25T09:00:00+01:00");
        assert_eq!(page.url.as_deref(), Some("https://bulletin.example/flood"));
    }
}

#[test]
fn blocks_do_not_run_together() {
    let html = "<div>It rained.</div><div>It poured.<br>It stopped.</div>\
        <table><tr><td>one<td>two<tr><td>three</table><p>It dried.";
    let text = "It rained.\n\nIt poured.\nIt stopped.\n\none\n\ntwo\n\nthree\n\nIt dried.";
    assert_eq!(document("a.html", html).text, text);
}

#[test]
fn a_page_without_a_headline_has_its_title_less_the_site() {
    let page = document("a.html", "<title>The quay floods again - Bulletin</title><p>It rained.");
    assert_eq!(page.title.as_deref(), Some("The quay floods again"));
}

#[test]
fn a_page_that_scripts_fill_in_is_read_from_its_linked_data_or_named() {
    let data = r#"<script type="application/ld+json">{"articleBody": "It rained."}</script>"#;
    assert_eq!(document("a.html", format!("{data}<div id=app></div>")).text, "It rained.");
    assert!(complaint(&read("a.html", "<div id=app></div>")).ends_with("a.html: holds no text"));
}

#[test]
fn endless_nesting_loses_no_text() {
    let html = format!("{}<script>var a;</script>It rained all night.", "<div><b>".repeat(50_000));
    assert_eq!(document("a.html", html).text, "It rained all night.");
}

#[test]
fn a_section_is_not_clutter_for_the_words_of_its_heading() {
    let section =
        |id| format!("<section id={id}><p>This part of the report is on {id}.</p></section>");
    let text =
        document("a.html", ["causes", "latest-damage", "repairs"].map(section).concat()).text;
    assert_eq!(text.matches("This part").count(), 3);
}
