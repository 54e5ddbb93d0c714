//! Fits the built-in estimate of answers to the files that it is given, and prints it.
//!
//! Each line of a file is a task, or documents with `questions`.

use std::error::Error;

use serde_json::Value;
use tersa_eval::fit::answers::{Asked, Collection, fit};
use tersa_rerank::Reranker;

fn read(path: &str) -> Result<Vec<Asked>, Box<dyn Error>> {
    let mut tasks = Vec::new();
    for line in
        serde_json::Deserializer::from_str(&std::fs::read_to_string(path)?).into_iter::<Value>()
    {
        match line? {
            line if line.get("questions").is_none() => tasks.push(serde_json::from_value(line)?),
            line => tasks.extend(serde_json::from_value::<Collection>(line)?.tasks()),
        }
    }
    Ok(tasks)
}

fn main() -> Result<(), Box<dyn Error>> {
    let named = |path: String| read(&path).map_err(|cause| format!("{path}: {cause}"));
    let sets = std::env::args().skip(1).map(named).collect::<Result<Vec<_>, _>>()?;
    let networks = fit(&sets, &Reranker::new())?;
    println!("{}", serde_json::to_string(&networks)?.replace("],", "],\n"));
    Ok(())
}
