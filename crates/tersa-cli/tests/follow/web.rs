//! Following a feed. The server is the test's own, on the loopback address.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use crate::support::{DIVERS, FERRY, Home, STORM, sentences};

#[derive(Default)]
struct Site {
    entries: Vec<&'static str>,
    is_down: bool,
    /// The status of each answer.
    answers: Vec<u16>,
}

impl Site {
    /// Gives the site, and its feed's address without the scheme.
    fn start() -> (Arc<Mutex<Self>>, String) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("{}/feed.json", listener.local_addr().unwrap());
        let site = Arc::new(Mutex::new(Self { entries: vec![STORM], ..Self::default() }));
        let served = Arc::clone(&site);
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let answer = served.lock().unwrap().answer(&head.join("\n").to_lowercase());
                stream.write_all(answer.as_bytes()).unwrap();
            }
        });
        (site, address)
    }

    fn answer(&mut self, head: &str) -> String {
        let tag = format!("\"{}\"", self.entries.len());
        let item =
            |(id, text)| serde_json::json!({ "id": format!("entry-{id}"), "content_text": text });
        let items: Vec<_> = self.entries.iter().enumerate().map(item).collect();
        let feed = serde_json::json!({
            "version": "https://jsonfeed.org/version/1.1", "title": "Harbour news", "items": items,
        });
        let (status, body) = match head.contains(&format!("if-none-match: {tag}")) {
            _ if self.is_down => (503, String::new()),
            true => (304, String::new()),
            false => (200, feed.to_string()),
        };
        self.answers.push(status);
        format!("HTTP/1.1 {status} -\r\nETag: {tag}\r\nConnection: close\r\n\r\n{body}")
    }
}

#[test]
fn requests_are_conditional_once_the_briefing_is_out() {
    let (home, (site, feed)) = (Home::with(&[]), Site::start());
    home.tersa(&format!("follow storm http://{feed} --words 2")).fails(1, "no sentence fits");
    assert_eq!(home.said("follow storm --unset words"), STORM);
    home.tersa("follow storm").is_nothing_new();
    site.lock().unwrap().entries.push(DIVERS);
    assert_eq!(home.said("follow storm"), DIVERS);
    assert_eq!(site.lock().unwrap().answers, [200, 200, 304, 200]);
}

#[test]
fn a_source_that_is_down_loses_nothing() {
    let (home, (site, feed)) = (Home::following(), Site::start());
    home.tersa(&format!("follow storm http://{feed}")).is_nothing_new();
    site.lock().unwrap().entries.push(DIVERS);
    site.lock().unwrap().is_down = true;
    home.write("news/2.txt", FERRY);
    let partly = home.tersa("follow storm --quiet");
    partly.fails(1, "503");
    assert_eq!(sentences(&partly.out), FERRY);
    site.lock().unwrap().is_down = false;
    assert_eq!(home.said("follow storm"), DIVERS);
}

#[test]
fn a_password_is_never_shown() {
    let (home, (_site, feed)) = (Home::with(&[]), Site::start());
    let follow = format!("follow storm http://ada:sesame@{feed}");
    for command in [&follow, "stories", "stories --format json", "timeline storm", "export storm"] {
        let run = home.tersa(command);
        assert!(run.status == Some(0) && !format!("{run:?}").contains("sesame"), "{run:?}");
    }
    home.tersa(&format!("follow storm --drop http://{feed}")).fails(0, "has no sources");
}
