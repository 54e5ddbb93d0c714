//! Upgrading a store, and a run that is killed while it does.

use std::fs;
use std::io::Read;

use crate::support::{Babble, Home, run, sentence};

/// A store with more unquoted text than SQLite's cache holds, so that the upgrade writes to the file
/// before it ends. Gives one of its sentences.
fn large() -> (Home, String) {
    let home = Home::with(&[]);
    let sql = home.sql();
    sql.execute_batch(include_str!("version-1.sql")).unwrap();
    let (mut babble, mut last) = (Babble(7), String::new());
    for id in 3..43 {
        last = sentence(&babble.words(8));
        let add = "INSERT INTO documents VALUES (?1, 1, 2, randomblob(16), 0, ?1, NULL, NULL, NULL,
            x'', ?2)";
        sql.execute(add, (id, format!("{last}{}", " ".repeat(100_000)))).unwrap();
    }
    (home, last)
}

fn version(home: &Home) -> i32 {
    home.sql().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Checks that the store is as it was, and that the upgrade then succeeds.
fn recovers(home: &Home, export: &serde_json::Value, waiting: &str) {
    assert!(home.tersa("export storm").json() == *export);
    assert_eq!(version(home), 1);
    let plain = home.tersa("follow storm");
    assert_eq!((plain.status, &*plain.out, version(home)), (Some(0), "", 3));
    assert!(home.tersa("export storm").json() == *export);
    let check = home.sql().query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(check, Ok("ok".to_owned()));
    let more = home.more("storm --words 1000").concat();
    assert!(more.len() == 40 && more.iter().any(|it| it == waiting), "{more:?}");
}

#[test]
fn a_kill_once_the_upgrade_has_changed_the_file_does_no_harm() {
    let (home, waiting) = large();
    let (export, before) = (home.tersa("export storm").json(), fs::read(home.store()).unwrap());
    // The system kills a process at the write that passes its limit, here just past the file's end.
    let script = format!("ulimit -c 0; ulimit -f {}; exec \"$0\" follow storm", before.len() / 505);
    let killed = run(home.program("/bin/sh").args(["-c", &script, env!("CARGO_BIN_EXE_tersa")]));
    assert_eq!(killed.status, None, "{killed:?}");
    assert!(home.path("stories.db-journal").exists() && fs::read(home.store()).unwrap() != before);
    recovers(&home, &export, &waiting);
}

#[test]
fn a_kill_before_the_upgrade_is_kept_does_no_harm() {
    let (home, waiting) = large();
    let export = home.tersa("export storm").json();
    // Its briefing is more than a pipe holds, so it cannot end before the kill.
    let mut child =
        home.command("follow storm --more --format json --with-documents").spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(home.path("stories.db-journal").exists());
    recovers(&home, &export, &waiting);
}

#[test]
fn a_store_of_version_2_keeps_its_blocks_and_what_was_not_shown_waits() {
    let home = Home::with(&[]);
    home.sql().execute_batch(include_str!("version-2.sql")).unwrap();
    let export = home.tersa("export storm").json();
    assert_eq!(export["briefings"][0]["documents"][0]["blocks"][0]["speaker"], "Harbour master");
    assert_eq!(version(&home), 2);
    let more = home.more("storm --words 1000").concat();
    assert!(
        more.len() == 1 && more[0].ends_with("Divers cleared the channel overnight."),
        "{more:?}"
    );
    assert_eq!(version(&home), 3);
    assert_eq!(home.tersa("export storm").json()["briefings"][0], export["briefings"][0]);
}
