//! Prints what tersa reads from the sources given, a JSON document to a line.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

fn main() -> io::Result<ExitCode> {
    let sources: Vec<_> = std::env::args_os().skip(1).collect();
    let reading = tersa_read::read(&sources, &Default::default());
    let mut output = BufWriter::new(io::stdout().lock());
    for document in &reading.documents {
        serde_json::to_writer(&mut output, document)?;
        writeln!(output)?;
    }
    output.flush()?;
    reading.errors.iter().for_each(|error| eprintln!("{error}"));
    reading.notices.iter().for_each(|notice| eprintln!("{notice}"));
    Ok(if reading.errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
