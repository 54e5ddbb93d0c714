use std::fs;
use std::path::{Path, PathBuf};

use tersa_syntax::English;
use tersa_syntax::model::{self, Cache};

fn real_model() -> PathBuf {
    let folder = model::locate(&|_| ()).unwrap();
    Some(folder.join(model::NAME)).filter(|inner| inner.is_dir()).unwrap_or(folder)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy(&path, &target)
        } else {
            fs::copy(path, target).unwrap();
        }
    }
}

/// A hub on this machine that serves the model's files after `alter` has seen them.
fn hub(alter: fn(&str, Vec<u8>) -> Option<Vec<u8>>) -> String {
    use std::io::{BufRead, BufReader, Write};

    let (listener, model) = (std::net::TcpListener::bind("127.0.0.1:0").unwrap(), real_model());
    let address = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let path = request[0].split(' ').nth(1).unwrap();
            // The hub sends large files on to another address.
            let (status, body) = match path.strip_prefix("/spacy/en_core_web_sm/resolve/main/") {
                Some(name) => (format!("302 Found\r\nLocation: /files/{name}"), Vec::new()),
                None => {
                    let name = path.strip_prefix("/files/").unwrap();
                    let body = alter(name, fs::read(model.join(name)).unwrap());
                    let status = if body.is_some() { "200 OK" } else { "403 Forbidden" };
                    (status.into(), body.unwrap_or_default())
                }
            };
            let length = body.len();
            let head =
                format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close");
            let _ = write!(stream, "{head}\r\n\r\n").and_then(|()| stream.write_all(&body));
        }
    });
    address
}

fn cache(folder: &Path, hub: String) -> Cache {
    Cache { folder: folder.join("cache"), hub, installers: vec![folder.join("no-such-program")] }
}

fn left_in(cache: &Cache) -> Vec<String> {
    let names = fs::read_dir(&cache.folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).filter(|name| !name.ends_with(".lock")).collect()
}

#[cfg(feature = "hub")]
#[test]
fn the_hub_is_asked_once_and_again_when_the_copy_is_damaged() {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    let folder = tempfile::tempdir().unwrap();
    let (cache, downloads) = (cache(folder.path(), hub(|_, body| Some(body))), AtomicUsize::new(0));
    let get = || {
        cache.model(&|progress| {
            if matches!(progress, model::Progress::Received { bytes, total } if bytes == total) {
                downloads.fetch_add(1, SeqCst);
            }
        })
    };
    std::thread::scope(|scope| drop([(); 3].map(|()| scope.spawn(|| get().unwrap()))));
    let model = get().unwrap();
    assert_eq!((downloads.load(SeqCst), left_in(&cache)), (1, vec![model::NAME.into()]));

    fs::write(model.join("ner/model"), "cut short").unwrap();
    English::load(get().unwrap()).unwrap();
    assert_eq!(downloads.load(SeqCst), 2);
}

#[test]
fn a_file_with_a_wrong_checksum_leaves_nothing_in_the_cache() {
    let folder = tempfile::tempdir().unwrap();
    let flip = |name: &str, mut body: Vec<u8>| {
        body[100] ^= u8::from(name == "parser/model");
        Some(body)
    };
    let cache = cache(folder.path(), hub(flip));
    let message = cache.model(&|_| ()).unwrap_err().to_string();
    assert_eq!(message.contains("parser/model: its checksum"), cfg!(feature = "hub"), "{message}");
    assert!(message.contains("conda is on PATH") && message.contains("TERSA_MODEL"), "{message}");
    assert_eq!(left_in(&cache), [""; 0]);
}

#[cfg(unix)]
#[test]
fn conda_forge_is_tried_when_the_hub_refuses() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let installer = |name: &str, script: String| {
        let path = folder.path().join(name);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    };
    let mut cache = cache(folder.path(), hub(|_, _| None));
    cache.installers.push(installer("broken", "echo no network >&2; exit 1".into()));
    let message = cache.model(&|_| ()).unwrap_err().to_string();
    assert!(message.contains("broken: exit status: 1: no network"), "{message}");

    let script = format!(
        "while [ \"$1\" != --prefix ]; do shift; done\n\
         to=\"$2/lib/python3.12/site-packages/en_core_web_sm\"\n\
         mkdir -p \"$to\" && cp -R '{}' \"$to/{}\"",
        real_model().display(),
        model::NAME
    );
    cache.installers.push(installer("working", script));
    English::load(cache.model(&|_| ()).unwrap()).unwrap();
    assert_eq!(left_in(&cache), [model::NAME]);
}

#[test]
fn a_folder_that_is_not_the_model_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = || English::load(folder.path()).err().unwrap().to_string();
    assert!(refusal().contains("which holds meta.json"));

    let model = folder.path().join(model::NAME);
    copy(&real_model(), &model);
    English::load(folder.path()).unwrap();
    fs::copy(model.join("parser/model"), model.join("ner/model")).unwrap();
    assert!(refusal().contains("ner/model: not a sound file"), "{}", refusal());
    fs::write(model.join("tokenizer"), [0x91; 100_000]).unwrap();
    assert!(refusal().contains("tokenizer: not a sound file"), "{}", refusal());
    let meta = r#"{"lang": "de", "name": "core_news_sm", "version": "3.8.0"}"#;
    fs::write(model.join("meta.json"), meta).unwrap();
    assert!(refusal().contains("it describes de_core_news_sm-3.8.0"), "{}", refusal());
}
