//! The real models against their reference, and a made-up one damaged in many ways.

mod damage;
mod real;
mod request;
mod tokens;

use tempfile::TempDir;

fn made_up(kind: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    tersa_testing::write_cross_encoder(folder.path(), kind);
    folder
}

fn texts(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}
