use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use tersa_fetch::model::{Cache, Error, File, Hub, Lazy, Manifest, Progress, Source};
use tersa_testing::{Server, ok, response, without_proxy};

/// Its one file holds "abc", whose SHA-256 is an example in FIPS 180-2.
static TINY: Manifest = Manifest {
    name: "tiny-1.0",
    variable: Some("TINY_MODEL"),
    advice: "Ask its maker.",
    files: &[File {
        name: "layers/weights",
        size: 3,
        sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    }],
    sources: &[
        Source::Hub { repository: "maker/tiny", revision: "0a1b2c" },
        Source::Conda { package: "tiny=1.0" },
    ],
};

fn cache(folder: &Path, hub: &Server) -> Cache {
    let mut cache = Cache::from_environment();
    cache.hub = Hub { endpoint: hub.url("/"), token: Some("sesame".into()), cache: None };
    cache.installers = vec![folder.join("no-such-program")];
    (cache.folder, cache.is_offline) = (Some(folder.join("cache")), false);
    cache
}

fn left_in(cache: &Cache) -> Vec<String> {
    let entries = fs::read_dir(cache.folder.as_ref().unwrap()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.ends_with(".lock")).collect()
}

#[test]
fn the_pinned_revision_is_fetched_once_and_again_when_the_copy_is_damaged() {
    without_proxy!();
    let (folder, hub) = (tempfile::tempdir().unwrap(), Server::start(|_| ok("abc")));
    let (cache, whole) = (cache(folder.path(), &hub), AtomicUsize::new(0));
    let note = |progress: Progress| {
        whole.fetch_add(usize::from(progress == Progress::Received { bytes: 3, total: 3 }), SeqCst);
    };
    let get = || cache.folder(&TINY, &note).unwrap().join("layers/weights");
    std::thread::scope(|scope| drop([(); 3].map(|()| scope.spawn(get))));
    assert_eq!(hub.targets(), ["/maker/tiny/resolve/0a1b2c/layers/weights"]);
    assert_eq!(left_in(&cache), ["tiny-1.0"]);

    fs::write(get(), "a").unwrap();
    assert_eq!((fs::read(get()).unwrap(), whole.load(SeqCst)), (b"abc".into(), 2));
}

#[test]
fn other_bytes_leave_nothing_in_the_cache() {
    without_proxy!();
    for body in ["abd", "ab", "abcd"] {
        let (folder, hub) = (tempfile::tempdir().unwrap(), Server::start(move |_| ok(body)));
        let cache = cache(folder.path(), &hub);
        let message = cache.folder(&TINY, &|_| ()).unwrap_err().to_string();
        assert!(message.contains("layers/weights: its checksum"), "{message}");
        assert!(message.contains("conda is on PATH") && message.ends_with("maker."), "{message}");
        assert_eq!(left_in(&cache), [""; 0]);
    }
}

#[test]
fn a_token_that_cannot_be_sent_is_not_shown() {
    without_proxy!();
    let (folder, hub) = (tempfile::tempdir().unwrap(), Server::start(|_| ok("abc")));
    let mut cache = cache(folder.path(), &hub);
    cache.hub.token = Some("sesame\nsesame".into());
    let error = cache.folder(&TINY, &|_| ()).unwrap_err();
    assert!(!format!("{error} {error:?} {cache:?}").contains("sesame"));
}

#[cfg(unix)]
#[test]
fn conda_forge_is_tried_when_the_hub_refuses() {
    use std::os::unix::fs::PermissionsExt;

    without_proxy!();
    let folder = tempfile::tempdir().unwrap();
    let installer = |name: &str, script: &str| {
        let path = folder.path().join(name);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    };
    let mut cache = cache(folder.path(), &Server::start(|_| response(403, &[], "")));
    cache.installers.push(installer("broken", "echo no network >&2; exit 1"));
    let message = cache.folder(&TINY, &|_| ()).unwrap_err().to_string();
    assert!(message.contains("broken: exit status: 1: no network"), "{message}");

    let script = "while [ \"$1\" != --prefix ]; do shift; done\n\
                  to=\"$2/lib/python3.12/site-packages/tiny/tiny-1.0/layers\"\n\
                  mkdir -p \"$to\" && printf abc >\"$to/weights\"";
    cache.installers.push(installer("working", script));
    let model = cache.folder(&TINY, &|_| ()).unwrap();
    assert_eq!(fs::read(model.join("layers/weights")).unwrap(), b"abc");
    assert_eq!(left_in(&cache), ["tiny-1.0"]);
}

#[test]
fn a_lazy_model_is_loaded_when_it_is_first_asked_for() {
    static LOADS: AtomicUsize = AtomicUsize::new(0);
    let load = |folder: &Path| Ok::<_, Error>((folder.to_owned(), LOADS.fetch_add(1, SeqCst)));
    let model = Lazy::new(&TINY, Some("mine".into()), load);
    assert_eq!(LOADS.load(SeqCst), 0);
    for _ in 0..2 {
        assert_eq!(model.get(&|_| ()).unwrap(), &("mine".into(), 0));
    }
}
