//! Fits the built-in estimate of answers to the task files that it is given, and prints it.

use std::error::Error;

use tersa_eval::fit::answers::fit;

fn main() -> Result<(), Box<dyn Error>> {
    let read = |path: String| -> Result<Vec<_>, String> {
        let text = std::fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}"))?;
        let tasks = serde_json::Deserializer::from_str(&text).into_iter();
        tasks.collect::<Result<_, _>>().map_err(|cause| format!("{path}: {cause}"))
    };
    let sets = std::env::args().skip(1).map(read).collect::<Result<Vec<_>, _>>()?;
    println!("{}", serde_json::to_string(&fit(&sets)?)?.replace("],", "],\n"));
    Ok(())
}
