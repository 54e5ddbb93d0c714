//! Tests of `score`, `rouge-1.5.5` and `evaluate`. All texts were written for these tests.

mod evaluate;
mod perl;
mod score;
mod script;

use std::path::Path;
use std::process::Command;

/// A scratch folder in which the command runs.
struct Folder(tempfile::TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    fn run(&self, command: &mut Command, arguments: &str) -> Run {
        let command = command.args(arguments.split_whitespace()).current_dir(self.path());
        let output = command.env_remove("ROUGE_EVAL_HOME").output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8_lossy(&b).into());
        Run { status: output.status.code().unwrap(), out, err }
    }

    fn tersa(&self, arguments: &str) -> Run {
        self.run(&mut Command::new(env!("CARGO_BIN_EXE_tersa")), arguments)
    }
}

impl Run {
    #[track_caller]
    fn output(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.output()).unwrap()
    }

    #[track_caller]
    fn fails(&self, status: i32, message: &str) {
        assert!(
            self.status == status && self.err.contains(message),
            "{}: {}",
            self.status,
            self.err
        );
    }
}
