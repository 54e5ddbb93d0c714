use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const STORM: &str = "A storm closed the harbour of Lindvik on Monday. Two trawlers sank at the \
    northern quay during the night.";
pub const DIVERS: &str = "Navy divers cleared the shipping channel of wreckage.";
pub const FERRY: &str = "The ferry company will resume its crossings to Tolmar next week.";
pub const CHESS: &str = "Ada Brandt won the national chess championship on Sunday.";
pub const BEES: &str = "Beekeepers expect a poor honey harvest after a cold spring.";

/// A user's home, which is also the working directory.
pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| home.write(name, text));
        home
    }

    /// A home that follows the folder `news` as `storm`, and has read [`STORM`] there.
    pub fn following() -> Self {
        let home = Self::with(&[("news/1.txt", STORM)]);
        assert_eq!(home.said("follow storm news"), STORM);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn store(&self) -> PathBuf {
        self.path("stories.db")
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.store()).unwrap()
    }

    /// Makes the store read-only, even for root, by its "write version". Gives its bytes.
    pub fn freeze(&self) -> Vec<u8> {
        let mut bytes = std::fs::read(self.store()).unwrap();
        bytes[18] = 3;
        self.write("stories.db", &bytes);
        bytes
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// A program with as bare an environment as cron gives.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        // No program starts on Windows without this one.
        command.env_clear().envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.env("HOME", self.0.path()).env("TERSA_STORE", self.store());
        command.current_dir(self.0.path()).stdin(Stdio::null());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_tersa"));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn tersa(&self, arguments: &str) -> Run {
        run(&mut self.command(arguments))
    }

    /// A run with these environment variables.
    pub fn tersa_with(&self, variables: &[(&str, &str)], arguments: &str) -> Run {
        run(self.command(arguments).envs(variables.iter().copied()))
    }

    pub fn piped(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.command(arguments).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }

    /// The sentences that a successful run prints as text, without their citations.
    #[track_caller]
    pub fn said(&self, arguments: &str) -> String {
        sentences(&self.tersa(arguments).output())
    }

    /// The sentences of each briefing that `follow` gives with `--more`, until it gives none.
    #[track_caller]
    pub fn more(&self, arguments: &str) -> Vec<Vec<String>> {
        let mut briefings = Vec::new();
        loop {
            let told =
                quoted(&self.tersa(&format!("follow {arguments} --more --format json")).json());
            if told.is_empty() {
                return briefings;
            }
            assert!(briefings.len() < 300, "no end after {told:?}");
            briefings.push(told);
        }
    }
}

pub fn run(command: &mut Command) -> Run {
    command.output().unwrap().into()
}

/// The sentences of a briefing in JSON, by story or not.
pub fn quoted(briefing: &Value) -> Vec<String> {
    let summaries = briefing["stories"].as_array().into_iter().flatten().chain([briefing]);
    let sentences = summaries.filter_map(|summary| summary["sentences"].as_array()).flatten();
    sentences.map(|sentence| sentence["text"].as_str().unwrap().into()).collect()
}

pub fn sorted<T: ToString>(texts: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut texts: Vec<_> = texts.into_iter().map(|text| text.to_string()).collect();
    texts.sort();
    texts
}

pub fn sentences(output: &str) -> String {
    let lines = output.lines().take_while(|line| !line.is_empty());
    let lines = lines.map(|line| line.rsplit_once(" [").map_or(line, |(sentence, _)| sentence));
    lines.collect::<Vec<_>>().join(" ")
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Run {
    #[track_caller]
    pub fn output(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.output()).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, status: i32, message: &str) {
        assert!(self.status == Some(status) && self.err.contains(message), "{self:?}");
    }

    #[track_caller]
    pub fn is_nothing_new(&self) {
        assert_eq!((self.status, &*self.out, &*self.err), (Some(0), "", "tersa: nothing is new\n"));
    }
}

/// Seeded sentences of made-up words.
pub struct Babble(pub u64);

impl Babble {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn word(&mut self) -> String {
        let letters = ["bdgkmnprtvz", "aiou"].repeat(3).into_iter().chain(["kmp"]);
        letters.map(|set| char::from(set.as_bytes()[self.below(set.len())])).collect()
    }

    pub fn words(&mut self, count: usize) -> Vec<String> {
        (0..count).map(|_| self.word()).collect()
    }

    /// JSON Lines of `count` documents that have no subject in common.
    pub fn documents(&mut self, count: usize) -> String {
        let document = |_| {
            let text: Vec<_> = (0..5).map(|_| sentence(&self.words(8))).collect();
            serde_json::json!({ "id": self.word(), "text": text.join(" ") }).to_string() + "\n"
        };
        (0..count).map(document).collect()
    }
}

pub fn sentence(words: &[String]) -> String {
    let (subject, rest) = words.split_at(words.len() / 2);
    format!("The {} was in the {}.", subject.join(" "), rest.join(" "))
}
