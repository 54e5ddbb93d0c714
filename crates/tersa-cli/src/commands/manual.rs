//! Shell completions and man pages.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;

use crate::Cli;
use crate::console::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page, or write one for each command into a folder
    Man {
        /// The folder, such as ~/.local/share/man/man1
        folder: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        // The generators panic or stop on a failed write, so they write to memory.
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut Cli::command(), "tersa", &mut text)
            }
            Self::Man { folder: None } => {
                clap_mangen::Man::new(Cli::command()).render(&mut text)?
            }
            Self::Man { folder: Some(folder) } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| folder.display().to_string())?,
        }
        io::stdout().write_all(&text)?;
        Ok(Outcome::Done)
    }
}
