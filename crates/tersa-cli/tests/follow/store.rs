//! The file itself: who may read it, and which files are refused.

use std::fs;

use crate::support::{DIVERS, Home, STORM, run};

const COMMANDS: [&str; 5] =
    ["follow storm news", "stories", "timeline storm", "export storm", "forget storm"];

#[track_caller]
fn is_refused_untouched(home: &Home, message: &str) {
    let state =
        || (fs::read(home.store()).unwrap(), home.store().metadata().unwrap().permissions());
    let before = state();
    for command in COMMANDS {
        home.tersa(command).fails(1, message);
        assert!(state() == before, "{command}");
    }
}

#[test]
fn a_newer_store_is_refused_untouched() {
    let home = Home::following();
    home.sql().pragma_update(None, "user_version", 4).unwrap();
    home.write("news/2.txt", DIVERS);
    is_refused_untouched(&home, "stories.db: a newer tersa wrote this store");
}

#[test]
fn another_file_is_refused_untouched() {
    let home = Home::with(&[("news/1.txt", STORM), ("stories.db", STORM)]);
    is_refused_untouched(&home, "not a tersa store");
    let home = Home::with(&[("news/1.txt", STORM)]);
    home.sql().execute_batch("CREATE TABLE recipes (name)").unwrap();
    is_refused_untouched(&home, "not a tersa store");
}

#[test]
fn a_store_that_is_cut_short_is_an_error() {
    let home = Home::following();
    home.write("stories.db", &fs::read(home.store()).unwrap()[..9000]);
    is_refused_untouched(&home, "stories.db: ");
}

#[cfg(target_os = "linux")]
#[test]
fn only_the_user_can_read_the_store() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::with(&[("news/1.txt", STORM), ("made-before.db", "")]);
    let mode = |name: &str| home.path(name).metadata().unwrap().permissions().mode() & 0o777;
    run(home.command("follow storm news").env_remove("TERSA_STORE")).output();
    assert_eq!((mode(".local/share/tersa"), mode(".local/share/tersa/stories.db")), (0o700, 0o600));
    for name in ["made-before.db", ":memory:"] {
        home.tersa(&format!("follow storm news --store {name}")).output();
        home.tersa(&format!("follow storm --store {name}")).is_nothing_new();
        assert_eq!(mode(name), 0o600);
    }
}

#[test]
fn a_read_only_store_gives_a_dry_run_and_nothing_else() {
    let home = Home::following();
    let bytes = home.freeze();
    home.write("news/again.txt", format!("{STORM} {DIVERS}"));
    assert_eq!(home.said("follow storm --dry-run"), DIVERS);
    assert!(home.tersa("export storm").output().contains(STORM));
    assert!(home.tersa("timeline storm").output().contains("Lindvik"));
    home.tersa("follow storm").fails(1, "readonly");
    assert!(fs::read(home.store()).unwrap() == bytes);
}
