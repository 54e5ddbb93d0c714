//! Runs that are killed, starved or doubled. The news must come out, at once or the next time.

use std::fs;
use std::io::Read;
use std::time::Instant;

use crate::support::{Babble, DIVERS, Home, Run, STORM, run, sentences};

/// Its output is more than a pipe holds.
const LONG_BRIEFING: &str = "follow storm --format json --with-documents";

/// A story with much unread news, a copy of its store, and the briefing that is due.
struct Due {
    home: Home,
    store: Vec<u8>,
    briefing: String,
}

impl Due {
    fn new() -> Self {
        let home = Home::following();
        home.write("news/2.jsonl", Babble(3).documents(200));
        let briefing = home.tersa("follow storm --dry-run").output();
        assert!(!briefing.is_empty());
        Self { store: fs::read(home.store()).unwrap(), home, briefing }
    }

    /// Checks what the next run makes of a mishap, and puts the store back. Gives whether the
    /// briefing was still due.
    #[track_caller]
    fn recovers(&self, mishap: &Run) -> bool {
        let next = self.home.tersa("follow storm").output();
        assert!(
            next == self.briefing || next.is_empty() && mishap.out == self.briefing,
            "{mishap:?}"
        );
        let state =
            "SELECT (SELECT * FROM pragma_integrity_check), (SELECT count(*) FROM documents),
                     (SELECT count(*) FROM briefings), (SELECT count(*) FROM pending WHERE turn = 0)";
        let state = self.home.sql().query_row(state, [], |row| row.try_into());
        assert_eq!(state, Ok(("ok".to_owned(), 201, 2, 0)));
        fs::write(self.home.store(), &self.store).unwrap();
        !next.is_empty()
    }

    /// A run that can write no file past `blocks` of 512 bytes.
    fn limited(&self, setup: &str, blocks: usize) -> Run {
        let script = format!("{setup} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" follow storm");
        run(self.home.program("/bin/sh").args(["-c", &script, env!("CARGO_BIN_EXE_tersa")]))
    }
}

fn killed_after(home: &Home, arguments: &str, time: std::time::Duration) -> Run {
    let mut child = home.command(arguments).spawn().unwrap();
    std::thread::sleep(time);
    child.kill().unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_kill_at_any_moment_loses_nothing() {
    let due = Due::new();
    let start = Instant::now();
    let whole = due.home.tersa("follow storm");
    let time = start.elapsed();
    assert!(!due.recovers(&whole));
    let kill =
        |&step: &u32| due.recovers(&killed_after(&due.home, "follow storm", time * step / 24));
    assert!((0..28).filter(kill).count() > 0);
}

#[test]
fn a_kill_while_the_store_is_made_loses_nothing() {
    let start = Instant::now();
    Home::following();
    let time = start.elapsed();
    for step in 0..20 {
        let home = Home::with(&[("news/1.txt", STORM)]);
        let killed = killed_after(&home, "follow storm news", time * step / 16);
        let next = home.said("follow storm news");
        assert!(next == STORM || next.is_empty() && sentences(&killed.out) == STORM, "{killed:?}");
    }
}

#[test]
fn a_kill_halfway_through_writing_the_store_loses_nothing() {
    let due = Due::new();
    // The system kills a process at the write that passes its limit.
    let killed = due.limited("", due.store.len() / 512 + 16);
    assert_eq!(killed.status, None, "{killed:?}");
    assert!(due.home.path("stories.db-journal").exists());
    assert!(fs::read(due.home.store()).unwrap() != due.store);
    assert!(due.recovers(&killed));
}

#[test]
fn a_full_disk_under_the_store_loses_nothing() {
    let due = Due::new();
    for blocks in (0..=due.store.len() / 512 + 64).step_by(24) {
        let starved = due.limited("trap '' XFSZ;", blocks);
        starved.fails(1, "stories.db: ");
        assert!(due.recovers(&starved));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_the_output_loses_nothing() {
    let due = Due::new();
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let starved = run(due.home.command("follow storm").stdout(full));
    starved.fails(1, "the next run gives it again");
    assert!(due.recovers(&starved));
}

#[test]
fn a_pipe_that_closes_or_a_kill_halfway_through_the_briefing_loses_nothing() {
    let due = Due::new();
    for is_killed in [false, true] {
        let mut child = due.home.command(LONG_BRIEFING).arg("--quiet").spawn().unwrap();
        let mut pipe = child.stdout.take().unwrap();
        pipe.read_exact(&mut [0; 100]).unwrap();
        if is_killed {
            child.kill().unwrap();
        }
        drop(pipe);
        let cut: Run = child.wait_with_output().unwrap().into();
        assert_eq!((cut.status, &*cut.err), ((!is_killed).then_some(0), ""));
        assert!(due.recovers(&cut));
    }
}

#[test]
fn of_many_runs_at_once_exactly_one_gives_the_news() {
    let home = Home::with(&[]);
    for (file, news) in [("news/1.txt", STORM), ("news/2.txt", DIVERS)] {
        home.write(file, news);
        let runs: Vec<_> =
            (0..6).map(|_| home.command("follow storm news").spawn().unwrap()).collect();
        let outputs =
            runs.into_iter().map(|run| Run::from(run.wait_with_output().unwrap()).output());
        assert_eq!(outputs.map(|output| sentences(&output)).collect::<String>(), news);
    }
    assert!(home.tersa("stories").output().starts_with("storm: 2 briefings, 2 documents"));
}

#[test]
fn a_run_waits_for_another_and_takes_over_if_it_dies() {
    let due = Due::new();
    let mut stuck = due.home.command(LONG_BRIEFING).spawn().unwrap();
    stuck.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
    let mut waiting = due.home.command("follow storm").spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert!(waiting.try_wait().unwrap().is_none());
    stuck.kill().and_then(|()| stuck.wait()).unwrap();
    assert_eq!(Run::from(waiting.wait_with_output().unwrap()).output(), due.briefing);
}
