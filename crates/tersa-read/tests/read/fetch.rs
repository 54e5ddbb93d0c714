//! Every server here is the test's own, on the loopback address.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;
use tersa_read::{Cause, Notice, ReadOptions, Reading, Visits, limits, read_again};

use crate::support::{complaint, gzip, outline, write};

struct Server {
    port: u16,
    /// The head of each request, in lower case.
    requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// `answer` gets the path, the request's head and the port.
    fn start(answer: impl Fn(&str, &str, u16) -> Vec<u8> + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), requests: Arc::default() };
        let (port, requests, answer) = (server.port, server.requests.clone(), Arc::new(answer));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (requests, answer) = (requests.clone(), answer.clone());
                thread::spawn(move || {
                    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                    let head = head.join("\n").to_lowercase();
                    requests.lock().unwrap().push(head.clone());
                    // A client that refuses an answer hangs up in the middle of it.
                    let _ = stream.write_all(&answer(head.split(' ').nth(1).unwrap(), &head, port));
                });
            }
        });
        server
    }

    fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    fn read(&self, path: &str) -> Reading {
        self.read_again(path, &Visits::default())
    }

    fn read_again(&self, path: &str, visits: &Visits) -> Reading {
        read_again(&[self.url(path)], &ReadOptions::default(), visits)
    }

    /// The paths asked for since the last call, sorted.
    fn paths(&self) -> Vec<String> {
        let requests = std::mem::take(&mut *self.requests.lock().unwrap());
        let mut paths: Vec<String> =
            requests.iter().map(|head| head.split(' ').nth(1).unwrap().into()).collect();
        paths.sort();
        paths
    }
}

fn response(status: &str, headers: &str, body: impl AsRef<[u8]>) -> Vec<u8> {
    let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\n{headers}\r\n");
    [head.as_bytes(), body.as_ref()].concat()
}

fn page(path: &str) -> Vec<u8> {
    response("200 OK", "Content-Type: text/html\r\n", format!("The whole story of {path}."))
}

fn redirect(location: &str) -> Vec<u8> {
    response("302 Found", &format!("Location: {location}\r\n"), "")
}

fn feed(links: &[impl AsRef<str>]) -> String {
    let item = |link| format!("<item><link>{link}</link><description>Teaser…</description></item>");
    let items: String = links.iter().map(|link| item(link.as_ref())).collect();
    format!("<rss version=\"2.0\"><channel>{items}</channel></rss>")
}

#[test]
fn a_page_is_fetched_through_redirects_and_known_by_the_url_given() {
    let server = Server::start(|path, _, _| match path {
        "/old" => redirect("new"),
        _ => response("200 OK", "Content-Encoding: gzip\r\n", gzip(b"<p>Un caf\xe9 cr\xe8me.")),
    });
    let reading = server.read("/old");
    assert_eq!(outline(&reading.documents), ["||Un café crème."]);
    assert_eq!(reading.documents[0].id, server.url("/old"));
}

#[test]
fn failures_are_named() {
    let server = Server::start(|path, _, _| match path {
        "/loop" => redirect("/loop"),
        "/large" => response("200 OK", "Content-Length: 99999999999\r\n", ""),
        "/bomb" => response("200 OK", "Content-Encoding: gzip\r\n", gzip(vec![b'a'; 65 << 20])),
        "/cut" => response("200 OK", "Content-Length: 100\r\n", "It rai"),
        _ => response("404 Not Found", "", "No such page."),
    });
    for (path, cause) in [
        ("/loop", "more than 10 redirects"),
        ("/large", "the download is over the limit of 64 MiB"),
        ("/bomb", "the download is over the limit of 64 MiB"),
        ("/cut", "could not be fetched"),
        ("/gone", "status 404"),
    ] {
        let message = complaint(&server.read(path));
        assert!(message.starts_with(&server.url(path)) && message.contains(cause), "{message}");
    }
}

#[test]
fn teasers_give_way_to_their_pages_a_few_at_a_time() {
    let (now, most) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(0)));
    let seen = most.clone();
    let links: Vec<_> = (10..22).map(|number| format!("/{number}")).collect();
    let expected: Vec<_> =
        links.iter().map(|link| format!("||The whole story of {link}.")).collect();
    let server = Server::start(move |path, _, _| {
        seen.fetch_max(now.fetch_add(1, SeqCst) + 1, SeqCst);
        thread::sleep(Duration::from_millis(20));
        now.fetch_sub(1, SeqCst);
        if path == "/feed" { response("200 OK", "", feed(&links)) } else { page(path) }
    });
    assert_eq!(outline(&server.read("/feed").documents), expected);
    assert!(most.load(SeqCst) <= limits::DOWNLOADS_AT_ONCE);
}

#[test]
fn a_saved_feed_fetches_nothing() {
    let server = Server::start(|path, _, _| page(path));
    let reading = crate::support::read("a.xml", feed(&[server.url("/a")]));
    assert_eq!(outline(&reading.documents), ["||Teaser…"]);
    assert!(server.paths().is_empty());
}

/// `localhost` is this same server under a name that the user did not give.
#[test]
fn fetched_content_leads_to_no_file_and_no_other_private_host() {
    let folder = TempDir::new().unwrap();
    let file =
        format!("file://{}", write(&folder, "own.txt", "A private note on this disk.").display());
    let server = Server::start(move |path, _, port| {
        let other = format!("http://localhost:{port}/private");
        match path {
            "/feed" => response("200 OK", "", feed(&[&other, &file, "/to-host", "/to-file"])),
            "/to-host" => redirect(&other),
            "/to-file" => redirect(&file),
            _ => page(path),
        }
    });
    let reading = server.read("/feed");
    assert_eq!(outline(&reading.documents), ["||Teaser…"; 4]);
    assert!(matches!(reading.notices[..], [Notice::Unfetched { count: 3, .. }]));
    for path in ["/to-host", "/to-file"] {
        assert!(matches!(server.read(path).errors[0].cause, Cause::Forbidden(_)));
    }
    assert!(!server.paths().contains(&"/private".to_owned()));
}

#[test]
fn a_login_is_sent_to_its_site_and_kept_out_of_ids() {
    let server = Server::start(|path, head, _| match path {
        _ if !head.contains("authorization: basic") => response("401 Unauthorized", "", ""),
        "/feed" => response("200 OK", "", feed(&["/a"])),
        _ => page(path),
    });
    let url = server.url("/feed").replace("//", "//reader:sesame@");
    let reading = tersa_read::read(&[url], &ReadOptions::default());
    assert_eq!(outline(&reading.documents), ["||The whole story of /a."]);
    assert!(!format!("{reading:?}").contains("sesame"));
}

#[test]
fn a_later_reading_asks_only_for_what_is_new() {
    let day = Arc::new(AtomicUsize::new(1));
    let today = day.clone();
    let server = Server::start(move |path, head, _| match (path, today.load(SeqCst)) {
        (_, 2) | ("/b", 3) => response("503 Service Unavailable", "", ""),
        ("/feed", 1) if head.contains("if-none-match: \"1\"") => {
            response("304 Not Modified", "", "")
        }
        ("/feed", 1) => response("200 OK", "ETag: \"1\"\r\n", feed(&["/a"])),
        ("/feed", _) => response("200 OK", "ETag: \"2\"\r\n", feed(&["/b", "/a"])),
        _ => page(path),
    });
    let first = server.read("/feed");
    assert_eq!(server.paths(), ["/a", "/feed"]);
    let stored = serde_json::from_str(&serde_json::to_string(&first.visits).unwrap()).unwrap();

    let same = server.read_again("/feed", &stored);
    assert_eq!((same.documents.len(), same.unchanged), (0, vec![server.url("/feed")]));
    day.store(2, SeqCst);
    let down = server.read_again("/feed", &same.visits);
    assert!(matches!(down.errors[0].cause, Cause::Status(503)));
    assert_eq!(down.visits, stored);
    assert_eq!(server.paths(), ["/feed", "/feed"]);

    day.store(3, SeqCst);
    let page_down = server.read_again("/feed", &down.visits);
    assert_eq!(outline(&page_down.documents), ["||Teaser…"]);
    day.store(4, SeqCst);
    let last = server.read_again("/feed", &page_down.visits);
    assert_eq!(outline(&last.documents), ["||The whole story of /b."]);
    assert_eq!(server.paths(), ["/b", "/b", "/feed", "/feed"]);
}
