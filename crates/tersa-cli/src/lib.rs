//! The `tersa` command as a library, so that the Python wheel can run it too.

mod commands;
mod console;
mod fetching;

use std::ffi::OsString;

use clap::Parser;
pub use commands::Chooser;
use tersa::secrets::shown_source;

/// Summarizes many documents in their own sentences.
#[derive(Parser)]
#[command(name = "tersa", bin_name = "tersa", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Runs the command with `arguments`, the first being the program's name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<_> = arguments.into_iter().collect();
    match Cli::try_parse_from(&arguments) {
        Ok(cli) => console::exit_status(cli.command.run()),
        Err(usage) => {
            // The complaint quotes arguments, so it is made again from their public forms.
            let public = arguments.iter().map(|it| shown_source(&it.to_string_lossy()));
            let usage = Cli::try_parse_from(public).err().unwrap_or(usage);
            // Help that cannot be written has no one left to be told.
            let _ = usage.print();
            if usage.use_stderr() { console::WRONG_CALL } else { 0 }
        }
    }
}
