//! The `tersa` command.

fn main() -> std::process::ExitCode {
    tersa_cli::run(std::env::args_os()).into()
}
